import { Component, DestroyRef, inject } from '@angular/core';
import type { Health, Usage } from '#core/operator/api';
import { AuditLog } from './audit-log';
import { Inbox } from './inbox';
import { KillSwitch } from './kill-switch';
import { LimitsForm } from './limits-form';
import { ModelHealth } from './model-health';
import { live, OperatorApi } from './operator-api';
import { TodaysSpend } from './todays-spend';
import { UsageHistory } from './usage-history';

const REFRESH_MS = 30_000;

/** What a signed-in operator sees, the most urgent first. */
@Component({
  selector: 'app-dashboard',
  imports: [KillSwitch, TodaysSpend, ModelHealth, Inbox, UsageHistory, LimitsForm, AuditLog],
  template: `
    <div class="now">
      <app-kill-switch />
      <app-todays-spend [usage]="usage" [isSpent]="health.value()?.state === 'budget-exhausted'" />
      <app-model-health [health]="health" />
    </div>
    <app-inbox />
    <app-usage-history [usage]="usage" />
    <app-limits-form />
    <app-audit-log />
  `,
  styles: `
    .now {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
      gap: 16px;

      & > * {
        display: grid;
      }
    }
  `,
  host: { class: 'stack', '(document:visibilitychange)': 'refresh()' },
})
export class Dashboard {
  readonly #api = inject(OperatorApi);
  protected readonly usage = live((api) => api.ask<Usage>('GET', '/usage'));
  protected readonly health = live((api) => api.ask<Health>('GET', '/health'));

  constructor() {
    const timer = setInterval(() => this.refresh(), REFRESH_MS);
    inject(DestroyRef).onDestroy(() => clearInterval(timer));
  }

  protected refresh(): void {
    if (!document.hidden) this.#api.refresh();
  }
}
