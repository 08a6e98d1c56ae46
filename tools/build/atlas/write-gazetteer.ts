import { streetShard, type Manifest } from '#core/atlas/layout';
import { areWithin, labelKey, SAME_PLACE_M } from '#core/atlas/search/candidate';
import { shardOf, type Entry, type Street } from '#core/atlas/search/gazetteer';
import { wordsOf } from '#core/atlas/search/words';
import type { Town } from '../town';
import { extentOf, Streets, withRange, type GatheredStreet } from './gather-streets';
import type { Located } from './locate';
import { SHARD_BYTES, type Put } from './put';
import { writeExtents } from './write-extents';
import { writeNames } from './write-names';
import { writeNumbers } from './write-numbers';

/** Towns list a library as a library, a public building and a polling place. The first listing stands for all. */
function withoutRepeats(places: readonly Located[]): Located[] {
  return [...Map.groupBy(places, labelKey).values()].flatMap((namesakes) => {
    const kept: Located[] = [];
    for (const place of namesakes) {
      const at = kept.findIndex((other) => areWithin(SAME_PLACE_M, place, other));
      const first = kept[at];
      if (!first) kept.push(place);
      else if (place.aliases)
        kept[at] = { ...first, aliases: [...new Set([...(first.aliases ?? []), ...place.aliases])] };
    }
    return kept;
  });
}

/** The words that end a good part of the mailing addresses, and so are the town's own. */
function localityOf({ parcels }: Town): string[] {
  const lastLines = parcels.flatMap(({ recipients }) => recipients[0]?.lines.slice(1).slice(-1) ?? []);
  const uses = Map.groupBy(lastLines.flatMap(wordsOf), (word) => word);
  return [...uses].flatMap(([word, { length }]) => (length > lastLines.length / 4 ? word : []));
}

/** Fills shards with streets in an order that says nothing of their names, and returns the shard of each. */
function writeStreets(put: Put, streets: readonly GatheredStreet[], firstId: number): Map<GatheredStreet, number> {
  const ids = new Map(streets.map((street, index) => [street, firstId + index]));
  const shuffled = [...ids].sort(([a], [b]) => shardOf(a.label, 1009) - shardOf(b.label, 1009));
  const shards: Record<number, Street>[] = [];
  const shardOfStreet = new Map<GatheredStreet, number>();
  let room = 0;
  for (const [street, id] of shuffled) {
    const crossings = street.crossings.map(({ place: { label, center }, streets: meeting }) => ({
      label,
      center,
      streets: meeting.flatMap((other) => ids.get(other) ?? []),
    }));
    const content = { houses: street.houses.map((house) => withRange(house, street.houses)), crossings };
    const bytes = JSON.stringify(content).length;
    if (bytes > room) {
      shards.push({});
      room = SHARD_BYTES;
    }
    room -= bytes;
    Object.assign(shards.at(-1) ?? {}, { [id]: content });
    shardOfStreet.set(street, shards.length - 1);
  }
  shards.forEach((content, index) => put(streetShard(index), content));
  return shardOfStreet;
}

/** Writes all that search reads. */
export function writeGazetteer(
  put: Put,
  town: Town,
  places: readonly Located[],
): Pick<Manifest, 'nameShards' | 'numberShards' | 'crowded' | 'locality'> {
  const named = places.filter(({ label }) => wordsOf(label).length > 0);
  const {
    street = [],
    address = [],
    intersection = [],
    place = [],
    neighbourhood = [],
  } = Object.groupBy(named, ({ kind }) => kind);
  const streets = new Streets();
  for (const piece of street) streets.addPiece(piece);
  // An address on a parcel goes first, and so stands for the same address placed by estimate.
  const unnumbered = address
    .toSorted((a, b) => Number(!a.parcel) - Number(!b.parcel))
    .filter((house) => !streets.addAddress(house));
  const unjoined = intersection.filter((crossing) => !streets.addCrossing(crossing));

  const size = ({ houses, crossings }: GatheredStreet): number => houses.length + crossings.length;
  const ranked = streets.all.sort((a, b) => size(b) - size(a));
  const { name, home, bounds } = town.catalogue;
  const areas = withoutRepeats([{ kind: 'neighbourhood', label: name, center: home.center, bounds }, ...neighbourhood]);
  const landmarks = withoutRepeats([...place, ...unnumbered, ...unjoined]);
  writeExtents(put, ranked, [...areas, ...landmarks]);
  const shards = writeStreets(put, ranked, areas.length);
  const entries: Omit<Entry, 'id'>[] = [
    ...areas.map(({ geometry, ...area }) => ({ ...area, kind: 'neighbourhood' as const })),
    ...ranked.map((one) => ({
      kind: 'street' as const,
      label: one.label,
      aliases: one.aliases.size > 0 ? [...one.aliases] : undefined,
      ...extentOf(one),
      shard: shards.get(one),
    })),
    ...landmarks.map(({ geometry, ...one }) => ({ ...one, kind: 'place' as const })),
  ];
  return {
    ...writeNames(
      put,
      entries.map((entry, id) => ({ id, ...entry })),
    ),
    numberShards: writeNumbers(put, ranked),
    locality: localityOf(town),
  };
}
