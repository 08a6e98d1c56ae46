import { createParser } from 'eventsource-parser';
import { ModelFault } from './fault';
import { Intake } from './intake';
import { streamError, type Provider } from './providers/provider';
import type { Reply } from './reply';

const MAX_EVENT_CHARACTERS = 1_000_000;
/** Reading on to the end lets the connection serve the next call, but a server that keeps it open is not waited for. */
const LINGER_MS = 100;

/** Feeds a model's event stream into the reply, and calls `onRead` after each chunk from the network. */
export async function readStream(
  body: ReadableStream<Uint8Array>,
  provider: Provider,
  reply: Reply,
  onRead: () => void,
): Promise<void> {
  const intake = new Intake(body);
  const decoder = new TextDecoder();
  const parser = createParser({
    maxBufferSize: MAX_EVENT_CHARACTERS,
    onEvent({ data }) {
      if (data !== '' && !reply.ended && !reply.overran) provider.read(data, reply);
    },
    onError({ type, field, value = '' }) {
      if (type === 'max-buffer-size-exceeded') throw new ModelFault('broken-stream');
      // Older versions of llama.cpp report an error in a field of this name.
      if (field === 'error') throw streamError(value);
    },
  });
  const leave = (): void => {
    reply.lingered = true;
    intake.cancel();
  };
  let linger: ReturnType<typeof setTimeout> | undefined;
  try {
    for (let chunk = await intake.read(); chunk; chunk = await intake.read()) {
      parser.feed(decoder.decode(chunk, { stream: true }));
      onRead();
      if (reply.overran) return;
      if (reply.ended) linger ??= setTimeout(leave, LINGER_MS);
      else if (reply.hasSpoken) await intake.rest();
    }
    // A server may close without the blank line that ends its last event.
    parser.feed('\n\n');
  } catch (error) {
    // The connection broke, was aborted or was cancelled above. After the last event, that loses nothing.
    if (!reply.ended) throw error instanceof ModelFault ? error : new ModelFault('broken-stream');
  } finally {
    if (linger) clearTimeout(linger);
    intake.cancel();
  }
}
