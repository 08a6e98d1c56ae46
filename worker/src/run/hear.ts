import { buildPrompt } from '#core/assistant/prompt/prompt';
import type { HistoryEntry } from '#core/assistant/protocol';
import { logException } from '../log';
import { ask } from '../model/ask';
import { ModelFault } from '../model/fault';
import type { Model, ModelRequest } from '../model/model';
import type { Answer, Reply } from '../model/reply';
import { BYTES_PER_TOKEN } from '../model/sizes';
import { untilWarm } from '../model/warm-up';
import { Refused, switchedOff } from '../refused';
import { shedTurns } from './conversation';
import { Stopped } from './notices';
import type { Scope } from './scope';

/** With the heartbeat's second, this keeps a stream within 2 s of the switch. */
const SWITCH_MAX_AGE_MS = 400;

/** One model call, streamed to the visitor. */
export async function hearModel(scope: Scope, model: Model, history: readonly HistoryEntry[]): Promise<Answer> {
  const { gateway, account, events, conversation } = scope;
  if (model.isWarming) {
    openStream(scope);
    await untilWarm(model, events.signal);
  }
  let isAnnounced = false;
  const reply = await ask(gateway, model, account, {
    request: writeRequest(scope, model, history),
    conversation: conversation.id,
    turn: conversation.turn,
    signal: events.signal,
    onQueued(position) {
      openStream(scope);
      events.custom('queue', { position });
    },
    onAdmitted: () => openStream(scope),
    onRead(heard) {
      // Not before: the page takes this for a sign of life, and stops its first-token timer.
      if (heard.hasBegun && !isAnnounced) events.custom('answering', { by: 'model' });
      isAnnounced = heard.hasBegun;
      relay(scope, heard);
    },
  });
  const { inputTokens, outputTokens } = reply.usage;
  if (inputTokens !== undefined && outputTokens !== undefined) scope.usage.push({ inputTokens, outputTokens });
  return conclude(scope, reply);
}

/** From here on the visitor sees the run, and the switch can end it. */
export function openStream(scope: Scope): void {
  scope.events.open(() => void watchSwitch(scope).catch(logException));
}

/** Keeps a reply's words, and lets its calls through only if it came to a proper finish. */
export function conclude(scope: Scope, reply: Reply): Answer {
  const { events, conversation } = scope;
  const answer = reply.close();
  relay(scope, reply);
  events.endMessage();
  if (answer.text) conversation.history.push({ role: 'assistant', text: answer.text.toWellFormed(), calls: [] });
  if (!reply.isWhole) throw new Stopped('output-cut');
  if (reply.finish === 'declined')
    throw new Refused({ error: 'refused', reason: 'declined', message: 'The language model declined to answer.' });
  if (!reply.finish && answer.proposals.length > 0) throw new ModelFault('broken-stream');
  return answer;
}

function relay({ events }: Scope, reply: Reply): void {
  if (reply.takeWithdrawal()) events.withdrawMessage();
  events.say(reply.takeText());
}

async function watchSwitch({ gateway, events }: Scope): Promise<void> {
  const { enabled, message } = (await gateway.watch(SWITCH_MAX_AGE_MS)).switch;
  if (!enabled) events.stop(new Refused(switchedOff(message)));
}

/** Sheds the oldest turns until the request leaves the model's context room for an answer. */
export function writeRequest(
  scope: Pick<Scope, 'gateway' | 'atlas' | 'commands'>,
  model: Model,
  history: readonly HistoryEntry[],
): ModelRequest {
  const { commands, atlas, gateway } = scope;
  const { MODEL_CONTEXT_TOKENS, MODEL_MAX_OUTPUT_TOKENS } = gateway.limits;
  const prompt = buildPrompt({ commands, catalogue: atlas.catalogue, history, shape: model.settings.reply });
  const request = model.write(prompt, MODEL_MAX_OUTPUT_TOKENS);
  const excess =
    request.prefixBytes + request.messageBytes - (MODEL_CONTEXT_TOKENS - MODEL_MAX_OUTPUT_TOKENS) * BYTES_PER_TOKEN;
  const shorter = excess > 0 ? shedTurns(history, excess) : history;
  return shorter.length < history.length ? writeRequest(scope, model, shorter) : request;
}
