import { Component, input } from '@angular/core';
import type { Usage } from '#core/operator/api';
import { ConsoleSection } from './console-section';
import { formatCost, formatCount, formatShare } from './format';
import type { Live } from './operator-api';

@Component({
  selector: 'app-todays-spend',
  imports: [ConsoleSection],
  template: `
    <app-console-section heading="Today's spend" [data]="usage()">
      @if (usage().value(); as usage) {
        @if (isSpent()) {
          <div class="notice problem" role="status">
            <strong>Today's budget is spent.</strong>
            <p>
              What is left would not cover a call, so the model rests until midnight UTC or until you raise the cap.
            </p>
          </div>
        }
        <div class="stack tight">
          <p>
            <strong class="figure">{{ cost(usage.today.cost) }}</strong>
            @if (usage.cap === 'off') {
              with no cap
            } @else {
              of {{ cost(usage.cap) }}
            }
          </p>
          @if (usage.cap !== 'off') {
            @let used = usage.cap > 0 ? usage.today.cost / usage.cap : 1;
            <div
              class="meter"
              role="meter"
              aria-label="Share of the daily cap spent"
              [attr.aria-valuenow]="100 * min(used, 1)"
              [attr.aria-valuetext]="share(used)"
            >
              <div [class.high]="isSpent() || used >= 0.9" [style.width.%]="100 * min(used, 1)"></div>
            </div>
          }
          <p class="muted small">In the currency of the model's prices, since midnight UTC.</p>
        </div>
        <dl class="facts">
          <dt>Requests</dt>
          <dd>{{ count(usage.today.requests) }}</dd>
          <dt>Model calls</dt>
          <dd>{{ count(usage.today.modelCalls) }}</dd>
          <dt>Tokens</dt>
          <dd>{{ count(usage.today.inputTokens) }} in, {{ count(usage.today.outputTokens) }} out</dd>
          <dt>Set aside</dt>
          <dd>{{ cost(usage.reserved) }} for calls under way</dd>
        </dl>
      }
    </app-console-section>
  `,
  styles: `
    .figure {
      margin-right: 4px;
      font-size: 2rem;
      font-weight: 620;
      line-height: 1;
    }
    .meter {
      height: 10px;
      overflow: hidden;
      border-radius: 5px;
      background: var(--line);

      & > div {
        height: 100%;
        background: var(--accent);
        forced-color-adjust: none;
      }

      & > .high {
        background: var(--danger);
      }
    }
  `,
})
export class TodaysSpend {
  readonly usage = input.required<Live<Usage>>();
  /** The gateway's word on it, since a call needs more than it will cost to be let in. */
  readonly isSpent = input.required<boolean>();
  protected readonly cost = formatCost;
  protected readonly count = formatCount;
  protected readonly share = formatShare;
  protected readonly min = Math.min;
}
