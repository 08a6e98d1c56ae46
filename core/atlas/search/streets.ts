import { MANIFEST, numberShard, streetShard } from '../layout';
import type { Store } from '../store';
import { spotOf, type Candidate } from './candidate';
import { shardOf, type Entry, type House, type Street } from './gazetteer';
import { addressReadings, type HouseNumber } from './house-number';
import { housesAt, housesNear } from './houses';
import { burdened, contenders, isSure, type Match, type Phrase } from './match';
import { findNames } from './names';
import { CONNECTORS, isFiller, isType } from './words';

type StreetMatch = Match & { readonly entry: Entry };

const SUGGESTED_STREETS = 6;
const NO_SUCH_HOUSE = { cost: 0.8, isDoubtful: true };
const OTHER_HOUSE = { cost: 0.9, isDoubtful: true };
const NO_STREET_YET = { cost: 0.9, isDoubtful: true, isComplete: false, inexactWords: 1 };
const CORNER_WORDS = ['corner', 'intersection', 'angle', 'coin', 'carrefour', 'esquina', 'cruce', 'interseccion'];
const LONGEST_UNJOINED_PAIR = 6;

/**
 * The street is settled before the house: when Elm St has no number 12, the one on Elmwood St is only a suggestion.
 */
async function findStreets(store: Store, phrase: Phrase): Promise<StreetMatch[]> {
  const streets = (await findNames(store, phrase)).filter(({ entry }) => entry.kind === 'street');
  const likely = new Set(contenders(streets));
  return streets.map((street) => (likely.has(street) ? street : burdened(street, { cost: 1, isDoubtful: true })));
}

async function open(store: Store, matches: readonly StreetMatch[]): Promise<(StreetMatch & Street)[]> {
  // Every street that could be acted on is opened, or one of them might pass for the only one.
  const opened = matches.filter((match, index) => isSure(match) || index < SUGGESTED_STREETS);
  const shards = await store.readEach(
    opened.flatMap(({ entry }) => entry.shard ?? []),
    streetShard,
  );
  return opened.map((match) => {
    const street = shards.get(match.entry.shard ?? -1)?.[match.entry.id];
    return { ...match, houses: [], crossings: [], ...street };
  });
}

function spotOfHouse({ label, detail, center, parcel }: House): Candidate['spot'] {
  return { kind: 'address', label, detail, center, parcel };
}

/**
 * The houses that a phrase may mean. While it is being typed, a street that lacks the number is offered itself, and
 * with its closest numbers if it is named in full, or if no street that may be meant has the number.
 */
export async function findAddresses(
  store: Store,
  phrase: Phrase,
  { unit, isTyping }: { readonly unit?: string; readonly isTyping: boolean },
): Promise<Candidate[]> {
  async function housesOn(streets: readonly StreetMatch[], number: HouseNumber): Promise<Candidate[]> {
    const opened = await open(store, streets);
    const isNowhere = opened.every(({ houses }) => housesAt(houses, number, unit).length === 0);
    return opened.flatMap(({ entry, houses, crossings, ...match }): Candidate[] => {
      const there = housesAt(houses, number, unit);
      if (there.length > 0 || !isTyping) {
        return there.map(({ house, ...fit }) => ({ ...burdened(match, fit), spot: spotOfHouse(house) }));
      }
      const others =
        isSure(match) && (match.isComplete || (isNowhere && match.inexactWords === 0))
          ? housesNear(houses, number)
          : [];
      return [
        { ...burdened(match, NO_SUCH_HOUSE), spot: spotOf(entry) },
        ...others.map((house) => ({ ...burdened(match, OTHER_HOUSE), spot: spotOfHouse(house) })),
      ];
    });
  }

  const found: Candidate[] = [];
  for (const { street: words, ...number } of addressReadings(phrase.words)) {
    const isUnfinished = phrase.isUnfinished && words.at(-1) === phrase.words.at(-1);
    const streets = await findStreets(store, { ...phrase, words, isUnfinished });
    found.push(...(await housesOn(streets.filter(isSure), number)));
    // A whole address that exists needs no suggestions from other streets.
    if (words.some(isType) && found.some(isSure)) continue;
    found.push(
      ...(await housesOn(
        streets.filter((street) => !isSure(street)),
        number,
      )),
    );
  }
  return found;
}

/** Some of the houses with a number, if that is all the query is. */
export async function findNumbered(store: Store, query: string): Promise<Candidate[]> {
  if (!/^\d+$/.test(query)) return [];
  const { numberShards } = await store.read(MANIFEST);
  const houses = (await store.read(numberShard(shardOf(query, numberShards))))[query] ?? [];
  return houses.map((house) => ({ ...NO_STREET_YET, spot: { kind: 'address', ...house } }));
}

/** Where a phrase divides into two streets: at a word that joins them, or else, if asked, anywhere. */
function divisions(all: readonly string[], mayGuess: boolean) {
  const words = all.filter((word, index) => index > 1 || !CORNER_WORDS.includes(word));
  const joins = [...words.keys()].filter((index) => CONNECTORS.has(words[index] ?? '') && index > 0);
  if (joins.length > 0) {
    // Where three streets meet, the first two tell which corner it is.
    return joins.slice(0, 2).map((at, nth) => ({
      sides: [words.slice(0, at), words.slice(at + 1, joins[nth + 1])],
      fit: { cost: 0, isDoubtful: false },
    }));
  }
  if (!mayGuess || words.length > LONGEST_UNJOINED_PAIR) return [];
  const isBareType = (side: readonly string[]): boolean => side.length === 1 && side.every(isType);
  const cuts = [...words.keys()].filter((at) => !isBareType(words.slice(0, at)) && !isBareType(words.slice(at)));
  return cuts.map((at) => ({
    sides: [words.slice(0, at), words.slice(at)],
    fit: { cost: 1, isDoubtful: !isType(words[at - 1] ?? '') },
  }));
}

export async function findCrossings(store: Store, phrase: Phrase, mayGuess: boolean): Promise<Candidate[]> {
  const found: Candidate[] = [];
  for (const { sides, fit } of divisions(phrase.words, mayGuess)) {
    const [first = [], second = []] = sides;
    if (first.every(isFiller) || (second.every(isFiller) && !phrase.isUnfinished)) continue;
    const ones = await findStreets(store, { ...phrase, words: first, isUnfinished: false });
    const others = ones.length > 0 ? await findStreets(store, { ...phrase, words: second }) : [];
    if (others.length === 0) continue;
    for (const { entry, houses, crossings, ...match } of await open(store, ones)) {
      for (const { label, center, streets } of crossings) {
        const other = others.find((street) => street.entry.id !== entry.id && streets.includes(street.entry.id));
        if (!other) continue;
        found.push({
          ...burdened(burdened(match, other), fit),
          isComplete: match.isComplete && other.isComplete,
          inexactWords: match.inexactWords + other.inexactWords,
          spot: { kind: 'intersection', label, center },
        });
      }
    }
  }
  return found;
}
