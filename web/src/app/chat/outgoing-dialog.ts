import { Component, computed, inject, input, output } from '@angular/core';
import close from '#icons/x';
import { readToken } from '#core/assistant/client/request';
import { text } from '#core/text/text';
import { injectSay } from '../portal/portal';
import { IconButton } from '../ui/icon-button';
import { Modal } from '../ui/modal';
import { ContextChips } from './context-chips';
import { Dialogue } from './dialogue';

const pretty = (value: unknown): string => JSON.stringify(value, undefined, 2);

/** "Show what I send": the very request that sending would post. */
@Component({
  selector: 'app-outgoing-dialog',
  imports: [Modal, IconButton],
  template: `
    <dialog appModal class="dialog stack" aria-labelledby="outgoing-title" (close)="closed.emit()">
      <div class="row">
        <h2 id="outgoing-title" class="grow">{{ say(texts.title) }}</h2>
        <button [appIconButton]="close" [label]="say(texts.close)" (click)="closed.emit()"></button>
      </div>
      <p class="muted">{{ say(texts.lead) }}</p>
      @for (section of sections(); track $index) {
        <div class="stack tight">
          <h3>{{ say(section.title) }}</h3>
          <pre role="region" tabindex="0" [attr.aria-label]="say(section.title)">{{ section.json }}</pre>
        </div>
      }
    </dialog>
  `,
  styles: `
    dialog {
      width: min(640px, 100vw - 24px);
    }
    pre {
      max-height: 32vh;
      margin: 0;
      padding: 12px;
      overflow: auto;
      border-radius: var(--radius);
      background: var(--sunken);
      font-size: 0.75rem;
      overflow-wrap: anywhere;
      white-space: pre-wrap;
    }
  `,
})
export class OutgoingDialog {
  readonly message = input.required<string>();
  readonly closed = output();

  readonly #dialogue = inject(Dialogue);
  readonly #chips = inject(ContextChips);
  protected readonly say = injectSay();
  protected readonly close = close;
  protected readonly texts = {
    title: text('What you send', 'Ce que vous envoyez', 'Lo que envía'),
    close: text('Close', 'Fermer', 'Cerrar'),
    lead: text(
      'Nothing leaves while you type. Sending posts exactly this, and then a short summary of each command that runs.',
      "Rien ne part pendant la saisie. L'envoi transmet exactement ceci, puis un court résumé de chaque commande exécutée.",
      'Nada sale mientras escribe. Al enviar se transmite exactamente esto y, después, un breve resumen de cada comando ejecutado.',
    ),
    request: text('The request', 'La requête', 'La solicitud'),
    history: text(
      'Inside its token: the conversation so far',
      'Dans son jeton : la conversation',
      'En su token: la conversación',
    ),
  };

  protected readonly sections = computed(() => {
    // The session is not made of signals: these two are all that its preview depends on.
    this.#dialogue.conversation();
    this.#chips.visible();
    const request = this.#dialogue.session.preview(this.message().trim());
    const token = request.state && readToken(request.state.lotline);
    return [
      { title: this.texts.request, json: pretty(request) },
      ...(token ? [{ title: this.texts.history, json: pretty(token) }] : []),
    ];
  });
}
