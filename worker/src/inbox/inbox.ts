import { DurableObject } from 'cloudflare:workers';
import type { ReceivedReport, ReportList } from '#core/operator/api';
import type { Report } from '#core/portal/report';
import { migrate } from '../storage/migrate';

/** Append only: a released step never changes. */
export const INBOX_MIGRATIONS = [
  // An id is never used twice, so that a stale console cannot delete a newer report.
  `CREATE TABLE reports (
     id INTEGER PRIMARY KEY AUTOINCREMENT, at TEXT NOT NULL, done INTEGER NOT NULL, report TEXT NOT NULL
   ) STRICT`,
];

/** All of them fit in one export. */
const MAX_REPORTS = 5000;
const PAGE = 100;

/** Visitors' reports. It is apart from the ledger, so that neither can hold up the other. */
export class Inbox extends DurableObject {
  constructor(ctx: DurableObjectState, env: Cloudflare.Env) {
    super(ctx, env);
    migrate(ctx.storage, INBOX_MIGRATIONS);
  }

  /** Returns false when the inbox is full. Nothing is ever dropped to make room. */
  add(report: Report): boolean {
    const { sql } = this.ctx.storage;
    if (sql.exec<{ count: number }>('SELECT count(*) AS count FROM reports').one().count >= MAX_REPORTS) return false;
    sql.exec('INSERT INTO reports VALUES (NULL, ?, 0, ?)', new Date().toISOString(), JSON.stringify(report));
    return true;
  }

  list(before = Number.MAX_SAFE_INTEGER): ReportList {
    const { sql } = this.ctx.storage;
    const rows = sql
      .exec<{ id: number; at: string; done: number; report: string }>(
        'SELECT * FROM reports WHERE id < ? ORDER BY id DESC LIMIT ?',
        before,
        PAGE + 1,
      )
      .toArray();
    return {
      reports: rows.slice(0, PAGE).map(({ id, at, done, report }): ReceivedReport => ({
        ...(JSON.parse(report) as Report),
        id,
        at,
        done: done === 1,
      })),
      more: rows.length > PAGE,
      open: sql.exec<{ count: number }>('SELECT count(*) AS count FROM reports WHERE done = 0').one().count,
    };
  }

  mark(id: number, { done }: { readonly done: boolean }): boolean {
    return this.ctx.storage.sql.exec('UPDATE reports SET done = ? WHERE id = ?', Number(done), id).rowsWritten > 0;
  }

  remove(id: number): boolean {
    return this.ctx.storage.sql.exec('DELETE FROM reports WHERE id = ?', id).rowsWritten > 0;
  }
}
