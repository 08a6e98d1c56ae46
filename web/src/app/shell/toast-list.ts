import { Component, inject } from '@angular/core';
import close from '#icons/x';
import { text } from '#core/text/text';
import { injectSay } from '../portal/portal';
import { IconButton } from '../ui/icon-button';
import { Toasts, type Toast } from '../ui/toasts';

@Component({
  selector: 'app-toast-list',
  imports: [IconButton],
  template: `
    @for (toast of toasts.shown(); track toast) {
      <div class="toast" [class.problem]="toast.problem">
        <p>{{ say(toast.message) }}</p>
        @if (toast.action; as action) {
          <button type="button" class="button small" (click)="act(toast)">{{ say(action.label) }}</button>
        }
        <button [appIconButton]="close" [label]="say(dismiss)" (click)="toasts.dismiss(toast)"></button>
      </div>
    }
    @for (announcement of toasts.announced(); track announcement) {
      <p class="visually-hidden">{{ say(announcement.message) }}</p>
    }
  `,
  styles: `
    :host {
      position: fixed;
      inset: auto 12px 36px;
      left: calc(anchor(--map left, 0px) + 12px);
      right: calc(anchor(--map right, 0px) + 12px);
      z-index: 40;
      display: grid;
      justify-items: center;
      gap: 8px;
      pointer-events: none;
    }
    .toast {
      display: flex;
      align-items: center;
      gap: 10px;
      max-width: 560px;
      padding: 6px 6px 6px 16px;
      border: 1px solid var(--line);
      border-left: 4px solid var(--accent);
      border-radius: var(--radius);
      background: var(--raised);
      box-shadow: var(--shadow-high);
      pointer-events: auto;
    }
    .problem {
      border-left-color: var(--danger);
    }
    /* At the foot of the map, clear of the tool bar above and the sheet below. */
    @media (width < 900px) {
      :host {
        bottom: calc(anchor(--map bottom, 62px) + 8px);
        font-size: 0.8125rem;
      }
    }
  `,
  host: { role: 'status', 'aria-atomic': 'false' },
})
export class ToastList {
  protected readonly toasts = inject(Toasts);
  protected readonly say = injectSay();
  protected readonly close = close;
  protected readonly dismiss = text('Dismiss', 'Fermer', 'Cerrar');

  protected act(toast: Toast): void {
    this.toasts.dismiss(toast);
    toast.action?.run();
  }
}
