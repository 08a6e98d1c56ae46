import { isStreaming, partsOf, type Conversation, type Part, type Turn } from './conversation';
import type { ChatEvent } from './events';
import { reduceRun } from './reduce-run';
import { closeTurn, editParts, moveDecisions, withCardCounted, withOwed, withPart, withTurn } from './turn-edits';

const MAX_TURNS = 100;

type EventOf<Type> = Extract<ChatEvent, { type: Type }>;

/** The conversation after an event. One that comes out of turn changes nothing, and the same object is returned. */
export function reduce(conversation: Conversation, event: ChatEvent): Conversation {
  const serial = conversation.serial + 1;
  const next = apply(conversation, event, String(serial));
  return next ? { ...next, serial } : conversation;
}

function apply(conversation: Conversation, event: ChatEvent, id: string): Conversation | false {
  if (event.type === 'sent') return begin(conversation, event, id);
  const turn = conversation.turns.at(-1);
  if (!turn) return false;
  switch (event.type) {
    case 'stopped':
      return closeTurn(conversation);
    case 'reloaded':
      if (isStreaming(turn)) return withTurn(closeTurn(conversation), { status: { type: 'cut-off' } });
      // The engine that issued a question has gone with the page.
      return closeTurn(turn.status.type === 'deciding' ? expire(conversation) : conversation);
    case 'retried':
      return (turn.status.type === 'failed' || turn.status.type === 'cut-off') && retry(conversation, turn);
    case 'answered':
      return isOpen(turn, event.id) && answer(conversation, event);
    case 'expired':
      return isOpen(turn, event.id) && expire(conversation);
    case 'asked':
      return ask(conversation, turn, event, id);
    case 'started':
      return editParts(conversation, (part) =>
        part.type === 'action' && part.id === event.id && part.status === 'queued'
          ? { ...part, status: 'running' }
          : part,
      );
    case 'settled':
      return settle(conversation, event);

    case 'card-clicked':
      return withCardCounted(conversation, 'clicked');
    default:
      return isStreaming(turn) && reduceRun(conversation, turn, event, id);
  }
}

function begin(conversation: Conversation, { text, chips }: EventOf<'sent'>, id: string): Conversation {
  const closed = closeTurn(conversation);
  const turn: Turn = { id, text, chips, parts: [], status: { type: 'waiting' } };
  return withOwed({ ...closed, turns: [...closed.turns, turn].slice(-MAX_TURNS) }, { message: true });
}

function isOpen(turn: Turn, id: string): boolean {
  return partsOf(turn, 'decision').some((part) => part.id === id && part.status === 'open');
}

function expire(conversation: Conversation): Conversation {
  return withTurn(moveDecisions(conversation, 'open', 'expired'), { status: { type: 'done' } });
}

/** What the broken run had said is dropped, since the next one says it again. */
function retry(conversation: Conversation, { parts }: Turn): Conversation {
  const kept = parts.findLastIndex(({ type }) => type !== 'text' && type !== 'card') + 1;
  return withTurn(conversation, { parts: parts.slice(0, kept), status: { type: 'waiting' } });
}

function answer(conversation: Conversation, { id, approved, reason }: EventOf<'answered'>): Conversation {
  const answered = editParts(conversation, (part) =>
    part.type === 'decision' && part.id === id ? { ...part, status: approved ? 'approved' : 'rejected', reason } : part,
  );
  return withTurn(answered, { status: { type: 'waiting' } });
}

/** Puts the engine's question. Where it has none, its reason or its picker ends the turn. */
function ask(conversation: Conversation, turn: Turn, event: EventOf<'asked'>, id: string): Conversation | false {
  const { interruptId } = conversation.owed;
  if (turn.status.type !== 'preparing' || interruptId === undefined) return false;
  const { call, expiresAt } = turn.status;
  const { invocation } = event;
  const { question } = invocation;
  const part: Part = question
    ? { type: 'decision', id, interruptId, call, question, expiresAt, status: 'open' }
    : { type: 'action', id, callId: interruptId, call, invocation, status: 'settled' };
  const shown = invocation.card ? withCardCounted(conversation, 'shown') : conversation;
  return withTurn(withPart(shown, part), { status: { type: question ? 'deciding' : 'done' } });
}

/** A result counts even after Stop: a side effect that got through has happened, and the transcript must say so. */
function settle(conversation: Conversation, { id, invocation }: EventOf<'settled'>): Conversation {
  const status = !invocation.ok && invocation.code === 'cancelled' ? 'cancelled' : 'settled';
  const settled = editParts(invocation.card ? withCardCounted(conversation, 'shown') : conversation, (part) =>
    part.type === 'action' && part.id === id && !part.invocation?.ok ? { ...part, status, invocation } : part,
  );
  const turn = settled.turns.at(-1);
  const isLast = turn?.status.type === 'acting' && partsOf(turn, 'action').every((action) => action.invocation);
  return isLast ? withTurn(settled, { status: { type: 'waiting' } }) : settled;
}
