import { NOTHING_OWED, partsOf, type ActionPart, type Conversation, type Turn } from './conversation';
import type { RunEvent } from './events';
import { moveDecisions, withCardCounted, withPart, withTurn } from './turn-edits';

type EventOf<Type> = Extract<RunEvent, { type: Type }>;

/** Applies what the gateway says to the turn that is listening. `id` is free for a new part. */
export function reduceRun(conversation: Conversation, turn: Turn, event: RunEvent, id: string): Conversation {
  switch (event.type) {
    case 'delayed':
      return withTurn(conversation, { status: { type: 'waiting', delay: event.delay } });
    case 'alive':
      return withTurn(conversation, { status: { type: 'answering' }, by: event.by ?? turn.by });
    case 'text':
      return addText(conversation, turn, event, id);
    case 'withdrawn':
      return withTurn(conversation, {
        parts: turn.parts.filter((part) => part.type !== 'text' || part.messageId !== event.messageId),
      });
    case 'card':
      return withCardCounted(withPart(conversation, { type: 'card', id, block: event.block }), 'shown');
    case 'notice': {
      // A question that was left to expire has said so on its own card, in an earlier turn.
      const hasYes = partsOf(turn, 'decision').some(({ status }) => status === 'approved');
      if (event.code === 'approval-expired' && !hasYes) return conversation;
      const isLapsed = event.code === 'approval-expired' || event.code === 'approval-spent';
      const lapsed = isLapsed ? moveDecisions(conversation, 'approved', 'expired') : conversation;
      return withPart(lapsed, { type: 'notice', id, code: event.code });
    }
    case 'finished':
      return finish(conversation, turn, event, id);
    case 'failed':
      return event.refusal.error === 'refused' && ['expired', 'invalid'].includes(event.refusal.reason ?? '')
        ? restart(conversation, event, id)
        : withTurn(conversation, { status: event });
    case 'cut-off':
      return withTurn(conversation, { status: event });
  }
}

function addText(conversation: Conversation, turn: Turn, event: EventOf<'text'>, id: string): Conversation {
  const { messageId, delta } = event;
  const last = turn.parts.at(-1);
  if (last?.type === 'text' && last.messageId === messageId) {
    return withTurn(conversation, { parts: turn.parts.with(-1, { ...last, text: last.text + delta }) });
  }
  return delta.trim() ? withPart(conversation, { type: 'text', id, messageId, text: delta }) : conversation;
}

function finish(conversation: Conversation, turn: Turn, event: EventOf<'finished'>, id: string): Conversation {
  const { token = conversation.token, interrupt } = event;
  const calls = interrupt ? [] : event.calls;
  // A yes is good for the run that it resumed, and there for one call.
  const yes = partsOf(turn, 'decision').find(({ status }) => status === 'approved');
  const granted = calls.find(({ tool }) => tool === yes?.call?.tool);
  const actions = calls.map((call, index): ActionPart => {
    const { id: callId, tool, args } = call;
    const approved = call === granted ? yes?.question : undefined;
    return { type: 'action', id: `${id}.${index}`, callId, call: { tool, args }, status: 'queued', approved };
  });
  const owed = { ...NOTHING_OWED, actions: actions.map((action) => action.id), interruptId: interrupt?.id };
  const heard = moveDecisions(
    { ...conversation, token, owed },
    'approved',
    yes?.call && !granted ? 'cancelled' : 'used',
  );

  if (!interrupt) {
    return withTurn(actions.reduce(withPart, heard), { status: { type: actions.length > 0 ? 'acting' : 'done' } });
  }
  const { id: interruptId, call, expiresAt } = interrupt;
  if (call) return withTurn(heard, { status: { type: 'preparing', call, expiresAt } });
  const asking = withPart(heard, { type: 'decision', id, interruptId, expiresAt, status: 'open' });
  return withTurn(asking, { status: { type: 'deciding' } });
}

/** The token is no good. A message that was on its way starts a new history; a turn under way cannot go on. */
function restart(conversation: Conversation, event: EventOf<'failed'>, id: string): Conversation {
  const { token, owed, ...rest } = conversation;
  if (token === undefined) return withTurn(conversation, { status: event });
  const afresh = { ...rest, owed: { ...NOTHING_OWED, message: owed.message } };
  const told = withPart(moveDecisions(afresh, 'approved', 'expired'), { type: 'notice', id, code: 'restarted' });
  return withTurn(told, { status: { type: owed.message ? 'waiting' : 'done' } });
}
