import type { Context, MiddlewareHandler, Next } from 'hono';
import { cors } from 'hono/cors';
import { readList } from '#core/operator/settings';
import { identify } from '../clients/client';
import type { Rate } from '../clients/client-rates';
import type { AppEnv } from '../env';
import { gatewayOf } from '../gateway';
import { logException } from '../log';
import { badRequest, refusalResponse } from '../refused';

/** A page view brings a few dozen picture tiles. */
const PICTURES_PER_PAGE_REQUEST = 5;
/** The map does not wait on the ledger, so it follows the console's limits within this time. */
const OUTLOOK_MAX_AGE_MS = 10_000;

export const allowedHosts: MiddlewareHandler<AppEnv> = (c, next) => {
  const hosts = c.env.ALLOWED_HOSTS;
  if (hosts && !readList(hosts).includes(new URL(c.req.url).hostname))
    throw badRequest('host', 'This host is not served.', 403);
  return next();
};

export function isOwnOrigin(request: Request): boolean {
  const origin = request.headers.get('origin');
  // Browsers always send it with a POST. A request without one is not from another site's page.
  return origin === null || origin === new URL(request.url).origin;
}

const shareWithOrigin = cors({
  origin: (origin) => origin,
  allowMethods: ['GET', 'POST'],
  exposeHeaders: ['retry-after'],
  maxAge: 600,
});

/** Lets in the portal's own pages, and those of `ALLOWED_ORIGINS`. */
export function allowedOrigins(c: Context<AppEnv, string>, next: Next): ReturnType<MiddlewareHandler> {
  if (isOwnOrigin(c.req.raw)) return next();
  const origin = c.req.header('origin');
  if (!origin || !readList(c.env.ALLOWED_ORIGINS).includes(origin))
    throw badRequest('origin', 'This origin is not allowed.', 403);
  return shareWithOrigin(c, next);
}

/** Counts after the fact, in the background: the map is never slowed or stopped by an object that fails. */
export const pageRateLimit: MiddlewareHandler<AppEnv> = async (c, next) => {
  if (!c.env.STATE_SECRET) return next();
  const gateway = gatewayOf(c.env);
  const client = await identify(c.req.raw, gateway.signer);
  const limit = gateway.limits.RATE_PAGES_PER_MIN;
  const rate: Rate = c.req.path.startsWith('/picture/')
    ? { name: 'pictures', limit: limit * PICTURES_PER_PAGE_REQUEST, spanS: 60 }
    : { name: 'pages', limit, spanS: 60 };
  const refusal = gateway.rates.remembered(client, rate);
  if (refusal) return refusalResponse(refusal);
  const due = gateway.rates.batch(client, rate);
  if (due > 0) {
    const report = Promise.all([gateway.rates.take(client, rate, due), gateway.outlook(OUTLOOK_MAX_AGE_MS)]);
    c.executionCtx.waitUntil(report.catch(logException));
  }
  return next();
};
