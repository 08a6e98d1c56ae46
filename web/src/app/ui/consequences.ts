import { Component, input } from '@angular/core';
import type { Question } from '#core/commands/invocation';
import { text } from '#core/text/text';
import { injectSay } from '../portal/portal';

export const UNDOABLE = text('You can undo this.', 'Vous pourrez revenir en arrière.', 'Podrá deshacerlo.');

/** What follows from saying yes, ending with whether it can be taken back. */
@Component({
  selector: 'app-consequences',
  template: `
    <ul class="bullets">
      @for (consequence of question().consequences; track $index) {
        <li>{{ say(consequence) }}</li>
      }
      <li>{{ say(question().undoable ? texts.undoable : texts.final) }}</li>
    </ul>
  `,
})
export class Consequences {
  readonly question = input.required<Question>();
  protected readonly say = injectSay();
  protected readonly texts = {
    undoable: UNDOABLE,
    final: text(
      'This action has no Undo.',
      "Cette action n'a pas de bouton Annuler.",
      'Esta acción no tiene Deshacer.',
    ),
  };
}
