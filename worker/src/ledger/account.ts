import type { Client } from '../clients/client';
import type { Gateway } from '../gateway';
import { Refused } from '../refused';
import type { Charge } from './budget';
import { BUSY, type Entries, type Settlement } from './ledger';
import { capOf } from './money';
import type { Claim, Decision, Grant, TurnRef } from './turns';

const MAX_QUEUE_MS = 30_000;

export interface CallRequest {
  readonly conversation: string;
  readonly turn: TurnRef;
  readonly worstCase: Charge;
  readonly prefixTokens: number;
  readonly signal: AbortSignal;
  /** Called at each change of place, and with 0 when the wait is over. */
  onQueued?(position: number): void;
}

/** One run's dealings with the ledger. Its settlement goes by the outbox. */
export class Account {
  readonly #gateway: Gateway;
  readonly #client: Client;
  readonly #evenIfOff: boolean;
  #settlement?: Settlement;

  constructor(gateway: Gateway, client: Client | 'operator') {
    this.#gateway = gateway;
    this.#client = client === 'operator' ? { id: client, network: client } : client;
    this.#evenIfOff = client === 'operator';
  }

  /** Whether it holds a slot, or a place in the queue. */
  get owes(): boolean {
    return this.#settlement !== undefined;
  }

  /** Waits for a slot and reserves the worst case. Returns the call's time, which is 0 when the turn has none left. */
  async admit(request: CallRequest): Promise<number> {
    this.#post();
    const { conversation, turn, worstCase, prefixTokens, signal } = request;
    const { limits, chosenLimits, ledger, outbox } = this.#gateway;
    const ticket = crypto.randomUUID();
    // A share that nobody chose is never less than one call: a small day's cap would otherwise shut everybody out.
    const leastShare = chosenLimits.CLIENT_DAILY_COST_CAP === undefined ? worstCase.cost : 0;
    const application = {
      quote: { ticket, client: this.#client, conversation, worstCase, prefixTokens },
      turn: { id: turn.id, startedAt: turn.startedAt },
      caps: {
        day: capOf(limits.DAILY_COST_CAP),
        client: Math.max(capOf(limits.CLIENT_DAILY_COST_CAP), leastShare),
        conversationTokens: limits.CONVERSATION_TOKENS,
      },
      slots: limits.MODEL_MAX_CONCURRENT,
      callMs: limits.MODEL_TIMEOUT_S * 1000,
      turnMs: limits.TURN_TIMEOUT_S * 1000,
      evenIfOff: this.#evenIfOff,
    };

    const patience = Date.now() + MAX_QUEUE_MS;
    for (let position = 0; Date.now() < patience;) {
      const admission = await ledger.admit(application, outbox.hasSettlements ? outbox.take() : undefined);
      this.#settlement = admission.kind === 'admitted' || admission.kind === 'queued' ? { ticket } : undefined;
      signal.throwIfAborted();
      if (admission.kind === 'refused') throw new Refused(admission.refusal);
      if (admission.kind === 'turn-timeout') return 0;
      const place = admission.kind === 'queued' ? admission.position : 0;
      if (place !== position) request.onQueued?.((position = place));
      if (admission.kind === 'admitted') return admission.timeMs;
    }
    throw new Refused(BUSY);
  }

  settle(outcome: Omit<Settlement, 'ticket'>): void {
    this.#settlement &&= { ...this.#settlement, ...outcome };
  }

  claim(claim: Claim): Promise<Grant> {
    return this.#gateway.ledger.claim(claim, this.#entries());
  }

  answer(turn: TurnRef, interrupt: string, decision: Decision): Promise<boolean> {
    return this.#gateway.ledger.answer(turn.id, interrupt, decision);
  }

  async record(): Promise<void> {
    await this.#gateway.ledger.record(this.#entries());
  }

  /** Spares the ledger a call when it is busy. Meanwhile the reservation stands, so no cap can be passed. */
  async recordSoon(): Promise<void> {
    this.#post();
    if (await this.#gateway.outbox.isLeftBehind()) await this.record();
  }

  #entries(): Entries {
    this.#post();
    return this.#gateway.outbox.take();
  }

  #post(): void {
    if (this.#settlement) this.#gateway.outbox.add(this.#settlement);
    this.#settlement = undefined;
  }
}
