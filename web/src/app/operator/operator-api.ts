import { computed, inject, Injectable, linkedSignal, resource, signal, type Signal } from '@angular/core';
import type { Refusal } from '#core/assistant/protocol';
import { CONSOLE_HEADER, type Session } from '#core/operator/api';

export const OPERATOR_API = '/api/operator';

export type Answer<Value> = { readonly ok: true; readonly value: Value } | ({ readonly ok: false } & Refusal);

type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

const UNREACHABLE: Refusal = {
  error: 'unavailable',
  message: 'The portal did not answer. Check your connection, or reload the page.',
};

/** The console's way to the gateway, and who is signed in. */
@Injectable({ providedIn: 'root' })
export class OperatorApi {
  readonly #session = signal<Answer<Session> | undefined>(undefined);
  readonly #revision = signal(0);

  /** Unknown until the gateway has been asked. */
  readonly session = this.#session.asReadonly();
  /** Goes up whenever what is on show may be out of date. */
  readonly revision = this.#revision.asReadonly();

  async checkSession(): Promise<void> {
    this.#session.set(await this.ask<Session>('GET', '/session'));
  }

  async signIn(token: string): Promise<Answer<Session>> {
    const answer = await this.ask<Session>('POST', '/session', { token });
    if (answer.ok) this.#session.set(answer);
    return answer;
  }

  async signOut(): Promise<Answer<void>> {
    const answer = await this.ask<undefined>('DELETE', '/session');
    if (answer.ok) await this.checkSession();
    return answer;
  }

  /** Every change is followed by a fresh look, even a failed one: it may have arrived although its answer did not. */
  async change<Value>(method: Method, path: string, body?: object): Promise<Answer<Value>> {
    const answer = await this.ask<Value>(method, path, body);
    this.refresh();
    return answer;
  }

  refresh(): void {
    this.#revision.update((revision) => revision + 1);
  }

  async ask<Value>(method: Method, path: string, body?: object): Promise<Answer<Value>> {
    try {
      const response = await fetch(OPERATOR_API + path, {
        method,
        headers: { [CONSOLE_HEADER]: '1', ...(body && { 'content-type': 'application/json' }) },
        body: JSON.stringify(body),
      });
      const content: unknown = response.status === 204 ? undefined : await response.json();
      if (response.ok) return { ok: true, value: content as Value };
      const refusal = { ok: false, ...(content as Refusal) } as const;
      if (response.status === 401) this.#session.set(refusal);
      return refusal;
    } catch {
      // The network failed, or something in front of the Worker answered with a page of its own.
      return { ok: false, ...UNREACHABLE };
    }
  }
}

export interface Live<Value> {
  /** The last that was read. It stays on show while a newer one loads, or fails to. */
  readonly value: Signal<Value | undefined>;
  readonly problem: Signal<string | undefined>;
}

/** Keeps something from the gateway up to date. Call it where a component injects. */
export function live<Value>(read: (api: OperatorApi) => Promise<Answer<Value>>): Live<Value> {
  const api = inject(OperatorApi);
  const latest = resource({ params: api.revision, loader: () => read(api) });
  const answer = linkedSignal<Answer<Value> | undefined, Answer<Value> | undefined>({
    source: latest.value,
    computation: (now, previous) => now ?? previous?.value,
  });
  return {
    value: linkedSignal<Answer<Value> | undefined, Value | undefined>({
      source: answer,
      computation: (now, previous) => (now?.ok ? now.value : previous?.value),
    }),
    problem: computed(() => problemOf(answer())),
  };
}

export function problemOf(answer: Answer<unknown> | undefined): string | undefined {
  return answer?.ok === false ? answer.message : undefined;
}
