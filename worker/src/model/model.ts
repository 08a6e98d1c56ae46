import { LRUCache } from 'lru-cache';
import type { Prompt } from '#core/assistant/prompt/prompt';
import type { Fault } from '#core/operator/diagnosis';
import type { ModelSettings } from '#core/operator/settings';
import { diagnose, ModelFault } from './fault';
import { anthropic } from './providers/anthropic';
import { openai } from './providers/openai';
import type { Provider } from './providers/provider';
import { responses } from './providers/responses';
import { readStream } from './read-stream';
import type { Reply } from './reply';

const PROVIDERS = { openai, anthropic, responses };
const HEALTH_MAX_AGE_MS = 5000;
const PROBE_TIMEOUT_MS = 4000;
const ERROR_BODY_BYTES = 8192;
/** These may be one request's own doing, so they say nothing of the model's health. */
const PASSING_FAULTS: readonly Fault[] = [
  'context-too-small',
  'request-rejected',
  'broken-stream',
  'server-error',
  'timeout',
];

/** Not every server lists its models, and one that says so is up. */
const NO_SUCH_ROUTE = [400, 404, 405, 501];

/** How llama.cpp, vLLM and Ollama sign their lists of models. Each keeps a prompt's prefix, and bills nothing. */
const SELF_HOSTED = /"owned_by":\s*"(?:llamacpp|vllm|library)"/;
/** Ollama unloads a model after five idle minutes. */
const STAYS_WARM_MS = 5 * 60_000;

const encoder = new TextEncoder();

export interface ModelRequest {
  readonly body: Uint8Array;
  /** The size of the instructions and tools, and that of the conversation. */
  readonly prefixBytes: number;
  readonly messageBytes: number;
  readonly maxOutputTokens: number;
}

/** The way to the configured model, and what is known of its health. */
export class Model {
  /** As its last answer did. Some chat templates open `<think>` themselves, so that nothing marks the first thoughts. */
  beginsInThought = false;

  readonly #provider: Provider;
  readonly #vpc?: Fetcher;
  readonly #headers: Record<string, string>;
  readonly #heads = new LRUCache<Prompt['system' | 'tools'], Uint8Array>({ max: 8 });
  /** llama.cpp closes each stream's connection after promising to keep it, and never reads a request sent on it. */
  #dropsConnections = false;
  #health?: { readonly at: number; readonly fault: Promise<Fault | undefined> };
  #isSelfHosted = false;
  #calledAt = -Infinity;
  #warmingUntil = 0;

