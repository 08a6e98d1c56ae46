import { DurableObject } from 'cloudflare:workers';
import type { Refusal } from '#core/assistant/protocol';
import type { AuditEntry, Switch, Usage } from '#core/operator/api';
import type { Fault } from '#core/operator/diagnosis';
import type { LimitChanges } from '#core/operator/limits';
import { switchedOff } from '../refused';
import { migrate } from '../storage/migrate';
import { Budget, type Caps, type Charge, type Quote } from './budget';
import { ControlBoard, type Controls } from './controls';
import type { Counts } from './counts';
import { DAY_MS, dayOf, Days } from './days';
import { inCurrency } from './money';
import { Queue } from './queue';
import { LEDGER_MIGRATIONS } from './schema';
import { Turns, type Claim, type Decision, type Grant, type TurnRef } from './turns';

/** No token is valid for longer than this after its conversation began, so its rows can then go. */
export const CONVERSATION_LIFE_MS = DAY_MS;
const SWEEP_MS = 3_600_000;
/** The time that a call has, after its deadline, to say what it cost. */
const SETTLING_MS = 5000;

export interface Application {
  readonly quote: Quote;
  readonly turn: TurnRef;
  readonly caps: Caps;
  readonly slots: number;
  readonly callMs: number;
  readonly turnMs: number;
  /** The operator may test the model while visitors are kept out. */
  readonly evenIfOff: boolean;
}

export type Admission =
  | { readonly kind: 'admitted'; readonly timeMs: number }
  | { readonly kind: 'queued'; readonly position: number }
  | { readonly kind: 'refused'; readonly refusal: Refusal }
  | { readonly kind: 'turn-timeout' };

/** Ends a ticket, whether it held a slot or a place in the queue. No charge means that the model served nothing. */
export interface Settlement {
  readonly ticket: string;
  readonly charge?: Charge;
  readonly fault?: Fault;
}

export interface Entries {
  readonly settlements: readonly Settlement[];
  readonly counts: Counts;
}

/** What each isolate keeps a copy of for a second. */
export interface Outlook extends Controls {
  readonly spentToday: number;
}

export const BUSY: Refusal = {
  error: 'rate-limited',
  reason: 'busy',
  retryAfter: 5,
  message: 'The assistant is busy. Please try again in a moment.',
};

/**
 * The gateway's one account book: the switch, the model's slots, all spend, and each conversation's tokens, steps and
 * approvals. Every check and its write happen with no `await` between them, so they are one transaction.
 */
export class Ledger extends DurableObject {
  readonly #board: ControlBoard;
  readonly #days: Days;
  readonly #budget: Budget;
  readonly #turns: Turns;
  readonly #queue = new Queue();
  #sweepPlanned = false;
  #batch?: Promise<void>;

  constructor(ctx: DurableObjectState, env: Cloudflare.Env) {
    super(ctx, env);
    migrate(ctx.storage, LEDGER_MIGRATIONS);
    this.#board = new ControlBoard(ctx.storage);
    this.#days = new Days(ctx.storage.sql);
    this.#budget = new Budget(ctx.storage.sql, this.#days);
    this.#turns = new Turns(ctx.storage.sql, this.#days);
  }

  /** Asks for a model call. While the answer is `queued`, ask again with the same ticket: that waits for a change. */
  async admit(application: Application, entries?: Entries): Promise<Admission> {
    await this.#joinBatch();
    if (entries) this.#enter(entries);
    const waiting = this.#queue.has(application.quote.ticket);
    const admission = this.#decide(application);
    if (!waiting || admission.kind !== 'queued') return admission;
    await this.#queue.changed();
    return this.#decide(application);
  }

  async record(entries: Entries): Promise<void> {
    await this.#joinBatch();
    this.#enter(entries);
  }

  /** Stores the steps, and any interrupt, before the run sends them. */
  async claim(claim: Claim, entries: Entries): Promise<Grant> {
    await this.#joinBatch();
    const grant = this.#turns.claim(claim);
    this.#enter(entries);
    return grant;
  }

