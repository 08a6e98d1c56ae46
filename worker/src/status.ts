import { Hono, type Context } from 'hono';
import type { Status } from '#core/assistant/protocol';
import { commands } from '#core/commands/commands';
import { DIAGNOSES, type Fault } from '#core/operator/diagnosis';
import { atlasOf } from './data/portal-data';
import type { AppEnv } from './env';
import { gatewayOf } from './gateway';
import { allowedOrigins } from './http/guards';
import { capOf } from './ledger/money';
import { logException } from './log';
import { worstCaseOf } from './model/ask';
import { warmUp } from './model/warm-up';
import { writeRequest } from './run/hear';

type Caller = Pick<Context<AppEnv>, 'env' | 'executionCtx'>;

/** The day's budget is spent when it cannot cover a conversation that begins like this. */
const FIRST_MESSAGE = [{ role: 'user', text: 'x'.repeat(200), chips: {} }] as const;
/** Work in the background is ended 30 s after its request, and this has to settle before then. */
const WARM_UP_MS = 25_000;
const UNAVAILABLE: Status = { state: 'unavailable', answers: 'none' };

export const statusRoutes = new Hono<AppEnv>().get('/status', allowedOrigins, async (c) => {
  const status = await statusOf(c).catch((error: unknown) => {
    // The ledger or the portal's data cannot be reached, so no run would be let in.
    logException(error);
    return UNAVAILABLE;
  });
  // The page asks as it loads, which is some seconds before its visitor can have typed anything.
  const gateway = gatewayOf(c.env);
  if (gateway.model && status.answers === 'model')
    c.executionCtx.waitUntil(warmUp(gateway, gateway.model, WARM_UP_MS).catch(logException));
  return c.json(status, 200, { 'cache-control': 'no-store' });
});

export async function statusOf(c: Caller): Promise<Status> {
  const gateway = gatewayOf(c.env);
  if (!gateway.configuration.ok) return UNAVAILABLE;
  const { switch: position, spentToday } = await gateway.outlook();
  if (!position.enabled) return { state: 'disabled', answers: 'none', message: position.message };
  const { provider, instantMatch, replays } = gateway.configuration.settings;
  if (provider === 'replay')
    return {
      state: 'ready',
      answers: 'replay',
      replays: replays.filter(({ starter }) => starter).map(({ say }) => say),
    };
  if (!gateway.model) return { state: 'ready', answers: 'matcher' };

  const answers = instantMatch ? 'matcher' : 'none';
  const scope = { gateway, atlas: await atlasOf(c.env), commands: commands.offeredTo('chat') };
  const { cost } = worstCaseOf(gateway.model, writeRequest(scope, gateway.model, FIRST_MESSAGE));
  if (spentToday + cost > capOf(gateway.limits.DAILY_COST_CAP)) return { state: 'budget-exhausted', answers };
  const fault = await modelFault(c);
  return fault ? { state: DIAGNOSES[fault].error, answers } : { state: 'ready', answers: 'model' };
}

export async function modelFault(c: Caller): Promise<Fault | undefined> {
  const { model, configuration } = gatewayOf(c.env);
  if (!model) return configuration.ok ? undefined : 'not-configured';
  const health = model.health();
  c.executionCtx.waitUntil(health);
  return health;
}
