/** How long words may wait for more. Waking the script for every token would be most of a run's CPU. */
export const GATHER_MS = 100;
/** The most that the runtime gives in one read. A read that is this full has left more behind. */
const FULL_READ_BYTES = 4096;
const DRAIN_BYTES = 8192;

/** Reads a model's stream, with rests during which the runtime collects what comes. */
export class Intake {
  readonly #body: ReadableStream<Uint8Array>;
  #reader: ReadableStreamDefaultReader<Uint8Array>;
  #isBehind = false;
  #firstRestAt?: number;
  #closed?: Promise<void>;

  constructor(body: ReadableStream<Uint8Array>) {
    this.#body = body;
    this.#reader = body.getReader();
  }

  /** Nothing once the stream has closed. */
  async read(): Promise<Uint8Array | undefined> {
    const { value } = await this.#reader.read();
    this.#isBehind = value?.length === FULL_READ_BYTES;
    return value;
  }

  /** Waits for more, but not past the stream's close. An answer that comes all at once is over before any rest. */
  async rest(): Promise<void> {
    this.#firstRestAt ??= Date.now() + GATHER_MS;
    if (this.#isBehind || Date.now() < this.#firstRestAt) return;
    this.#closed ??= this.#collect();
    await Promise.race([this.#closed, scheduler.wait(GATHER_MS)]);
  }

  cancel(): void {
    // A stream that has failed needs no cancelling.
    this.#reader.cancel().catch(() => undefined);
  }

  // A read takes one HTTP chunk however many are waiting, and `readAtLeast` would keep words back when the model pauses.
  // But a tee's branch gives all that its twin has taken meanwhile, and a pipe takes it without waking the script.
  async #collect(): Promise<void> {
    this.#reader.releaseLock();
    const [kept, twin] = this.#body.tee();
    this.#reader = kept.getReader();
    const drain = twin.pipeThrough(new IdentityTransformStream()).getReader({ mode: 'byob' });
    try {
      while (!(await drain.readAtLeast(DRAIN_BYTES, new Uint8Array(DRAIN_BYTES))).done);
    } catch {
      // The kept branch fails in the same way, and is read next.
    }
  }
}
