import { Hono } from 'hono';
import type { RenderPage } from '#core/portal/page';
import { dataRoutes } from './data/routes';
import type { AppEnv } from './env';
import { discardUnreadBody } from './http/body';
import { allowedHosts, pageRateLimit } from './http/guards';
import { operatorRoutes } from './operator/routes';
import { pageRoutes } from './pages/routes';
import { pictureRoutes } from './picture/routes';
import { asRefused, refusalResponse } from './refused';
import { reportRoutes } from './inbox/routes';
import { runRoutes } from './run/routes';
import { statusRoutes } from './status';

export function createApp(render: RenderPage): Pick<Hono<AppEnv>, 'fetch'> {
  const { fetch } = new Hono<AppEnv>()
    .use(discardUnreadBody, allowedHosts)
    // These have rate limits of their own.
    .route('/api', runRoutes)
    .route('/api', reportRoutes)
    .route('/api/operator', operatorRoutes)
    .use(pageRateLimit)
    .route('/api', statusRoutes)
    .route('/', dataRoutes)
    .route('/', pictureRoutes)
    .route('/', pageRoutes(render))
    .onError((error) => {
      const { refusal, status } = asRefused(error);
      return refusalResponse(refusal, status);
    });
  return { fetch };
}
