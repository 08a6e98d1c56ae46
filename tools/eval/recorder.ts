import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { outcomeOfResult, type RecordedReply } from '#core/assistant/replay';
import { isScripted, type Case, type CaseTurn, type ScriptedReply } from './cases';
import type { GatewayPlayer } from './gateway-player';
import type { ModelServer } from './model-server';
import type { Player } from './observation';
import { endingOf, type RecordedTurn, type Recording } from './recordings';

interface ModelRequest {
  readonly messages: readonly { readonly role: string; readonly content: string }[];
}

/** Slow enough for a scripted answer to be stopped halfway. */
const SCRIPT_PACE_MS = 20;

/** Stands between the gateway and the model, and writes each conversation into a folder. */
export class Recorder {
  readonly #server = createServer((request, response) => void this.#relay(request, response));
  readonly #model?: ModelServer;
  readonly #about: { readonly folder: string; readonly model: string; readonly portal: string };
  #script?: ScriptedReply[];
  #replies: RecordedReply[] = [];

  /** Scripted cases need no model. */
  constructor(model: ModelServer | undefined, about: { folder: string; model: string; portal: string }) {
    this.#model = model;
    this.#about = about;
  }

  /** Resolves to the URL to give the gateway in place of the model's. */
  async listen(): Promise<string> {
    await once(this.#server.listen(0, '127.0.0.1').unref(), 'listening');
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}/v1`;
  }

  /** The same player, with all that it does written down. */
  watch(item: Case, player: GatewayPlayer): Player {
    const { id, starter = false } = item;
    const { folder, model, portal } = this.#about;
    const source = isScripted(item) ? ({ kind: 'scripted' } as const) : ({ kind: 'captured', model } as const);
    const turns: RecordedTurn[] = [];
    return {
      play: async ({ script, ...turn }: CaseTurn) => {
        this.#script = isScripted(item) ? [...(script ?? [])] : undefined;
        this.#replies = [];
        const seen = await player.play(turn);
        turns.push({ ...turn, replies: this.#replies, runs: player.runs, end: endingOf(player.session.turn) });
        const recording: Recording = { format: 1, id, source, portal, starter, turns };
        mkdirSync(folder, { recursive: true });
        writeFileSync(join(folder, `${id}.json`), `${JSON.stringify(recording, null, 2)}\n`);
        return seen;
      },
    };
  }

  async #relay(incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
    // The gateway's health probe.
    if (incoming.method === 'GET') return void outgoing.end();
    const request = (await json(incoming)) as ModelRequest;
    const turn = request.messages.slice(request.messages.findLastIndex(({ role }) => role === 'user'));
    const after = turn.filter(({ role }) => role === 'tool').map(({ content }) => outcomeOfResult(content));
    const hangUp = new AbortController();
    outgoing.on('close', () => hangUp.abort());
    try {
      const { status, body } =
        this.#script || !this.#model ? perform(this.#script?.shift()) : await this.#model.post(request, hangUp.signal);
      const reply = { after, status, body: '' };
      this.#replies.push(reply);
      outgoing.writeHead(status, { 'content-type': status === 200 ? 'text/event-stream' : 'application/json' });
      for await (const text of body?.pipeThrough(new TextDecoderStream()) ?? []) {
        reply.body += text;
        outgoing.write(text);
      }
      outgoing.end();
    } catch {
      // Stop was pressed, or the model server went away. The gateway sees the same break.
      outgoing.destroy();
    }
  }
}

/** A scripted reply, as a model server would send it. */
function perform({ text = '', calls = [], status }: ScriptedReply = {}): Response {
  if (status) return Response.json({ error: { message: text } }, { status });
  const deltas = [
    ...(text.match(/\s*\S+/g) ?? []).map((content) => ({ content })),
    ...calls.map(({ tool, args }, index) => ({
      tool_calls: [{ index, id: `call_${index}`, function: { name: tool, arguments: JSON.stringify(args) } }],
    })),
  ];
  const choices = [...deltas.map((delta) => ({ delta })), { delta: {}, finish_reason: 'stop' }];
  const events = [...choices.map((choice) => JSON.stringify({ choices: [choice] })), '[DONE]'];
  const stream = new ReadableStream<Uint8Array>({
    async pull(controller) {
      await sleep(SCRIPT_PACE_MS);
      controller.enqueue(Buffer.from(`data: ${events.shift() ?? ''}\n\n`));
      if (events.length === 0) controller.close();
    },
  });
  return new Response(stream);
}
