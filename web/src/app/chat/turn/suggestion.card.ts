import { Component, computed, inject, input, signal } from '@angular/core';
import arrowRight from '#icons/arrow-right';
import type { PropsOf } from '#core/assistant/card';
import type suggestion from '#core/assistant/cards/suggestion';
import type { Call } from '#core/assistant/protocol';
import type { Invocation } from '#core/commands/invocation';
import { Actions } from '../../portal/actions';
import { injectSay } from '../../portal/portal';
import { Icon } from '../../ui/icon';
import { SUGGESTED } from '../wording';
import { ActionCard } from './action-card';
import { Calls } from './calls';

/** What the assistant inferred and the person did not name. A click runs it as the person's own command. */
@Component({
  selector: 'app-suggestion-card',
  imports: [Icon, ActionCard],
  template: `
    @if (offers().length > 0) {
      <p class="muted small">{{ say(title) }}</p>
    }
    @for (offer of offers(); track offer.call) {
      <div #row tabindex="-1">
        @if (taken().get(offer.call); as invocation) {
          <app-action-card
            [action]="{ call: offer.call, status: 'settled', invocation }"
            (rerun)="note(offer.call, $event)"
          />
        } @else {
          <button type="button" class="option" (click)="take(offer.call, row)">
            <span class="grow">{{ say(offer.label) }}</span>
            <app-icon [icon]="arrowRight" />
          </button>
        }
      </div>
    }
  `,
  styles: `
    .option {
      --icon-size: 15px;
      padding-inline: 12px;
      border: 1px solid var(--accent);
      border-radius: var(--radius-large);
      color: var(--accent);
      font-weight: 550;
    }
    div {
      border-radius: var(--radius-large);
    }
  `,
  host: { class: 'stack tight' },
})
export default class SuggestionCard {
  readonly props = input.required<PropsOf<typeof suggestion>>();
  readonly compact = input(false);

  readonly #calls = inject(Calls);
  readonly #actions = inject(Actions);
  protected readonly say = injectSay();
  protected readonly title = SUGGESTED;
  protected readonly arrowRight = arrowRight;
  protected readonly taken = signal<ReadonlyMap<Call, Invocation>>(new Map());

  protected readonly offers = computed(() =>
    this.props().calls.flatMap((call) => {
      const command = this.#calls.engine?.commands.get(call.tool);
      const label = command?.offered !== 'people' && this.#calls.describe(call);
      return label ? [{ call, label }] : [];
    }),
  );

  protected async take(call: Call, row: HTMLElement): Promise<void> {
    row.focus();
    // A click is no approval: a side effect still puts its question.
    const invocation = await this.#actions.run(call.tool, call.args, { feedback: 'caller', asksFirst: true });
    if (invocation) this.note(call, invocation);
  }

  protected note(call: Call, invocation: Invocation): void {
    this.taken.update((taken) => new Map(taken).set(call, invocation));
  }
}
