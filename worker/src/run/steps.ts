// How checked calls reach the browser, and how their results and the person's answers come back.
import type { RunFinishedOutcome } from '@ag-ui/core';
import type { Call } from '#core/assistant/protocol';
import { commands } from '#core/commands/commands';
import { summarizeFailure } from '#core/commands/failure';
import type { Decision, OpenInterrupt } from '../ledger/turns';
import { addCall, addUnrunCall, endTurn, failureCode, noteFailures, type Conversation } from './conversation';
import type { News, RunInput } from './input';
import { Stopped } from './notices';
import type { Scope } from './scope';

const NO_LONGER_OPEN = 'Not run: the approval was no longer open.';
const RESPONSE_SCHEMA = {
  type: 'object',
  properties: { approved: { type: 'boolean' }, reason: { type: 'string' } },
  required: ['approved'],
};

/** What the conversation is waiting for, if anything. */
export function outcomeOf({ interrupt, held: [call], pending }: Conversation): RunFinishedOutcome {
  if (!interrupt || !call)
    return { type: 'success', ...(pending.length > 0 && { pendingToolCallIds: pending.map(({ id }) => id) }) };
  const { id, reason, expiresAt } = interrupt;
  const question =
    reason === 'confirmation'
      ? { message: `${commands.get(call.tool)?.title.en ?? call.tool}?`, metadata: { ...call } }
      : { message: 'This request is taking many steps. Go on?' };
  return {
    type: 'interrupt',
    interrupts: [
      { id, reason, expiresAt: new Date(expiresAt).toISOString(), responseSchema: RESPONSE_SCHEMA, ...question },
    ],
  };
}

/** Emits the held calls up to the first side effect, as far as the step budget goes, or asks the person. */
export async function release(scope: Scope): Promise<void> {
  const { conversation, gateway, account } = scope;
  const { held, turn } = conversation;
  const waiting = held.map(({ tool }) => commands.get(tool));
  const sideEffect = waiting.findIndex((command) => command?.effect !== 'navigate' && command?.effect !== 'toggle');
  const scale = (sideEffect === 0 ? waiting[0]?.approvalTtlScale : undefined) ?? 1;
  const grant = await account.claim({
    turn: { id: turn.id, startedAt: turn.startedAt },
    tools:
      sideEffect === 0 ? 'side-effect' : held.slice(0, sideEffect > 0 ? sideEffect : undefined).map(({ tool }) => tool),
    ttlMs: Math.round(gateway.limits.APPROVAL_TTL_S * 1000 * scale),
  });
  if (grant.kind === 'step-limit') throw new Stopped('step-limit');
  if (grant.kind === 'interrupt') conversation.interrupt = grant.interrupt;
  else emit(scope, held.splice(0, grant.count));
}

/** Writes the results into the history. A call without one was stopped. Returns whether a failure has repeated. */
export function takeResults(conversation: Conversation, results: News['results']): boolean {
  const texts = conversation.pending.map(({ id, tool }) => {
    const text = results.get(id) ?? summarizeFailure({ code: 'cancelled' });
    const code = failureCode(text);
    conversation.history.push({ role: 'tool', callId: id, text });
    // What was to follow may have relied on this.
    if (code) conversation.held = [];
    if (code ? code === 'ambiguous' || code === 'cancelled' : commands.get(tool)?.endsTurn)
      conversation.turn.closed = true;
    return text;
  });
  conversation.pending = [];
  return noteFailures(conversation, texts);
}

/** Spends the interrupt in the ledger. Only an answer that the ledger takes can emit the call, which the token names. */
export async function takeAnswer(
  scope: Scope,
  interrupt: OpenInterrupt,
  { status, payload }: RunInput['resume'][number],
): Promise<void> {
  const { conversation, account, events, gateway } = scope;
  const { held, turn } = conversation;
  const decision: Decision = status === 'cancelled' ? 'cancel' : payload?.approved ? 'approve' : 'reject';
  const taken = await account.answer(turn, interrupt.id, decision);
  const call = interrupt.reason === 'confirmation' ? held.shift() : undefined;
  const reason = payload?.reason ?? '';
  conversation.interrupt = undefined;

  if (taken && decision === 'approve') {
    if (call) gateway.tally.add(`commands:${call.tool}`);
    emit(scope, call ? [call] : []);
    return;
  }
  // A rejection is recorded even when it comes again, since the run that first brought it may have failed.
  const declined = `The person declined this. Reason: ${reason || 'none given.'}`;
  if (call) addUnrunCall(conversation, call, taken || decision === 'reject' ? declined : NO_LONGER_OPEN);
  if (!taken) events.notice(interrupt.expiresAt <= Date.now() ? 'approval-expired' : 'approval-spent');
  turn.final = false;
  if (!taken || !call || decision === 'cancel') endTurn(conversation);
  // A reason may ask for something else, which only a model can understand.
  else if (reason && gateway.model && conversation.door === 'chat') turn.by = 'model';
}

function emit({ conversation, events }: Scope, calls: readonly Call[]): void {
  conversation.pending = calls.map((call) => {
    const added = addCall(conversation, call);
    events.call(added);
    return { id: added.id, tool: call.tool };
  });
}
