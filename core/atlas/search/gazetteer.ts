import type { Bounds, LonLat } from '../mercator';
import type { HouseNumber } from './house-number';
import { isDirection, isFiller, wordsOf } from './words';

/** A street, a neighbourhood or a named place. */
export interface Entry {
  /** Also its rank: the lower, the more likely it is to be meant. */
  readonly id: number;
  readonly kind: 'place' | 'street' | 'neighbourhood';
  readonly label: string;
  readonly aliases?: readonly string[];
  readonly detail?: string;
  readonly center: LonLat;
  readonly bounds?: Bounds;
  readonly parcel?: string;
  /** The street shard that lists what lies along it. */
  readonly shard?: number;
}

/**
 * Entries are filed under the first letters of their words, and a shard holds the keys that hash to it. So its name
 * tells a server's log a few bits about a query, and no more.
 */
export interface NameShard {
  readonly entries: Readonly<Record<string, readonly Entry[]>>;
  /** Words, under their {@link typoKeys}. */
  readonly words: Readonly<Record<string, readonly string[]>>;
}

export interface House extends HouseNumber {
  readonly label: string;
  readonly detail?: string;
  readonly center: LonLat;
  readonly parcel?: string;
  /** The last number, where the address is a range. */
  readonly through?: number;
}

export interface Crossing {
  readonly label: string;
  readonly center: LonLat;
  /** The ids of the streets that meet there. */
  readonly streets: readonly number[];
}

export interface Street {
  readonly houses: readonly House[];
  readonly crossings: readonly Crossing[];
}

/** By the id of each street's entry. */
export type StreetShard = Readonly<Record<number, Street>>;

/** The first few houses with each number, for a query that has no street yet. */
export type NumberShard = Readonly<Record<string, readonly Pick<House, 'label' | 'center' | 'parcel'>[]>>;

export const KEY_LENGTH = 3;

/** The shortest beginning of a word that is not crowded, so that a key has about as many entries in any town. */
export function keyOf(word: string, isCrowded: (key: string) => boolean): string {
  let length = KEY_LENGTH;
  while (length < word.length && isCrowded(word.slice(0, length))) length++;
  return word.slice(0, length);
}

/** The first four letters, less each in turn. A word and its misspelling share one of these, wherever the slip is. */
export function typoKeys(word: string): string[] {
  const start = word.slice(0, KEY_LENGTH + 1);
  if (start.length <= KEY_LENGTH) return [start];
  return [...new Set(Array.from(start, (_, index) => start.slice(0, index) + start.slice(index + 1)))];
}

/** A short word or a direction with the next one, as they are also written: "Mc Kay", "North Point". */
export function compoundsOf(words: readonly string[]): string[] {
  return words.slice(1).flatMap((word, index) => {
    const before = words[index] ?? '';
    return (before.length < KEY_LENGTH || isDirection(before)) && !/\d/.test(before + word) ? before + word : [];
  });
}

/** What a place with a long name also goes by: "dpw" for the Department of Public Works. */
export function initialsOf({ kind, label }: Pick<Entry, 'kind' | 'label'>): string | undefined {
  const letters = wordsOf(label).flatMap((word) => (isFiller(word) ? [] : word.charAt(0)));
  return kind === 'place' && letters.length >= KEY_LENGTH ? letters.join('') : undefined;
}

export function shardOf(key: string, shards: number): number {
  return Array.from(key).reduce((hash, letter) => (hash * 131 + letter.charCodeAt(0)) % 1_000_003, 0) % shards;
}
