import { Hono, type Context } from 'hono';
import Papa from 'papaparse';
import * as v from 'valibot';
import { asText } from '#core/documents/data/csv';
import type { ReceivedReport } from '#core/operator/api';
import { gatewayOf } from '../gateway';
import { readBody } from '../http/body';
import { badRequest } from '../refused';
import { inboxOf } from '../inbox/routes';
import type { OperatorEnv } from './sign-in';

const COLUMNS = [
  'id',
  'received',
  'kind',
  'done',
  'message',
  'email',
  'layer',
  'parcel',
  'longitude',
  'latitude',
  'zoom',
];
/** Without it, Excel reads the file in the system's own encoding. */
const BYTE_ORDER_MARK = '\uFEFF';

export const inboxRoutes = new Hono<OperatorEnv>()
  .get('/reports', async (c) => c.json(await inboxOf(c.env).list(Number(c.req.query('before')) || undefined)))
  .get('/reports.csv', async (c) => {
    const reports: ReceivedReport[] = [];
    for (let more = true; more;) {
      const page = await inboxOf(c.env).list(reports.at(-1)?.id);
      // The types of a remote call widen a tuple to an array.
      reports.push(...(page.reports as readonly ReceivedReport[]));
      more = page.more;
    }
    return c.body(toCsv(reports), 200, {
      'content-type': 'text/csv; charset=utf-8',
      'content-disposition': 'attachment; filename="reports.csv"',
    });
  })
  .patch('/reports/:id{\\d+}', async (c) => {
    const mark = await readBody(c, v.object({ done: v.boolean() }));
    return audit(c, await inboxOf(c.env).mark(Number(c.req.param('id')), mark), mark.done ? 'marked done' : 'reopened');
  })
  .delete('/reports/:id{\\d+}', async (c) =>
    audit(c, await inboxOf(c.env).remove(Number(c.req.param('id'))), 'deleted'),
  );

async function audit(c: Context<OperatorEnv, '/reports/:id'>, found: boolean, change: string): Promise<Response> {
  if (!found) throw badRequest('not-found', 'There is no such report.', 404);
  await gatewayOf(c.env).ledger.audit(c.var.session.operator, 'report', `Report ${c.req.param('id')} ${change}`);
  return c.body(null, 204);
}

function toCsv(reports: readonly ReceivedReport[]): string {
  const data = reports.map(({ id, at, kind, done, message, email, layer, parcel, view }) => [
    ...[id, at, kind, done ? 'yes' : 'no'],
    ...[message, email, layer, parcel].map((words) => words && asText(words)),
    ...[view?.center[0], view?.center[1], view?.zoom],
  ]);
  // Quoted throughout, since some spreadsheets also split at a semicolon or a tab.
  return BYTE_ORDER_MARK + Papa.unparse({ fields: COLUMNS, data }, { quotes: true });
}
