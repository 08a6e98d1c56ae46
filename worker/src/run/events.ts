import { EventType, type AGUIEvent, type RunFinishedOutcome, type TokenUsage } from '@ag-ui/core';
import { EventEncoder } from '@ag-ui/encoder';
import type { Activities, Call, CustomEvents, Notice } from '#core/assistant/protocol';
import { GATHER_MS } from '../model/intake';
import { refusalResponse, type Refused } from '../refused';
import { NOTICES, Stopped } from './notices';

const HEARTBEAT_MS = 1000;
const HEADERS = { 'content-type': 'text/event-stream', 'cache-control': 'no-store, no-transform' };

// Never given the Accept header: for `*/*` it would promise protobuf, and still write SSE.
const events = new EventEncoder();
const encoder = new TextEncoder();

/**
 * One run's AG-UI events. Until `open`, a failure can still be an HTTP status, and a run that ends before it is one
 * plain body. It ends with exactly one terminal event.
 */
export class EventStream {
  readonly #ids: { readonly threadId: string; readonly runId: string };
  readonly #response = Promise.withResolvers<Response>();
  readonly #abort = new AbortController();
  #writer?: WritableStreamDefaultWriter<Uint8Array>;
  #heartbeat?: ReturnType<typeof setInterval>;
  #gathering?: ReturnType<typeof setTimeout>;
  #unsent = '';
  #unsentText = '';
  #messageId = crypto.randomUUID();
  #speaking = false;
  #spokeAt = 0;

  constructor(threadId: string, runId: string, request: AbortSignal) {
    this.#ids = { threadId, runId };
    this.#add({ type: EventType.RUN_STARTED, ...this.#ids, protocolVersion: '1.0' });
    // Passed straight to `fetch`, the request's own signal would not abort it.
    request.addEventListener('abort', () => this.stop(new Stopped()));
  }

  get response(): Promise<Response> {
    return this.#response.promise;
  }

  /** Aborted when the visitor has gone, or on `stop`. Its reason is what ends the run. */
  get signal(): AbortSignal {
    return this.#abort.signal;
  }

  stop(reason: Refused | Stopped): void {
    this.#abort.abort(reason);
  }

  /** Starts the stream. A disconnect is noticed only on a write, so there is one every second. */
  open(onHeartbeat: () => void): void {
    if (this.#writer) return;
    const { readable, writable } = new IdentityTransformStream();
    this.#writer = writable.getWriter();
    this.#heartbeat = setInterval(() => {
      this.#unsent += ': ping\n\n';
      this.#flush();
      onHeartbeat();
    }, HEARTBEAT_MS);
    this.#response.resolve(new Response(readable, { headers: HEADERS }));
    this.#flushSoon();
  }

  /** The first words go at once, and so do those that follow a pause. Others wait to share a write. */
  say(delta: string): void {
    if (delta === '') return;
    const first = !this.#speaking;
    if (first) {
      this.#messageId = crypto.randomUUID();
      this.#add({ type: EventType.TEXT_MESSAGE_START, messageId: this.#messageId, role: 'assistant' });
      this.#speaking = true;
    }
    this.#unsentText += delta;
    const now = Date.now();
    if (first || now - this.#spokeAt >= GATHER_MS) this.#flush();
    else this.#flushSoon();
    this.#spokeAt = now;
  }

  endMessage(): void {
    if (!this.#speaking) return;
    this.#add({ type: EventType.TEXT_MESSAGE_END, messageId: this.#messageId });
    this.#speaking = false;
  }

  /** AG-UI cannot take words back, so a client that does not know this event keeps them, as a message apart. */
  withdrawMessage(): void {
    this.#unsentText = '';
    this.endMessage();
    this.custom('withdrawn', { messageId: this.#messageId });
    this.#messageId = crypto.randomUUID();
  }

  call({ id: toolCallId, tool, args }: Call & { readonly id: string }): void {
    this.#add({ type: EventType.TOOL_CALL_START, toolCallId, toolCallName: tool, parentMessageId: this.#messageId });
    this.#add({ type: EventType.TOOL_CALL_ARGS, toolCallId, delta: JSON.stringify(args) });
    this.#add({ type: EventType.TOOL_CALL_END, toolCallId });
  }

  custom<Name extends keyof CustomEvents>(name: Name, value: CustomEvents[Name]): void {
    this.#add({ type: EventType.CUSTOM, name, value });
    this.#flushSoon();
  }

  activity<Type extends keyof Activities>(activityType: Type, content: Activities[Type]): void {
    this.#add({ type: EventType.ACTIVITY_SNAPSHOT, messageId: crypto.randomUUID(), activityType, content });
    this.#flushSoon();
  }

  notice(code: Notice): void {
    this.activity('notice', { code, message: NOTICES[code] });
  }

  finish(snapshot: object, outcome: RunFinishedOutcome, usage: TokenUsage[] | undefined): void {
    this.#add({ type: EventType.STATE_SNAPSHOT, snapshot });
    this.#end({ type: EventType.RUN_FINISHED, ...this.#ids, outcome, usage });
  }

  fail({ refusal, status }: Refused): void {
    if (!this.#writer) {
      this.#response.resolve(refusalResponse(refusal, status));
      return;
    }
    const { error: code, message, ...metadata } = refusal;
    this.endMessage();
    this.#end({ type: EventType.RUN_ERROR, code, message, metadata });
  }

  #end(terminal: AGUIEvent): void {
    this.#add(terminal);
    if (!this.#writer) {
      this.#response.resolve(new Response(this.#unsent, { headers: HEADERS }));
      return;
    }
    if (this.#heartbeat) clearInterval(this.#heartbeat);
    this.#flush();
    // The visitor may have gone already.
    this.#writer.close().catch(() => undefined);
  }

  #add(event: AGUIEvent): void {
    this.#gatherText();
    this.#unsent += events.encode(event);
  }

  #gatherText(): void {
    if (this.#unsentText === '') return;
    this.#unsent += events.encode({
      type: EventType.TEXT_MESSAGE_CONTENT,
      messageId: this.#messageId,
      delta: this.#unsentText,
    });
    this.#unsentText = '';
  }

  #flushSoon(): void {
    if (this.#writer) this.#gathering ??= setTimeout(() => this.#flush(), GATHER_MS);
  }

  // Writes are not awaited: the limit on output bounds what a slow reader can leave waiting.
  #flush(): void {
    if (this.#gathering) clearTimeout(this.#gathering);
    this.#gathering = undefined;
    this.#gatherText();
    this.#writer?.write(encoder.encode(this.#unsent)).catch(() => this.stop(new Stopped()));
    this.#unsent = '';
  }
}
