import type { ErrorName } from '#core/assistant/protocol';
import type { Day } from '#core/operator/api';

export type Counter =
  | 'requests'
  | 'modelCalls'
  | `turns:${keyof Day['turns']}`
  | `errors:${ErrorName}`
  | `commands:${string}`
  | `approvals:${keyof Day['approvals']}`
  | `cards:${keyof Day['cards']}`
  | `latency:${number}`;

export type Counts = Partial<Record<Counter, number>>;

export function addCounts(total: Counts, more: Counts): void {
  for (const [counter, amount] of Object.entries(more) as [Counter, number][])
    total[counter] = (total[counter] ?? 0) + amount;
}

export class Tally {
  #counts: Counts = {};

  get isEmpty(): boolean {
    return Object.keys(this.#counts).length === 0;
  }

  add(counter: Counter, amount = 1): void {
    if (amount > 0) this.#counts[counter] = (this.#counts[counter] ?? 0) + amount;
  }

  /** In steps of about a fifth, from 10 ms. */
  addLatency(ms: number): void {
    this.add(`latency:${Math.round(2 ** (Math.ceil(4 * Math.log2(Math.max(ms, 10))) / 4))}`);
  }

  drain(): Counts {
    const counts = this.#counts;
    this.#counts = {};
    return counts;
  }
}

export function describeCounts(counts: Counts): Omit<Day, 'day' | 'cost' | 'inputTokens' | 'outputTokens'> {
  const group = (name: string): Record<string, number> =>
    Object.fromEntries(
      Object.entries(counts).flatMap(([counter, amount = 0]) =>
        counter.startsWith(`${name}:`) ? [[counter.slice(name.length + 1), amount]] : [],
      ),
    );
  // Whole-number keys come in ascending order.
  const latencies = Object.entries(group('latency'));
  const calls = latencies.reduce((sum, [, amount]) => sum + amount, 0);
  const quantile = (share: number): number => {
    let seen = 0;
    return Number(latencies.find(([, amount]) => (seen += amount) >= share * calls)?.[0]);
  };
  return {
    requests: counts.requests ?? 0,
    modelCalls: counts.modelCalls ?? 0,
    turns: group('turns'),
    latencyMs: calls > 0 ? { median: quantile(0.5), p95: quantile(0.95) } : null,
    errors: group('errors'),
    commands: group('commands'),
    approvals: group('approvals'),
    cards: group('cards'),
  };
}
