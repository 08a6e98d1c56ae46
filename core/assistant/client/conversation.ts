import type { Invocation, Question } from '../../commands/invocation';
import type { CardBlock } from '../card';
import type { Call, Chips, CustomEvents, Notice, Refusal } from '../protocol';

/** A chat as plain JSON: what the person sees, and what the gateway has yet to hear. */
export interface Conversation {
  readonly threadId: string;
  /** Counts events. Ids come from it, so that a request can be shown exactly before it is sent. */
  readonly serial: number;
  readonly turns: readonly Turn[];
  readonly token?: string;
  readonly owed: Owed;
}

/** What the next run carries. It stays owed until a run finishes, so that a retry loses nothing. */
export interface Owed {
  /** Whether the last turn's message is still to be delivered. */
  readonly message: boolean;
  /** The ids of the actions whose results the token waits for. */
  readonly actions: readonly string[];
  readonly interruptId?: string;
  readonly cards: { readonly shown: number; readonly clicked: number };
}

/** A message of the person's, and all that followed from it. */
export interface Turn {
  readonly id: string;
  readonly text: string;
  readonly chips: Chips;
  readonly by?: CustomEvents['answering']['by'];
  readonly parts: readonly Part[];
  readonly status: TurnStatus;
}

/** Why an answer has not begun. A number is a place in the queue, and 0 once it is left. */
export type Delay = 'slow' | 'starting' | number;

export type TurnStatus =
  | { readonly type: 'waiting'; readonly delay?: Delay }
  | { readonly type: 'answering' | 'acting' }
  /** The engine is writing the question for a proposed side effect. */
  | { readonly type: 'preparing'; readonly call: Call; readonly expiresAt: number }
  | { readonly type: 'deciding' | 'done' | 'stopped' | 'cut-off' }
  | { readonly type: 'failed'; readonly refusal: Refusal; readonly at: number };

export type Part = TextPart | ActionPart | DecisionPart | CardPart | NoticePart;

export interface TextPart {
  readonly type: 'text';
  readonly id: string;
  readonly messageId: string;
  readonly text: string;
}

export interface ActionPart {
  readonly type: 'action';
  readonly id: string;
  readonly callId: string;
  readonly call: Call;
  readonly status: 'queued' | 'running' | 'cancelled' | 'settled';
  /** Once settled. */
  readonly invocation?: Invocation;
  /** The question that the person answered with yes, for the one call that it let through. */
  readonly approved?: Question;
}

export interface DecisionPart {
  readonly type: 'decision';
  readonly id: string;
  readonly interruptId: string;
  /** A side effect's. Without one, the person is asked whether to go on past the step budget. */
  readonly question?: Question;
  readonly call?: Call;
  /** By this device's clock. */
  readonly expiresAt: number;
  /** A yes is `approved` until the gateway has acted on it, and then `used`. */
  readonly status: 'open' | 'approved' | 'used' | 'rejected' | 'expired' | 'cancelled';
  readonly reason?: string;
}

export interface CardPart {
  readonly type: 'card';
  readonly id: string;
  /** As it came: check it with `readCard`. */
  readonly block: CardBlock;
}

export interface NoticePart {
  readonly type: 'notice';
  readonly id: string;
  /** `restarted` is the client's own: the token was no longer good, so the history is gone. */
  readonly code: Notice | 'restarted';
}

export const NOTHING_OWED: Owed = { message: false, actions: [], cards: { shown: 0, clicked: 0 } };

export function newConversation(threadId: string): Conversation {
  return { threadId, serial: 0, turns: [], owed: NOTHING_OWED };
}

export function isStreaming(turn: Turn | undefined): boolean {
  return turn?.status.type === 'waiting' || turn?.status.type === 'answering';
}

/** Whether a request or a command is under way. */
export function isBusy(turn: Turn | undefined): boolean {
  return isStreaming(turn) || turn?.status.type === 'acting' || turn?.status.type === 'preparing';
}

/** Whether there is anything for Stop to end. */
export function isLive(turn: Turn | undefined): boolean {
  return isBusy(turn) || turn?.status.type === 'deciding';
}

export function partsOf<Type extends Part['type']>(
  turn: Turn | undefined,
  type: Type,
): readonly Extract<Part, { type: Type }>[] {
  return turn?.parts.filter((part): part is Extract<Part, { type: Type }> => part.type === type) ?? [];
}

/** Words, and no command that succeeded: whatever the words claim, nothing happened. */
export function changedNothing(turn: Turn): boolean {
  return (
    !isLive(turn) &&
    partsOf(turn, 'text').length > 0 &&
    !partsOf(turn, 'action').some(({ invocation }) => invocation?.ok)
  );
}