  answer(turn: string, interrupt: string, decision: Decision): boolean {
    const taken = this.#turns.answer(turn, interrupt, decision);
    this.#days.save();
    return taken;
  }

  outlook(): Outlook {
    return { ...this.#board.current, spentToday: this.#days.cost(dayOf(Date.now())) };
  }

  setSwitch(operator: string, position: Switch): Outlook {
    this.#board.setSwitch(operator, position);
    this.#queue.wake();
    return this.outlook();
  }

  setLimits(operator: string, limits: LimitChanges): Outlook {
    this.#board.setLimits(operator, limits);
    return this.outlook();
  }

  audit(operator: string, action: AuditEntry['action'], detail: string): void {
    this.#board.audit(operator, action, detail);
  }

  auditLog(): AuditEntry[] {
    return this.#board.auditLog();
  }

  lastFailure(): { readonly fault: Fault; readonly at: number } | undefined {
    return this.ctx.storage.kv.get('last-failure');
  }

  async usage(entries: Entries): Promise<Omit<Usage, 'cap'>> {
    await this.#joinBatch();
    this.#budget.expire();
    this.#turns.expire();
    this.#enter(entries);
    return {
      today: this.#days.describe(0),
      days: this.#days.history(),
      reserved: inCurrency(this.#budget.reserved('cost')),
    };
  }

  override async alarm(): Promise<void> {
    const before = Date.now() - CONVERSATION_LIFE_MS;
    this.#budget.expire();
    this.#turns.expire();
    this.#budget.sweep(before);
    this.#turns.sweep(before);
    this.#days.sweep();
    await this.ctx.storage.setAlarm(Date.now() + SWEEP_MS);
  }

  /** Calls that come together go on together, in their order, so that one write to the disk stores them all. */
  #joinBatch(): Promise<void> {
    return (this.#batch ??= scheduler.wait(0).then(() => (this.#batch = undefined)));
  }

  #decide(application: Application): Admission {
    const admission = this.#judge(application);
    if (admission.kind !== 'queued') this.#queue.leave(application.quote.ticket);
    this.#days.save();
    return admission;
  }

  #judge({ quote, turn, caps, slots, callMs, turnMs, evenIfOff }: Application): Admission {
    this.#budget.expire();
    const { enabled, message } = this.#board.current.switch;
    if (!enabled && !evenIfOff) return { kind: 'refused', refusal: switchedOff(message) };
    const timeMs = Math.min(callMs, turnMs - this.#turns.elapsed(turn));
    if (timeMs <= 0) return { kind: 'turn-timeout' };
    const refusal = this.#budget.refusal(quote, caps);
    if (refusal) return { kind: 'refused', refusal };

    const running = this.#budget.open.map(({ client }) => client);
    const place = this.#queue.place(quote.ticket, quote.client, running, slots);
    if (place === 'full') return { kind: 'refused', refusal: BUSY };
    if (place !== 'start') return { kind: 'queued', position: place.position };
    this.#budget.reserve(quote, Date.now() + timeMs + SETTLING_MS);
    return { kind: 'admitted', timeMs };
  }

  #enter({ settlements, counts }: Entries): void {
    this.#days.count(counts);
    for (const { ticket, charge, fault } of settlements) {
      this.#budget.settle(ticket, charge);
      this.#queue.leave(ticket);
      this.#queue.wake();
      if (fault) this.ctx.storage.kv.put('last-failure', { fault, at: Date.now() });
    }
    this.#days.save();
    if (!this.#sweepPlanned) void this.#planSweep();
  }

  async #planSweep(): Promise<void> {
    this.#sweepPlanned = true;
    if ((await this.ctx.storage.getAlarm()) === null) await this.ctx.storage.setAlarm(Date.now() + SWEEP_MS);
  }
}
