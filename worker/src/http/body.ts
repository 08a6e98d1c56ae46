import type { Context, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import * as v from 'valibot';
import { badRequest } from '../refused';

const DISCARD_MS = 1000;

/** The runtime drops a connection whose body was left unread, and the sender then sees that in place of its refusal. */
export const discardUnreadBody: MiddlewareHandler = async (c, next) => {
  await next();
  const { body, bodyUsed } = c.req.raw;
  if (bodyUsed || !body || body.locked) return;
  const reader = body.getReader();
  const timer = setTimeout(() => void reader.cancel().catch(() => undefined), DISCARD_MS);
  try {
    while (!(await reader.read()).done);
  } catch {
    // The sender hung up, or stalled and was cancelled above.
  }
  clearTimeout(timer);
};

export function limitBody(kilobytes: number): MiddlewareHandler {
  return bodyLimit({
    maxSize: kilobytes * 1024,
    onError() {
      throw badRequest('too-large', `The request is larger than ${kilobytes} kB.`, 413);
    },
  });
}

/** Refuses a body that does not fit the schema, naming the field and never quoting its value. */
export async function readBody<Schema extends v.GenericSchema>(
  c: Context,
  schema: Schema,
): Promise<v.InferOutput<Schema>> {
  const body: unknown = await c.req.raw.json().catch(() => {
    throw badRequest('malformed', 'The request is not JSON.');
  });
  const parsed = v.safeParse(schema, body, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const field = v.getDotPath(issue)?.slice(0, 100) ?? 'The request';
  if (issue.type === 'max_length')
    throw badRequest('too-large', `${field} is longer than ${String(issue.requirement)}.`);
  throw badRequest('malformed', `${field} is missing or not valid.`);
}
