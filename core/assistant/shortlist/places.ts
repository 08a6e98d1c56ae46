import type { Request } from '../matcher/request';
import { stemsOf, typedBetween } from '../words/tokens';

/** Words of a request that look like a place, judged without the town's data. */
export interface PlaceWords {
  readonly start: number;
  readonly end: number;
  readonly words: string;
  /** An address or a parcel id; a name in capitals after a word such as "near"; or anything else that could be one. */
  readonly kind: 'address' | 'name' | 'possible';
}

const STREET_TYPES = new Set(stemsOf('street st avenue ave road rd square sq boulevard blvd parkway pkwy plaza'));
/** These are ordinary words too: "the handiest place". */
const OTHER_TYPES = new Set(stemsOf('lane ln drive dr terrace ter place pl court ct way circle park hall pond'));
const LEADS = new Set(stemsOf('at to of for from near around by in on près autour proche chez cerca en desde'));
/** Only these are likely to lead to a name in lower case. */
const STRONG_LEADS = new Set(stemsOf('at to from near around près autour cerca desde'));
const CROSSINGS = new Set(['and', '&', 'at', 'et', 'y']);
const MAX_WORDS = 4;

export function findPlaces({ text, tokens, stems, layers, uses, vocabulary }: Request): PlaceWords[] {
  const mentions = [...layers, ...uses];
  const isShouted = text === text.toUpperCase();
  const stemAt = (at: number): string => tokens[at]?.stem ?? '';
  const isStreetType = (at: number): boolean => stems[at]?.some((stem) => STREET_TYPES.has(stem)) ?? false;
  const isType = (at: number): boolean => isStreetType(at) || OTHER_TYPES.has(stemAt(at));
  const isWord = (at: number): boolean => /^\p{L}/u.test(stemAt(at));
  const isCapital = (at: number): boolean => !isShouted && /^\p{Lu}\p{L}/u.test(text.slice(tokens[at]?.start ?? 0));
  const isUnknown = (at: number): boolean =>
    isWord(at) &&
    stems[at]?.length === 1 &&
    !vocabulary.has(stemAt(at)) &&
    !mentions.some(({ start, end }) => start <= at && at < end);

  /** Where a name that begins at this token ends, if one does. */
  function endOfName(first: number): number | undefined {
    const goesOn = (at: number): boolean =>
      at < first + MAX_WORDS &&
      isWord(at) &&
      (at === first || /^[\s.'’s-]{1,3}$/.test(text.slice(tokens[at - 1]?.end, tokens[at]?.start)));
    const isPart = isCapital(first) ? isCapital : isUnknown;
    let end = first;
    while (goesOn(end) && isPart(end)) end++;
    // The first word may be any: "green street", "city hall".
    const last = Math.max(end, first + 1);
    if (goesOn(last) && isType(last) && !LEADS.has(stemAt(first))) return last + 1;
    const isName = tokens.slice(first, end).some((_, at) => isUnknown(first + at) || (at > 0 && isType(first + at)));
    // "Town Hospital" is one place, where "Red Line" is a layer and "Google Earth" a format.
    const isTitle =
      end > first + 1 &&
      isCapital(first) &&
      layers.some((layer) => first < layer.start && layer.start < end) &&
      !layers.some((layer) => layer.start <= first && end <= layer.end);
    return isName || isTitle ? end : undefined;
  }

  function placeAt(start: number): Pick<PlaceWords, 'end' | 'kind'> | undefined {
    const word = tokens[start]?.word ?? '';
    if (/^-?\d+\.\d{3}/.test(word) && /^-?\d+\.\d{3}/.test(stemAt(start + 1))) return { end: start + 2, kind: 'name' };
    if (/^\d.*-\d/.test(word)) return { end: start + 1, kind: 'address' };
    const isNumber = /^\d+$/.test(word) && tokens[start + 1]?.afterPause === false;
    const isLed = LEADS.has(stemAt(start - 1));
    const opensSentence = (): boolean => start === 0 || /[.!?]\s*$/.test(text.slice(0, tokens[start]?.start));
    const isProper = isCapital(start) && (!opensSentence() || (isUnknown(start) && isCapital(start + 1)));
    if (!isNumber && !STRONG_LEADS.has(stemAt(start - 1)) && !isProper && !(isType(start + 1) && isUnknown(start)))
      return undefined;
    const end = endOfName(isNumber ? start + 1 : start);
    if (end === undefined) return undefined;
    const isName =
      (isLed && isProper) ||
      (end > start + 1 && (isProper ? isType(end - 1) : isStreetType(end - 1) && isUnknown(start)));
    return { end, kind: isNumber ? 'address' : isName ? 'name' : 'possible' };
  }

  const places: PlaceWords[] = [];
  const add = (start: number, end: number, kind: PlaceWords['kind']): number =>
    places.push({ start, end, kind, words: typedBetween(text, tokens, start, end) });
  for (let start = 0; start < tokens.length; start++) {
    const place = placeAt(start);
    if (!place) continue;
    const before = places.at(-1);
    if (before?.end === start - 1 && CROSSINGS.has(tokens[before.end]?.word ?? '') && place.kind !== 'address')
      add(before.start, place.end, 'possible');
    add(start, place.end, place.kind);
    start = place.end - 1;
  }
  return places;
}
