// The Worker with three additions for the benchmarks: `/probe` counts Durable Object calls and written rows since it
// was last asked, `/forget` drops the town's data from memory, and `?empty` renders an Angular page with nothing in it.
import { openAtlas } from '#core/atlas/open-atlas';
import { createApp } from '../src/app';
import { atlasOf, loadFromAssets } from '../src/data/portal-data';
import * as objects from '../src/objects';

let calls = {};
let cursors = [];
let writes = 0;

function spy(target, method, notice) {
  const original = target[method];
  target[method] = function (...args) {
    const result = original.apply(this, args);
    notice(result);
    return result;
  };
}

function counting(Base) {
  return class extends Base {
    constructor(ctx, env) {
      super(ctx, env);
      spy(ctx.storage.sql, 'exec', (cursor) => cursors.push(cursor));
      spy(ctx.storage.kv, 'put', () => writes++);
      spy(ctx.storage, 'setAlarm', () => writes++);
    }
  };
}

/** Counts each call on a stub, which is what Cloudflare bills as a request. */
function countingNamespace(name, namespace) {
  const get = (stub, method) => {
    calls[name] = (calls[name] ?? 0) + 1;
    return (...args) => stub[method](...args);
  };
  return { getByName: (id) => new Proxy(namespace.getByName(id), { get }) };
}

export const ClientRates = counting(objects.ClientRates);
export const Ledger = counting(objects.Ledger);
export const { Inbox } = objects;

async function forget(env) {
  const atlas = await atlasOf(env);
  Object.assign(atlas, openAtlas(loadFromAssets(env), atlas.catalogue));
  return new Response();
}

const app = createApp(async (request, context) => {
  const page = request.url.endsWith('?empty') ? { name: 'empty' } : context.page;
  return (await import('lotline-web')).render(request, { ...context, page });
});
let bindings;

export default {
  fetch(request, env, context) {
    if (request.url.endsWith('/probe')) {
      const counts = { calls, rows: cursors.reduce((sum, { rowsWritten }) => sum + rowsWritten, writes) };
      [calls, cursors, writes] = [{}, [], 0];
      return Response.json(counts);
    }
    if (request.url.endsWith('/forget')) return forget(env);
    bindings ??= {
      ...env,
      CLIENTS: countingNamespace('clients', env.CLIENTS),
      LEDGER: countingNamespace('ledger', env.LEDGER),
    };
    return app.fetch(request, bindings, context);
  },
};
