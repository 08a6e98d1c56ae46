import { nameShard, type Manifest } from '#core/atlas/layout';
import {
  compoundsOf,
  initialsOf,
  KEY_LENGTH,
  keyOf,
  shardOf,
  typoKeys,
  type Entry,
} from '#core/atlas/search/gazetteer';
import { formsOf, isDistinctive, isType, wordsOf } from '#core/atlas/search/words';
import { SHARD_BYTES, type Put } from './put';

/** How many entries a query gets that says little: one or two letters, or "park". */
const FIRST_FEW = 12;
const CROWD = 60;

function listIn<Item>(lists: Map<string, Set<Item>>, key: string): Set<Item> {
  const list = lists.get(key) ?? new Set();
  lists.set(key, list);
  return list;
}

/** The entries that each word has to find, and those that it is only a common word of. */
function byWord(entries: readonly Entry[]): Record<'telling' | 'compound' | 'common', Map<string, Set<Entry>>> {
  const lists: ReturnType<typeof byWord> = { telling: new Map(), compound: new Map(), common: new Map() };
  for (const entry of entries) {
    const initials = initialsOf(entry);
    if (initials) listIn(lists.compound, initials).add(entry);
    for (const words of [entry.label, ...(entry.aliases ?? [])].map(wordsOf)) {
      // "Park St" has only common words, so it has to be found by them.
      const telling = words.some(isDistinctive) ? words.filter(isDistinctive) : words;
      const common = entry.kind === 'street' ? [] : words.filter(isType);
      for (const word of telling.flatMap(formsOf)) listIn(lists.telling, word).add(entry);
      for (const word of compoundsOf(words)) listIn(lists.compound, word).add(entry);
      for (const word of common.flatMap(formsOf)) listIn(lists.common, word).add(entry);
    }
  }
  return lists;
}

/** A longer key is no help where one word has most of the entries, so that word's are not counted. */
function crowdedKeys(words: readonly (readonly [string, ReadonlySet<Entry>])[], length = KEY_LENGTH): string[] {
  const longEnough = words.filter(([word]) => word.length >= length);
  return [...Map.groupBy(longEnough, ([word]) => word.slice(0, length))].flatMap(([key, group]) => {
    const others = group
      .map(([, { size }]) => size)
      .sort((a, b) => b - a)
      .slice(1);
    return others.reduce((a, b) => a + b, 0) > CROWD ? [key, ...crowdedKeys(group, length + 1)] : [];
  });
}

/** Files the entries under the beginnings of their words. */
export function writeNames(put: Put, entries: readonly Entry[]): Pick<Manifest, 'nameShards' | 'crowded'> {
  const { telling, compound, common } = byWord(entries);
  const crowded = new Set(crowdedKeys([...telling, ...compound]));
  const keyFor = (word: string): string => keyOf(word, (key) => crowded.has(key));
  const filed = new Map<string, Set<Entry>>();
  const hinted = new Map<string, Set<Entry>>();
  const vocabulary = new Map<string, Set<string>>();
  const file = (lists: typeof filed, key: string, some: Iterable<Entry>): void => {
    for (const entry of some) listIn(lists, key).add(entry);
  };
  for (const [word, some] of [...telling, ...compound]) file(filed, keyFor(word), some);
  for (const [word, some] of common) file(hinted, keyFor(word), some);
  for (const [word, some] of telling) {
    for (let length = 1; length < keyFor(word).length; length++) file(hinted, word.slice(0, length), some);
    for (const key of typoKeys(word)) listIn(vocabulary, key).add(word);
  }
  for (const [key, some] of hinted) file(filed, key, [...some].sort((a, b) => a.id - b.id).slice(0, FIRST_FEW));

  const asRows = <Item>(lists: Map<string, Set<Item>>) => [...lists].map(([key, list]) => [key, [...list]] as const);
  const [entryRows, wordRows] = [asRows(filed), asRows(vocabulary)];
  const shards = Math.ceil(JSON.stringify([entryRows, wordRows]).length / SHARD_BYTES);
  const byShard = <Row extends readonly [string, unknown]>(rows: Row[]) =>
    Map.groupBy(rows, ([key]) => shardOf(key, shards));
  const [entryShards, wordShards] = [byShard(entryRows), byShard(wordRows)];
  for (let index = 0; index < shards; index++) {
    put(nameShard(index), {
      entries: Object.fromEntries(entryShards.get(index) ?? []),
      words: Object.fromEntries(wordShards.get(index) ?? []),
    });
  }
  return { nameShards: shards, crowded: [...crowded] };
}
