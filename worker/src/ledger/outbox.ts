import { Tally } from './counts';
import type { Entries, Settlement } from './ledger';

const LINGER_MS = 20;

/** What an isolate has yet to tell the ledger. It rides along with the next call there, whichever run makes that. */
export class Outbox {
  readonly tally = new Tally();
  readonly #settlements: Settlement[] = [];
  #sendings = 0;

  get hasSettlements(): boolean {
    return this.#settlements.length > 0;
  }

  add(settlement: Settlement): void {
    this.#settlements.push(settlement);
  }

  take(): Entries {
    this.#sendings++;
    return { settlements: this.#settlements.splice(0), counts: this.tally.drain() };
  }

  /** Waits a moment for a call that is made anyway. Returns whether what it holds now still needs one of its own. */
  async isLeftBehind(): Promise<boolean> {
    if (!this.hasSettlements && this.tally.isEmpty) return false;
    const sendings = this.#sendings;
    await scheduler.wait(LINGER_MS);
    return sendings === this.#sendings;
  }
}
