import type { Gateway } from '../gateway';
import type { Account, CallRequest } from '../ledger/account';
import type { Charge } from '../ledger/budget';
import { costOf } from '../ledger/money';
import { Stopped } from '../run/notices';
import { ModelFault } from './fault';
import type { Model, ModelRequest } from './model';
import { Reply } from './reply';
import { inputTokensAtMost, tokensIn } from './sizes';

export interface Question extends Pick<CallRequest, 'conversation' | 'turn' | 'signal' | 'onQueued'> {
  readonly request: ModelRequest;
  onAdmitted?(): void;
  /** Called after each chunk from the network. */
  onRead?(reply: Reply): void;
}

/** The only way to call a model: admitted and reserved before, timed meanwhile, and settled however it ends. */
export async function ask(gateway: Gateway, model: Model, account: Account, question: Question): Promise<Reply> {
  const { request, signal } = question;
  const { MODEL_TIMEOUT_S } = gateway.limits;
  const worstCase = worstCaseOf(model, request);
  const timeMs = await account.admit({ ...question, worstCase, prefixTokens: tokensIn(request.prefixBytes) });
  if (timeMs === 0) throw new Stopped('turn-timeout');
  question.onAdmitted?.();

  const call = new AbortController();
  const follow = (): void => call.abort(signal.reason);
  const timeOut = (): void =>
    call.abort(timeMs < MODEL_TIMEOUT_S * 1000 ? new Stopped('turn-timeout') : new ModelFault('timeout'));
  signal.addEventListener('abort', follow);
  const timer = setTimeout(timeOut, timeMs);
  const startedAt = Date.now();
  const reply = new Reply(request.maxOutputTokens, model);
  let stream: ReadableStream<Uint8Array> | undefined;
  try {
    stream = await model.call(request, call.signal);
    await model.read(stream, reply, () => question.onRead?.(reply));
    if (reply.brokeOff) throw new ModelFault('broken-stream');
    // Cancelling its stream does not end a call that the runtime is still collecting.
    if (reply.overran || reply.lingered) call.abort();
    if (reply.beganInThought || reply.isWhole) model.beginsInThought = reply.beganInThought;
    model.observe(undefined);
    gateway.tally.addLatency(Date.now() - startedAt);
    return reply;
  } catch (caught) {
    const error: unknown = call.signal.aborted ? call.signal.reason : caught;
    const fault = error instanceof ModelFault ? error.fault : undefined;
    if (fault) model.observe(fault);
    // With no stream there is no telling what the model made, unless its server plainly turned the call away.
    const mayHaveServed = call.signal.aborted || fault === 'timeout' || fault === 'not-a-model';
    account.settle({ fault, charge: mayHaveServed ? worstCase : undefined });
    call.abort();
    throw error;
  } finally {
    clearTimeout(timer);
    signal.removeEventListener('abort', follow);
    gateway.tally.add('modelCalls');
    const { inputTokens, outputTokens = reply.outputTokensAtMost } = reply.usage;
    if (stream) account.settle({ charge: chargeFor(model, request, inputTokens, outputTokens) });
  }
}

export function worstCaseOf(model: Model, request: ModelRequest): Charge {
  return chargeFor(model, request, undefined, request.maxOutputTokens);
}

/** Input that the server has not counted costs its worst case, but takes only its likely size from the conversation. */
function chargeFor(model: Model, request: ModelRequest, counted: number | undefined, outputTokens: number): Charge {
  const tokens = { inputTokens: counted ?? inputTokensAtMost(request), outputTokens };
  const messageTokens = Math.max((counted ?? 0) - tokensIn(request.prefixBytes), tokensIn(request.messageBytes));
  return { ...tokens, cost: costOf(tokens, model.settings.prices), conversationTokens: messageTokens + outputTokens };
}