  constructor(
    readonly settings: ModelSettings,
    vpc: Fetcher | undefined,
  ) {
    const { provider, key, access } = settings;
    this.#provider = PROVIDERS[provider];
    this.#vpc = vpc;
    this.#headers = {
      ...this.#provider.headers(key),
      ...(access && { 'cf-access-client-id': access.id, 'cf-access-client-secret': access.secret }),
    };
  }

  /** Each prefix is serialized once. */
  write(prompt: Prompt, maxOutputTokens: number): ModelRequest {
    const prefixKey = prompt.tools.length > 0 ? prompt.tools : prompt.system;
    let head = this.#heads.get(prefixKey);
    if (!head) this.#heads.set(prefixKey, (head = encoder.encode(this.#provider.head(prompt))));
    const chosen = Object.entries({
      model: this.settings.name,
      ...this.#provider.defaults(prompt),
      ...this.settings.options,
    });
    const fields = {
      ...Object.fromEntries(chosen.filter(([, value]: [string, unknown]) => value !== null)),
      ...this.#provider.required(maxOutputTokens),
    };
    const messages = encoder.encode(JSON.stringify(this.#provider.messages(prompt)).slice('['.length));
    const tail = encoder.encode(`,${JSON.stringify(fields).slice('{'.length)}`);

    const body = new Uint8Array(head.length + messages.length + tail.length);
    body.set(head);
    body.set(messages, head.length);
    body.set(tail, head.length + messages.length);
    return { body, prefixBytes: head.length, messageBytes: messages.length, maxOutputTokens };
  }

  /** Resolves once the model has begun to answer. Until then it has served nothing. */
  async call({ body }: ModelRequest, signal: AbortSignal): Promise<ReadableStream<Uint8Array>> {
    const headers = { ...this.#headers, 'content-type': 'application/json', accept: 'text/event-stream' };
    this.#calledAt = Date.now();
    const response = await this.#fetch(this.#provider.path, { method: 'POST', headers, body, signal });
    if (response.ok && response.body && !/html|application\/json/.test(response.headers.get('content-type') ?? '')) {
      return response.body as ReadableStream<Uint8Array>;
    }
    throw new ModelFault(diagnose(response, await beginningOf(response)));
  }

  read(stream: ReadableStream<Uint8Array>, reply: Reply, onRead: () => void): Promise<void> {
    return readStream(stream, this.#provider, reply, onRead);
  }

  get isWarming(): boolean {
    return Date.now() < this.#warmingUntil;
  }

  /** False unless a probe has shown a server that is worth warming, and it has lately been idle. */
  beginWarming(forMs: number): boolean {
    const now = Date.now();
    if (!this.#isSelfHosted || now - this.#calledAt < STAYS_WARM_MS) return false;
    this.#calledAt = now;
    this.#warmingUntil = now + forMs;
    return true;
  }

  endWarming(): void {
    this.#warmingUntil = 0;
  }

  /** A real call is better evidence than a probe, and saves one. */
  observe(fault: Fault | undefined): void {
    if (!fault || !PASSING_FAULTS.includes(fault)) this.#health = { at: Date.now(), fault: Promise.resolve(fault) };
  }

  /** Other requests share a probe in flight, so the request that starts one must keep it alive. */
  health(maxAgeMs = HEALTH_MAX_AGE_MS): Promise<Fault | undefined> {
    if (!this.#health || Date.now() - this.#health.at >= maxAgeMs)
      this.#health = { at: Date.now(), fault: this.probe() };
    return this.#health.fault;
  }

  async probe(): Promise<Fault | undefined> {
    const signal = AbortSignal.timeout(PROBE_TIMEOUT_MS);
    try {
      const response = await this.#fetch('/models', { headers: this.#headers, signal });
      const body = await beginningOf(response);
      const listed = response.ok && !response.headers.get('content-type')?.includes('html');
      this.#isSelfHosted = listed && this.#provider === openai && SELF_HOSTED.test(body);
      return listed || NO_SUCH_ROUTE.includes(response.status) ? undefined : diagnose(response, body);
    } catch (error) {
      if (error instanceof ModelFault) return signal.aborted ? 'timeout' : error.fault;
      throw error;
    }
  }

  async #fetch(path: string, init: RequestInit): Promise<Response> {
    // Followed, a redirect would carry the secrets to a login page and come back as a 200.
    const request = [`${this.settings.url}${path}`, { ...init, redirect: 'manual' }] as const;
    const send = (): Promise<Response> => (this.#vpc ? this.#vpc.fetch(...request) : fetch(...request));
    try {
      // No other server is asked twice, since it may have served the first request.
      const response = await (this.#dropsConnections ? send().catch(send) : send());
      this.#dropsConnections = response.headers.get('server') === 'llama.cpp';
      return response;
    } catch {
      // No connection, or the caller's signal, which the caller looks at.
      throw new ModelFault(this.#vpc ? 'vpc-unreachable' : 'unreachable');
    }
  }
}

/** Enough of a body to diagnose it by, however long it is. */
async function beginningOf({ body }: Response): Promise<string> {
  const decoder = new TextDecoder();
  let text = '';
  try {
    for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
      text += decoder.decode(chunk, { stream: true });
      if (text.length >= ERROR_BODY_BYTES) break;
    }
  } catch {
    // Cut short: the status and what came still tell most.
  }
  return text;
}
