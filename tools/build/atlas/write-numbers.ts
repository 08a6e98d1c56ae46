import { numberShard } from '#core/atlas/layout';
import { shardOf } from '#core/atlas/search/gazetteer';
import type { GatheredStreet } from './gather-streets';
import { SHARD_BYTES, type Put } from './put';

const FIRST_FEW = 6;

/** Files houses under their number alone, those on the first streets first. Returns how many shards that took. */
export function writeNumbers(put: Put, streets: readonly GatheredStreet[]): number {
  const plain = streets.flatMap(({ houses }) => houses.filter(({ suffix }) => suffix === undefined));
  const rows = [...Map.groupBy(plain, ({ number }) => String(number))].map(
    ([number, houses]) =>
      [number, houses.slice(0, FIRST_FEW).map(({ label, center, parcel }) => ({ label, center, parcel }))] as const,
  );
  const shards = Math.ceil(JSON.stringify(rows).length / SHARD_BYTES);
  const byShard = Map.groupBy(rows, ([number]) => shardOf(number, shards));
  for (let index = 0; index < shards; index++) put(numberShard(index), Object.fromEntries(byShard.get(index) ?? []));
  return shards;
}
