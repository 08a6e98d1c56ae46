import { Component, computed, inject, input, resource } from '@angular/core';
import { commands } from '#core/commands/commands';
import { listParameters } from '#core/commands/parameters';
import { fill, inEachLanguage, text, type Text } from '#core/text/text';
import { Portal } from '../portal/portal';
import { UNDOABLE } from '../ui/consequences';
import { Finder } from './finder';
import { describeCalls, type Row } from './rows';

const ASKS = text('Next it asks for: {names}', 'Demande ensuite : {names}', 'A continuación pide: {names}');
const SENDS = text(
  'Sends these words to the assistant, for one answer',
  "Envoie ces mots à l'assistant, pour une seule réponse",
  'Envía estas palabras al asistente, para una sola respuesta',
);

/** What Enter would do, in the command's own words. For a side effect, its consequences too. */
@Component({
  selector: 'app-row-preview',
  template: `
    <p class="what">{{ say(what()) }}</p>
    <p class="muted">
      @for (note of notes(); track $index) {
        {{ say(note) }}
      }
    </p>
  `,
  styles: `
    :host {
      display: block;
    }
    .what {
      font-weight: 600;
    }
  `,
})
export class RowPreview {
  readonly row = input.required<Row>();

  readonly #portal = inject(Portal);
  readonly #finder = inject(Finder);
  readonly #calls = computed(() => {
    const { choice } = this.row();
    return choice.type === 'run' ? choice.calls : [];
  });
  readonly #asked = resource({
    params: () => this.#calls().find(({ tool }) => commands.get(tool)?.effect === 'sideEffect'),
    loader: async ({ params: { tool, args } }) => (await this.#portal.engine()).ask(tool, args, 'user'),
  });

  protected readonly say = this.#portal.say;
  protected readonly what = computed(() => {
    const { type, choice, label } = this.row();
    if (choice.type === 'assistant') return SENDS;
    if (choice.type === 'prompt') return choice.command.title;
    // A place's reference is made for the atlas, and its label for people.
    return type === 'place'
      ? fill(text('{title}: {label}', '{title} : {label}', '{title}: {label}'), {
          title: commands.get(choice.calls[0]?.tool ?? '')?.title ?? '',
          label,
        })
      : describeCalls(choice.calls, this.#finder.scene());
  });
  protected readonly notes = computed((): readonly Text[] => {
    const { choice, about, unavailable } = this.row();
    if (unavailable) return [unavailable];
    if (choice.type === 'prompt') {
      const labels = listParameters(choice.command.parameters)
        .filter(({ kind }) => kind !== 'data')
        .map(({ label }) => label);
      return [fill(ASKS, { names: inEachLanguage((language) => labels.map((label) => label[language]).join(', ')) })];
    }
    const asked = this.#asked.hasValue() ? this.#asked.value() : undefined;
    if (asked) return asked.question?.consequences ?? [asked.message];
    const isUndoable = choice.type === 'run' && choice.calls.every(({ tool }) => 'undo' in (commands.get(tool) ?? {}));
    return about ? [about] : isUndoable ? [UNDOABLE] : [];
  });
}
