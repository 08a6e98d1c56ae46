import type { Shard } from '#core/atlas/layout';

/** Small enough that a question loads little more than it needs. */
export const SHARD_BYTES = 32_000;

/** Adds a shard to the build. */
export type Put = <Content>(shard: Shard<Content>, content: NoInfer<Content>) => void;

export function chunks<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

export const round = (value: number, decimals: number): number => Math.round(value * 10 ** decimals) / 10 ** decimals;
