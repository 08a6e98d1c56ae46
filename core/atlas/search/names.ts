import { MANIFEST, nameShard } from '../layout';
import type { Store } from '../store';
import { compoundsOf, initialsOf, KEY_LENGTH, keyOf, shardOf, typoKeys, type Entry, type NameShard } from './gazetteer';
import { burdened, matchName, type Match, type Name, type Phrase } from './match';
import { typosBetween } from './spelling';
import { formsOf, isDirection, isDistinctive, isFiller, isNumber, wordsOf } from './words';

export interface Named {
  readonly label: string;
  readonly aliases?: readonly string[];
  readonly detail?: string;
}

/** Just enough that a place's own name beats the same name as another's alias. */
const ALIAS = { cost: 0.26, isDoubtful: false };
/** More than a name that is partly given or shortened, and less than a typo. */
const INITIALS_COST = 1.4;
const WORDS_LOOKED_UP = 3;
/** One word that is shortened or mistyped needs this many letters to stand for a place by itself. */
const CONVINCING_LENGTH = 6;

// Goes with the shard, when the store lets go of it.
const parsed = new WeakMap<Named, Name[]>();

function namesOf(named: Named): Name[] {
  const about = wordsOf(named.detail ?? '');
  const names =
    parsed.get(named) ?? [named.label, ...(named.aliases ?? [])].map((name) => ({ words: wordsOf(name), about }));
  parsed.set(named, names);
  return names;
}

/** How well the phrase fits the best of a thing's names. */
export function matchNamed(phrase: Phrase, named: Named): Match | undefined {
  return namesOf(named)
    .flatMap((name, index) => {
      const match = matchName(phrase, name);
      return match && index > 0 ? burdened(match, ALIAS) : (match ?? []);
    })
    .sort((a, b) => a.cost - b.cost)[0];
}

/** Initials with a vowel may be a word that means something else, so they are only offered. */
function matchInitials({ words }: Phrase, entry: Entry): Match | undefined {
  const [word, another] = words.filter((one) => !isFiller(one));
  if (word === undefined || another !== undefined || word !== initialsOf(entry)) return undefined;
  return { cost: INITIALS_COST, isDoubtful: /[aeiouy]/.test(word), isComplete: true, inexactWords: 1 };
}

/** Whether a phrase is one short word that is not quite a word of the name: "Mars" should not go to Marsh Hall. */
export function isFlimsy({ words }: Phrase, entry: Entry): boolean {
  const [only, another] = words.filter((word) => !isFiller(word));
  if (only === undefined || another !== undefined || only.length >= CONVINCING_LENGTH) return false;
  return (
    only !== initialsOf(entry) &&
    !namesOf(entry).some((name) => name.words.some((word) => formsOf(word).includes(only)))
  );
}

async function filedUnder<Part extends keyof NameShard>(store: Store, part: Part, keys: readonly string[]) {
  const { nameShards } = await store.read(MANIFEST);
  const shards = await store.readEach(
    keys.map((key) => shardOf(key, nameShards)),
    nameShard,
  );
  return keys.map((key) => shards.get(shardOf(key, nameShards))?.[part][key] ?? []) as NameShard[Part][string][];
}

/** Any word of a phrase leads to its name, so the most telling are enough. More than one gets round a typo. */
function wordsToLookUp({ words, town }: Phrase): readonly string[] {
  const long = words.filter((word) => isDistinctive(word) && !isNumber(word) && word.length >= KEY_LENGTH);
  const rare = long.filter((word) => !isDirection(word) && !town.includes(word));
  return ([rare, long].find((some) => some.length > 0) ?? words).slice(0, WORDS_LOOKED_UP);
}

/** `isPartial` where only the first few of many were filed under every word's key. */
async function entriesFor(store: Store, phrase: Phrase): Promise<{ entries: Entry[]; isPartial: boolean }> {
  const { crowded } = await store.read(MANIFEST);
  const isCrowded = (key: string): boolean => crowded.includes(key);
  const lookUp = async (words: readonly string[]): Promise<Entry[]> =>
    (await filedUnder(store, 'entries', [...new Set(words.map((word) => keyOf(word, isCrowded)))])).flat();

  const sought = wordsToLookUp(phrase);
  const entries = await lookUp([...sought, ...compoundsOf(phrase.words).slice(0, 1)]);
  const isKnown = (typed: string): boolean =>
    typed.length < KEY_LENGTH ||
    !isDistinctive(typed) ||
    entries.some((entry) => namesOf(entry).some((name) => name.words.some((word) => word.startsWith(typed))));
  if (!sought.some(isKnown)) {
    // A key with a typo in it leads nowhere, so look for the words that could have been meant.
    const vocabulary = (await filedUnder(store, 'words', sought.flatMap(typoKeys))).flat();
    entries.push(
      ...(await lookUp(vocabulary.filter((word) => sought.some((typed) => typosBetween(typed, word) < Infinity)))),
    );
  }
  return { entries, isPartial: sought.every((word) => isCrowded(keyOf(word, isCrowded))) };
}

/** The streets, neighbourhoods and named places that a phrase may mean, best first. */
export async function findNames(store: Store, phrase: Phrase): Promise<(Match & { readonly entry: Entry })[]> {
  const { entries, isPartial } = await entriesFor(store, phrase);
  return [...new Map(entries.map((entry) => [entry.id, entry])).values()]
    .flatMap((entry) => {
      const match = matchNamed(phrase, entry) ?? matchInitials(phrase, entry);
      return match ? { ...match, isDoubtful: match.isDoubtful || (isPartial && match.inexactWords > 0), entry } : [];
    })
    .sort((a, b) => a.cost - b.cost || a.entry.id - b.entry.id);
}
