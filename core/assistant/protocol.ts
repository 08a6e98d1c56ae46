// What the gateway and its clients agree on, beyond AG-UI itself. Types and constants only, to keep the client light.

export const ERROR_NAMES = [
  'disabled',
  'rate-limited',
  'budget-exhausted',
  'unavailable',
  'refused',
  'invalid-response',
  'login-required',
  'starting',
] as const;
export type ErrorName = (typeof ERROR_NAMES)[number];

/** The body of a refusal before the stream starts. Afterwards `RUN_ERROR` carries the name as its `code`, and the rest as `metadata`. */
export interface Refusal {
  readonly error: ErrorName;
  readonly message: string;
  /**
   * With `refused`: `expired` or `invalid` for a bad token, else `origin`, `host`, `too-large`, `malformed`, `tool`,
   * `declined` or `context`. With `budget-exhausted`: `conversation`, `client` or `day`. With `rate-limited`: `client` or `busy`.
   */
  readonly reason?: string;
  /** In seconds. */
  readonly retryAfter?: number;
}

export interface Status {
  readonly state: 'ready' | ErrorName;
  /** Who can answer now: a language model, only the phrase matcher, recordings, or nobody. */
  readonly answers: 'model' | 'matcher' | 'replay' | 'none';
  /** The operator's words, with `disabled`. */
  readonly message?: string;
  /** With `replay`: messages that have a recording, to offer as starters. */
  readonly replays?: readonly string[];
}

export const MAX_MESSAGE_CHARACTERS = 2000;
export const MAX_RESULT_CHARACTERS = 600;

export interface Call {
  readonly tool: string;
  readonly args: Readonly<Record<string, unknown>>;
}

export const CHIP_KEYS = ['module', 'view', 'parcel', 'place', 'layers', 'set_size'] as const;
export type ChipKey = (typeof CHIP_KEYS)[number];
export type Chips = Readonly<Partial<Record<ChipKey, string>>>;

/** One entry of the history that the state token carries. A failed result's text starts `Error CODE:`. */
export type HistoryEntry =
  | { readonly role: 'user'; readonly text: string; readonly chips: Chips }
  | { readonly role: 'assistant'; readonly text: string; readonly calls: readonly (Call & { readonly id: string })[] }
  | { readonly role: 'tool'; readonly callId: string; readonly text: string };

/** The token is `PAYLOAD.SIGNATURE`, both base64url. Its payload is JSON that anyone can read, with at least this. */
export interface ReadableToken {
  readonly history: readonly HistoryEntry[];
}

/** Why the gateway did or did not do something. The page words it, so no model can. */
export type Notice =
  | 'no-model'
  | 'out-of-scope'
  | 'approval-expired'
  | 'approval-spent'
  | 'call-refused'
  | 'repeated-error'
  | 'step-limit'
  | 'turn-timeout'
  | 'output-cut';

/** AG-UI `CUSTOM` events, by name. */
export interface CustomEvents {
  /** Waiting for a model slot; 1 is next, and 0 ends the wait. */
  readonly queue: { readonly position: number };
  /** The first sign of life from whoever answers. */
  readonly answering: { readonly by: 'model' | 'matcher' | 'replay' };
  /** This message has turned out to be the model's thinking, and should no longer be shown. */
  readonly withdrawn: { readonly messageId: string };
}

/** AG-UI `ACTIVITY_SNAPSHOT` contents, by activity type. */
export interface Activities {
  readonly suggestion: { readonly calls: readonly Call[] };
  /** `message` is the same in English, for clients that do not know the code. */
  readonly notice: { readonly code: Notice; readonly message: string };
}

/** The only `forwardedProps` that the gateway reads: counts since the last run. */
export interface ForwardedProps {
  readonly cards?: { readonly shown: number; readonly clicked: number };
}
