import { afterRenderEffect, Component, computed, ElementRef, inject } from '@angular/core';
import close from '#icons/x';
import { text } from '#core/text/text';
import { FocusLost } from '../chat/focus-lost';
import { ActionCard } from '../chat/turn/action-card';
import { DecisionCard } from '../chat/turn/decision-card';
import { injectSay } from '../portal/portal';
import { IconButton } from '../ui/icon-button';
import { AgentCalls } from './agent-calls';

/** An agent's actions and approvals, on the chat's own cards. It stands apart, since the chat may be switched off. */
@Component({
  selector: 'app-agent-tray',
  imports: [IconButton, ActionCard, DecisionCard, FocusLost],
  template: `
    <div class="sheet-header">
      <h2 id="agent-title">{{ say(texts.title) }}</h2>
      <button [appIconButton]="close" [label]="say(texts.dismiss)" (click)="calls.dismiss()"></button>
    </div>
    <div class="entries" role="group" tabindex="0" aria-labelledby="agent-title" (appFocusLost)="$event.focus()">
      <div class="stack tight">
        @for (entry of calls.entries(); track entry.id) {
          @if (entry.decision; as decision) {
            <app-decision-card
              [decision]="decision"
              (answered)="calls.answer($event)"
              (askedAgain)="calls.execute(entry.call.tool, entry.call.args)"
            />
          }
          @if (entry.action; as action) {
            <app-action-card [action]="action" (rerun)="calls.settle(entry.id, entry.call, $event)" />
          }
        }
      </div>
    </div>
  `,
  styles: `
    :host {
      position: fixed;
      inset: 68px 0 auto;
      z-index: 30;
      width: min(380px, 100vw - 16px);
      margin-inline: auto;
      border: 1px solid var(--line);
      border-radius: var(--radius-large);
      background: var(--surface);
      box-shadow: var(--shadow-high);
    }
    /* Reversed, so that it stays scrolled to its end. */
    .entries {
      display: flex;
      flex-direction: column-reverse;
      max-height: 45dvh;
      padding: 12px;
      overflow-y: auto;
      outline-offset: -2px;
    }
    @media (width < 900px) {
      :host {
        inset: auto 0 68px;
      }
    }
  `,
  host: {
    role: 'region',
    'aria-labelledby': 'agent-title',
    '[hidden]': 'calls.entries().length === 0',
    '(document:keydown.escape)': 'calls.stop()',
  },
})
export class AgentTray {
  protected readonly calls = inject(AgentCalls);
  protected readonly say = injectSay();
  protected readonly close = close;
  protected readonly texts = {
    title: text("Your browser's agent", "L'agent de votre navigateur", 'El agente de su navegador'),
    dismiss: text('Stop and close', 'Arrêter et fermer', 'Detener y cerrar'),
  };

  constructor() {
    const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    const asking = computed(() => this.calls.entries().find(({ decision }) => decision?.status === 'open')?.id);
    afterRenderEffect(() => {
      if (!asking() || document.activeElement?.matches(':read-write')) return;
      host.querySelector<HTMLElement>('app-decision-card.open')?.focus();
    });
  }
}
