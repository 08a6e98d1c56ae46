import { Hono } from 'hono';
import * as v from 'valibot';
import {
  SwitchSchema,
  type AuditLog,
  type Finding,
  type Health,
  type LimitsView,
  type Usage,
} from '#core/operator/api';
import { DIAGNOSES, type Fault } from '#core/operator/diagnosis';
import { LimitsSchema, withDefaults } from '#core/operator/limits';
import { gatewayOf, type Gateway } from '../gateway';
import { limitBody, readBody } from '../http/body';
import type { Outlook } from '../ledger/ledger';
import { warmUp } from '../model/warm-up';
import { capProblems } from '../run/first-call';
import { modelFault, statusOf } from '../status';
import { checkUp } from './doctor';
import { inboxRoutes } from './inbox-routes';
import { authenticate, signIn, signOut, type OperatorEnv } from './sign-in';

export const operatorRoutes = new Hono<OperatorEnv>()
  .use(limitBody(16), (c, next) => {
    c.header('cache-control', 'no-store');
    return next();
  })
  .post('/session', async (c) =>
    c.json(await signIn(c, (await readBody(c, v.object({ token: v.string() }))).token.trim())),
  )
  // Everything below is for the operator alone, a path that does not exist included.
  .use(async (c, next) => {
    c.set('session', await authenticate(c));
    await next();
  })
  .get('/session', (c) => c.json(c.var.session))
  .delete('/session', (c) => {
    signOut(c);
    return c.body(null, 204);
  })
  .get('/switch', async (c) => c.json((await gatewayOf(c.env).outlook(0)).switch))
  .put('/switch', async (c) => {
    const gateway = gatewayOf(c.env);
    const outlook = await gateway.ledger.setSwitch(c.var.session.operator, await readBody(c, SwitchSchema));
    return c.json(gateway.remember(outlook).switch);
  })
  .get('/limits', async (c) => {
    const gateway = gatewayOf(c.env);
    return c.json(limitsView(gateway, await gateway.outlook(0)));
  })
  .put('/limits', async (c) => {
    const gateway = gatewayOf(c.env);
    const outlook = await gateway.ledger.setLimits(c.var.session.operator, await readBody(c, LimitsSchema));
    return c.json(limitsView(gateway, gateway.remember(outlook)));
  })
  .get('/usage', async (c) => {
    const gateway = gatewayOf(c.env);
    const [usage] = await Promise.all([gateway.ledger.usage(gateway.outbox.take()), gateway.outlook()]);
    return c.json<Usage>({ ...usage, cap: gateway.limits.DAILY_COST_CAP });
  })
  .get('/health', async (c) => {
    const gateway = gatewayOf(c.env);
    const { configuration, ledger } = gateway;
    const [{ state }, fault, failure] = await Promise.all([statusOf(c), modelFault(c), ledger.lastFailure()]);
    return c.json<Health>({
      state,
      ...(configuration.ok
        ? {
            provider: configuration.settings.provider,
            model: configuration.settings.model?.name,
            problems: await capProblems(gateway),
          }
        : { problems: configuration.problems }),
      finding: fault && findingOf(fault, Date.now()),
      lastFailure: failure && findingOf(failure.fault, failure.at),
    });
  })
  .post('/doctor', async (c) => {
    const checkup = checkUp(c.env);
    // Its model calls are settled even if the operator does not wait.
    c.executionCtx.waitUntil(checkup);
    return c.json(await checkup);
  })
  .post('/warm-up', async (c) => {
    const gateway = gatewayOf(c.env);
    const { model, limits } = gateway;
    if (model && !(await model.probe())) await warmUp(gateway, model, limits.MODEL_TIMEOUT_S * 1000);
    return c.body(null, 204);
  })
  .get('/audit', async (c) => c.json<AuditLog>({ entries: await gatewayOf(c.env).ledger.auditLog() }))
  .route('/', inboxRoutes);

function limitsView(gateway: Gateway, outlook: Outlook): LimitsView {
  return { limits: gateway.limits, deployed: withDefaults(gateway.deployedLimits), changes: outlook.limits };
}

function findingOf(fault: Fault, at: number): Finding {
  return { fault, ...DIAGNOSES[fault], at: new Date(at).toISOString() };
}
