import { Component, computed, input } from '@angular/core';
import type { TurnStatus } from '#core/assistant/client/conversation';
import { fill, text, type Text } from '#core/text/text';
import { injectSay } from '../../portal/portal';

const THINKING = text('Thinking…', 'Réflexion…', 'Pensando…');
const QUEUED = text(
  'Waiting for a turn: number {place} in line…',
  'En attente : place {place} dans la file…',
  'En espera: puesto {place} en la cola…',
);
const DELAYS = {
  slow: text('This is taking longer than usual…', "C'est plus long que d'habitude…", 'Está tardando más de lo normal…'),
  starting: text(
    'The language model is starting. Your message will go by itself…',
    'Le modèle de langage démarre. Votre message partira tout seul…',
    'El modelo de lenguaje se está iniciando. Su mensaje se enviará solo…',
  ),
};

/** Why the answer has not begun, where there is more to say than that it is coming. */
export function delayOf(status: TurnStatus): Text | undefined {
  const delay = status.type === 'waiting' ? status.delay : undefined;
  if (!delay) return undefined;
  return typeof delay === 'number' ? fill(QUEUED, { place: delay }) : DELAYS[delay];
}

@Component({
  selector: 'app-progress',
  template: `{{ say(sentence()) }}`,
  styles: `
    /* It opens late, so that an instant answer never flashes it. */
    :host {
      display: flex;
      align-items: center;
      gap: 9px;
      padding-left: 4px;
      animation: unseen 0.3s step-end;
    }
    :host::before {
      content: '';
      flex: none;
      border: 4px solid var(--accent);
      border-radius: 50%;
      animation: breathe 0.7s ease-in-out infinite alternate;
    }
    @keyframes unseen {
      from {
        visibility: hidden;
      }
    }
    @keyframes breathe {
      to {
        opacity: 0.3;
        scale: 0.7;
      }
    }
    @media (prefers-reduced-motion: reduce) {
      :host::before {
        animation: none;
      }
    }
  `,
  host: { class: 'muted small' },
})
export class Progress {
  readonly status = input.required<TurnStatus>();
  protected readonly say = injectSay();
  protected readonly sentence = computed(() => delayOf(this.status()) ?? THINKING);
}
