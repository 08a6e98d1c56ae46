import { Hono, type Context } from 'hono';
import type { Status } from '#core/assistant/protocol';
import { DIAGNOSES, type Fault } from '#core/operator/diagnosis';
import type { AppEnv } from './env';
import { gatewayOf } from './gateway';
import { allowedOrigins } from './http/guards';
import { capOf } from './ledger/money';
import { logException } from './log';
import { warmUp } from './model/warm-up';
import { firstReservation } from './run/first-call';

type Caller = Pick<Context<AppEnv>, 'env' | 'executionCtx'>;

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
  const left = Math.min(
    capOf(gateway.limits.DAILY_COST_CAP) - spentToday,
    capOf(gateway.chosenLimits.CLIENT_DAILY_COST_CAP ?? 'off'),
  );
  if (left < (await firstReservation(gateway, gateway.model))) return { state: 'budget-exhausted', answers };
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
