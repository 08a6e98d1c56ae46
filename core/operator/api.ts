// The operator's API, under `/api/operator`. Every route takes the token as a bearer, the session cookie, or a
// Cloudflare Access JWT, and answers 401 without one. Failures have the shape of `Refusal`.
//
//   POST /session {token}   GET /session   DELETE /session      Session
//   GET, PUT /switch                                            Switch
//   GET /limits   PUT /limits LimitChanges (replaces them all)  LimitsView
//   GET /usage                                                  Usage
//   GET /health                                                 Health
//   POST /doctor                                                Checkup
//   POST /warm-up                                               204
//   GET /audit                                                  AuditLog
//   GET /reports?before=ID   GET /reports.csv                   ReportList
//   PATCH /reports/ID {done}   DELETE /reports/ID               204
import * as v from 'valibot';
import type { ErrorName, Status } from '../assistant/protocol';
import type { Report } from '../portal/report';
import type { Diagnosis, Fault } from './diagnosis';
import type { LimitChanges, Limits } from './limits';
import type { ProviderName } from './settings';

/** A browser sends this header, with any value, on every request that changes something. Another site cannot. */
export const CONSOLE_HEADER = 'x-lotline-console';

export const MAX_SWITCH_MESSAGE_CHARACTERS = 500;

export interface Session {
  /** `token`, or the email address that Access vouches for. */
  readonly operator: string;
  readonly by: 'token' | 'access';
}

export const SwitchSchema = v.object({
  enabled: v.boolean(),
  message: v.optional(v.pipe(v.string(), v.trim(), v.maxLength(MAX_SWITCH_MESSAGE_CHARACTERS))),
});
export type Switch = Readonly<v.InferOutput<typeof SwitchSchema>>;

export interface LimitsView {
  /** What is in force. */
  readonly limits: Limits;
  /** What the variables and the defaults alone would give. */
  readonly deployed: Limits;
  readonly changes: LimitChanges;
}

/** One UTC day. Counts only, never text. */
export interface Day {
  /** `YYYY-MM-DD`. */
  readonly day: string;
  /** In the prices' currency. */
  readonly cost: number;
  readonly inputTokens: number;
  readonly outputTokens: number;
  /** Runs that the gateway took on, with or without the model. */
  readonly requests: number;
  readonly modelCalls: number;
  /** Visitors' messages, by who answered. */
  readonly turns: Readonly<Partial<Record<'model' | 'matcher' | 'replay', number>>>;
  /** Of model calls, rounded up to a step of the histogram. Null on a day without any. */
  readonly latencyMs: { readonly median: number; readonly p95: number } | null;
  readonly errors: Readonly<Partial<Record<ErrorName, number>>>;
  readonly commands: Readonly<Partial<Record<string, number>>>;
  readonly approvals: Readonly<Partial<Record<'given' | 'rejected' | 'expired', number>>>;
  readonly cards: Readonly<Partial<Record<'shown' | 'clicked', number>>>;
}

export interface Usage {
  readonly today: Day;
  readonly cap: number | 'off';
  /** Set aside for the model calls that are running now. */
  readonly reserved: number;
  /** Thirty days, oldest first, ending with today. */
  readonly days: readonly Day[];
}

export interface Finding extends Diagnosis {
  readonly fault: Fault;
  /** An ISO time. */
  readonly at: string;
}

export interface Health {
  readonly state: Status['state'];
  readonly provider?: ProviderName;
  readonly model?: string;
  /** What is broken now. */
  readonly finding?: Finding;
  /** The last model call that failed. A probe cannot see every fault. */
  readonly lastFailure?: Finding;
  /** Mistakes in the variables, each naming its own. */
  readonly problems: readonly string[];
}

export interface Checkup {
  readonly checks: readonly {
    readonly name: 'configuration' | 'reachability' | 'streaming' | 'tool-call' | 'context';
    readonly ok: boolean;
    readonly detail: string;
  }[];
}

export interface AuditEntry {
  readonly at: string;
  readonly operator: string;
  readonly action: 'switch' | 'limits' | 'report';
  /** Such as `RATE_CHAT_PER_MIN: 30 → 60`. */
  readonly detail: string;
}

export interface AuditLog {
  /** The latest 200, newest first. */
  readonly entries: readonly AuditEntry[];
}

export type ReceivedReport = Report & { readonly id: number; readonly at: string; readonly done: boolean };

export interface ReportList {
  /** Up to 100, newest first. For more, ask with `before` set to the last one's id. */
  readonly reports: readonly ReceivedReport[];
  readonly more: boolean;
  /** How many in the whole inbox are not done. */
  readonly open: number;
}
