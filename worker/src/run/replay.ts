import type { HistoryEntry } from '#core/assistant/protocol';
import { recordedReply, type Replay } from '#core/assistant/replay';
import { diagnose, ModelFault } from '../model/fault';
import { openai } from '../model/providers/openai';
import { readStream } from '../model/read-stream';
import { Reply, type Answer } from '../model/reply';
import { conclude, openStream } from './hear';
import type { Scope } from './scope';

/** About a small model's pace. */
const PACE_MS = 25;
const NOTHING_MORE: Answer = { text: '', proposals: [], final: true, malformed: false };

/** Plays a model's recorded bytes through the same reader and guards as a live call. It costs nothing and needs no slot. */
export async function hearReplay(
  scope: Scope,
  replays: readonly Replay[],
  history: readonly HistoryEntry[],
): Promise<Answer> {
  const { events, gateway } = scope;
  const recorded = recordedReply(replays, history);
  if (!recorded) return NOTHING_MORE;
  openStream(scope);
  events.custom('answering', { by: 'replay' });
  if (recorded.status !== 200)
    throw new ModelFault(diagnose(new Response(null, { status: recorded.status }), recorded.body));

  const reply = new Reply(gateway.limits.MODEL_MAX_OUTPUT_TOKENS);
  await readStream(paced(recorded.body, events.signal), openai, reply, () => events.say(reply.takeText()));
  events.signal.throwIfAborted();
  if (reply.brokeOff) throw new ModelFault('broken-stream');
  return conclude(scope, reply);
}

function paced(body: string, signal: AbortSignal): ReadableStream<Uint8Array> {
  const events = body.split(/(?<=\n\n)/);
  return new ReadableStream({
    // So that one read takes all that came while the reader rested, as from the network.
    type: 'bytes',
    autoAllocateChunkSize: 4096,
    async pull(stream) {
      await scheduler.wait(PACE_MS);
      const event = events.shift();
      if (event === undefined || signal.aborted) stream.close();
      else stream.enqueue(new TextEncoder().encode(event));
    },
  });
}
