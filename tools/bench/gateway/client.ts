import { once } from 'node:events';
import { Agent, request, type IncomingMessage } from 'node:http';
import { isDeepStrictEqual } from 'node:util';
import { createParser } from 'eventsource-parser';
import { WORKLOADS, type Workload, type WorkloadName } from './workloads';

/** The fields that matter of an event of AG-UI, of the AI SDK's stream, or of the model itself. */
interface Event {
  readonly type?: string;
  readonly delta?: string;
  readonly code?: string;
  readonly inputTextDelta?: string;
  readonly toolCallName?: string;
  readonly toolName?: string;
  readonly toolCallId?: string;
  readonly snapshot?: object;
  readonly choices?: readonly { readonly delta: { readonly content?: string } }[];
}

export interface Reply {
  status: number;
  firstTokenMs?: number;
  text: string;
  tool?: string;
  toolCallId?: string;
  state?: object;
  error?: string;
  finished: boolean;
}

const agent = new Agent({ keepAlive: true, maxFreeSockets: 1024, timeout: 4000 });

/** Each client has an address of its own, from the range that is set aside for benchmarks. */
export async function post(url: string, body: string, client: number): Promise<Reply> {
  const start = performance.now();
  const headers = { 'content-type': 'application/json', 'cf-connecting-ip': `198.18.${client >> 8}.${client & 255}` };
  const [response] = (await once(request(url, { method: 'POST', headers, agent }).end(body), 'response')) as [
    IncomingMessage,
  ];
  const reply: Reply = { status: response.statusCode ?? 0, text: '', finished: false };
  const parser = createParser({
    onEvent({ data }) {
      if (data === '[DONE]') return;
      const event = JSON.parse(data) as Event;
      const piece = event.delta ?? event.inputTextDelta ?? event.choices?.[0]?.delta.content;
      if (piece) reply.firstTokenMs ??= performance.now() - start;
      reply.text += piece ?? '';
      reply.tool ??= event.toolCallName ?? event.toolName;
      reply.toolCallId ??= event.toolCallId;
      reply.error ??= event.code;
      reply.state ??= event.snapshot;
      reply.finished ||= event.type === 'RUN_FINISHED' || event.type === 'finish' || event.choices?.length === 0;
    },
  });
  await once(
    response.setEncoding('utf8').on('data', (text: string) => parser.feed(text)),
    'end',
  );
  return reply;
}

/** Throws unless the whole scripted answer came through, so that nobody gains by dropping work. */
export function check(reply: Reply, name: WorkloadName): Reply {
  const { pieces, call }: Workload = WORKLOADS[name];
  const isRight = call
    ? reply.tool === call.tool && isDeepStrictEqual(JSON.parse(reply.text), call.args)
    : reply.text === pieces.join('');
  if (reply.finished && isRight) return reply;
  throw new Error(
    `A wrong answer to ${name}: ${JSON.stringify({ ...reply, text: reply.text.slice(-200), state: undefined })}`,
  );
}
