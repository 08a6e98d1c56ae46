import { buildPrompt, type Prompt } from '#core/assistant/prompt/prompt';
import type { Catalogue } from '#core/atlas/catalogue';
import { commands } from '#core/commands/commands';
import type { Checkup } from '#core/operator/api';
import { DIAGNOSES } from '#core/operator/diagnosis';
import { atlasOf } from '../data/portal-data';
import type { Bindings } from '../env';
import { gatewayOf, type Gateway } from '../gateway';
import { Account } from '../ledger/account';
import { ask } from '../model/ask';
import { ModelFault } from '../model/fault';
import type { Model } from '../model/model';
import type { Reply } from '../model/reply';
import { asRefused } from '../refused';
import { newConversation } from '../run/conversation';
import { capProblems } from '../run/first-call';
import { Stopped } from '../run/notices';

type Check = Checkup['checks'][number];
type Result = Omit<Check, 'name'>;

/** An answer that took longer than this to begin, and then came within a fiftieth of that time, was held back. */
const BUFFERED_AFTER_MS = 200;
const BUFFERED_SHARE = 0.02;
/** One token in every common vocabulary. */
const FILLER = ' the';
const CONTEXT_SHARE = 0.9;
/** Enough for every check, and soon over with a model that rambles. */
const ANSWER_TOKENS = 48;

/** Tries the way to the model with real calls, which the ledger admits and charges like any others. */
export async function checkUp(env: Bindings): Promise<Checkup> {
  const gateway = gatewayOf(env);
  const { configuration, model } = gateway;
  const problems = configuration.ok ? await capProblems(gateway) : configuration.problems;
  if (!configuration.ok || problems.length > 0)
    return { checks: [{ name: 'configuration', ok: false, detail: problems.join('. ') }] };
  const { provider } = configuration.settings;
  const detail = model
    ? `Provider ${provider}, at ${new URL(model.settings.url).host}.`
    : `Provider ${provider}: there is no model to test.`;
  const checks: Check[] = [{ name: 'configuration', ok: true, detail }];
  if (!model) return { checks };

  const fault = await model.health(0);
  checks.push({
    name: 'reachability',
    ok: !fault,
    detail: fault ? DIAGNOSES[fault].advice : 'The model server answers.',
  });
  if (fault) return { checks };

  const { catalogue } = await atlasOf(env);
  checks.push({ name: 'streaming', ...(await streaming(gateway, model).catch(explain)) });
  checks.push({ name: 'tool-call', ...(await toolCall(gateway, model, catalogue).catch(explain)) });
  checks.push({ name: 'context', ...(await context(gateway, model).catch(explain)) });
  return { checks };
}

async function streaming(gateway: Gateway, model: Model): Promise<Result> {
  const startedAt = Date.now();
  const arrivals: number[] = [];
  await call(gateway, model, plain('Count from 1 to 30.'), (reply) => {
    if (reply.takeText() !== '') arrivals.push(Date.now() - startedAt);
  });
  const [first, last] = [arrivals[0], arrivals.at(-1)];
  if (first === undefined || last === undefined)
    return { ok: false, detail: 'The model wrote no words. Check that its thinking is off.' };
  const times = `The first words came after ${first} ms, and the last after ${last} ms.`;
  return first > BUFFERED_AFTER_MS && last - first < first * BUFFERED_SHARE
    ? {
        ok: false,
        detail: `${times} Something on the way buffers the stream: use a named tunnel, and turn off any proxy's buffering.`,
      }
    : { ok: true, detail: times };
}

async function toolCall(gateway: Gateway, model: Model, catalogue: Catalogue): Promise<Result> {
  const history = [{ role: 'user', text: 'Zoom in.', chips: {} }] as const;
  const prompt = buildPrompt({ commands: commands.offeredTo('chat'), catalogue, history, shape: model.settings.reply });
  const { proposals } = (await call(gateway, model, prompt)).close();
  return proposals.some(({ tool, args }) => tool === 'zoom' && args !== undefined)
    ? { ok: true, detail: 'Asked to zoom in, the model called zoom.' }
    : {
        ok: false,
        detail:
          "Asked to zoom in, the model did not call zoom. Check the server's tool settings, or try a larger model.",
      };
}

/** Ollama drops what does not fit and says nothing, so only its count of tokens shows a small context. */
async function context(gateway: Gateway, model: Model): Promise<Result> {
  const { MODEL_CONTEXT_TOKENS, MODEL_MAX_OUTPUT_TOKENS } = gateway.limits;
  const sent = Math.max(1, Math.floor((MODEL_CONTEXT_TOKENS - MODEL_MAX_OUTPUT_TOKENS) * CONTEXT_SHARE));
  const { inputTokens } = (await call(gateway, model, plain(`${FILLER.repeat(sent)}\nSay OK.`))).usage;
  if (inputTokens === undefined)
    return { ok: true, detail: `The server took ${sent} tokens, but does not say how many it read.` };
  const detail = `Of about ${sent} tokens, the model read ${inputTokens}.`;
  return inputTokens < sent * CONTEXT_SHARE
    ? { ok: false, detail: `${detail} ${DIAGNOSES['context-too-small'].advice}` }
    : { ok: true, detail };
}

function plain(text: string): Prompt {
  return { system: 'Do as the last line says.', tools: [], messages: [{ role: 'user', text }] };
}

async function call(gateway: Gateway, model: Model, prompt: Prompt, onRead?: (reply: Reply) => void): Promise<Reply> {
  const account = new Account(gateway, 'operator');
  const { id, turn } = newConversation('chat');
  // A reasoning model needs its whole allowance before it says anything.
  const limit = gateway.limits.MODEL_MAX_OUTPUT_TOKENS;
  const request = model.write(prompt, model.settings.provider === 'responses' ? limit : Math.min(limit, ANSWER_TOKENS));
  try {
    return await ask(gateway, model, account, {
      request,
      conversation: id,
      turn,
      onRead,
      signal: new AbortController().signal,
    });
  } finally {
    await account.record();
  }
}

function explain(error: unknown): Result {
  if (error instanceof Stopped) return { ok: false, detail: DIAGNOSES.timeout.advice };
  return { ok: false, detail: error instanceof ModelFault ? DIAGNOSES[error.fault].advice : asRefused(error).message };
}
