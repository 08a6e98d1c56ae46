import { Hono } from 'hono';
import { ReportSchema } from '#core/portal/report';
import { identify } from '../clients/client';
import type { Rate } from '../clients/client-rates';
import type { AppEnv, Bindings } from '../env';
import { gatewayOf } from '../gateway';
import { limitBody, readBody } from '../http/body';
import { allowedOrigins } from '../http/guards';
import { Refused } from '../refused';
import type { Inbox } from './inbox';

const RATE: Rate = { name: 'reports', limit: 10, spanS: 3600 };

export function inboxOf(env: Bindings): DurableObjectStub<Inbox> {
  return env.INBOX.getByName('inbox');
}

/** It needs neither the switch nor a model. */
export const reportRoutes = new Hono<AppEnv>()
  .on(['POST', 'OPTIONS'], '/reports', allowedOrigins, limitBody(32))
  .post('/reports', async (c) => {
    const gateway = gatewayOf(c.env);
    const report = await readBody(c, ReportSchema);
    const refusal = await gateway.rates.take(await identify(c.req.raw, gateway.signer), RATE);
    if (refusal) throw new Refused(refusal);
    if (!(await inboxOf(c.env).add(report)))
      throw new Refused({ error: 'unavailable', message: 'The inbox is full. Please contact the town directly.' });
    return c.json({ received: true }, 201);
  });
