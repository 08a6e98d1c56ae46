import type { Command } from '../../commands/command';
import { addedLayers, hasSelection } from '../grounding/chips';
import { callsIn } from '../matcher/last-turn';
import { readNumber } from '../matcher/numbers';
import type { Request } from '../matcher/request';
import type { Call, HistoryEntry } from '../protocol';
import type { Mention } from '../words/names';
import { stemsOf, typedBetween } from '../words/tokens';
import { LAYER, NUMBER, pair, PLACE } from './pairs';
import { findPlaces, type PlaceWords } from './places';
import { relatedLayers } from './related-layers';
import { traitsOf } from './traits';

interface Span {
  readonly start: number;
  readonly end: number;
}

/** The values that a request holds, whichever command it turns out to want. */
export interface Findings {
  readonly request: Request;
  /** Its stems, but for those of the places that it names, and each pair of neighbors. */
  readonly cues: ReadonlySet<string>;
  readonly places: readonly PlaceWords[];
  /** Those that are more than possible. */
  readonly named: readonly PlaceWords[];
  /** Whether a chip or an earlier call gives "here" a meaning. */
  readonly hasPlaceInMind: boolean;
  /** With the tokens at which each begins, and its unit would. */
  readonly numbers: readonly { readonly value: number; readonly start: number; readonly unitAt: number }[];
  readonly layers: readonly string[];
  /** Fewer than the layers, where a name fits several. */
  readonly layerMentions: number;
  /** Where it names no layer, those that it may mean. */
  readonly related: readonly string[];
  /** Those that the visitor has turned on. */
  readonly shown: readonly string[];
  readonly uses: readonly { readonly words: string; readonly isSure: boolean }[];
  readonly codes: readonly string[];
  /** The latest call, and the latest places that calls or a chip named, which a follow-up may carry over. */
  readonly earlier: { readonly call?: Call; readonly places: readonly string[] };
  /** Whether it points back, with a word such as "those". */
  readonly refersBack: boolean;
}

const BACK_REFERENCES = new Set('them those these that ones same ceux celles esos esas ellos'.split(' '));
const PLACES_REMEMBERED = 3;
const RANGES = new Set(['and', 'to', 'et', 'y']);
const ZONING_CODE = /\b[a-z]{1,4}-?\d{1,2}[a-z]?\b|(?<=\bzon\p{L}+ )[a-z]{1,2}\b|\b[a-z]{1,2}(?= zon)/giu;

export function find(request: Request, before: readonly HistoryEntry[], commands: readonly Command[]): Findings {
  const { text, tokens, catalogue, vocabulary, chips } = request;
  const places = findPlaces(request);
  const named = places.filter(({ kind }) => kind !== 'possible');
  // With no phrase around it to bear it out, "forget" is not a slip for "forest", nor "place" a historic place.
  const isPlain = ({ start, end, hasSlip, isWhole }: Mention): boolean =>
    end > start + 1 || !vocabulary.has(tokens[start]?.stem ?? '') || (isWhole && !hasSlip);
  const mentioned = (mentions: readonly Mention[]): Mention[] =>
    longest(mentions.filter(isPlain)).filter(outside(named));
  const layers = mentioned(request.layers).filter(({ best }) => !best.includes(catalogue.parcels.layer));
  const uses = mentioned(request.uses);
  const words = request.stems.filter((_, at) => !isIn(named, at)).flat();
  const telling = words.filter((stem) => stem.length > 2 && !vocabulary.has(stem));
  const earlier = lookBack(callsIn(before), commands, chips.place);
  return {
    request,
    cues: new Set([...words, ...pairsOf(request, named, layers)]),
    places,
    named,
    hasPlaceInMind: hasSelection(chips) || earlier.places.length > 0,
    numbers: findNumbers(request, [...named, ...layers, ...uses]),
    layers: [...new Set(layers.flatMap(({ best }) => best))],
    layerMentions: layers.length,
    related: layers.length > 0 ? [] : relatedLayers(telling, catalogue),
    shown: addedLayers(chips, catalogue),
    uses: uses.map((use) => {
      const words = typedBetween(text, tokens, use.start, use.end);
      // "Houses" may stand for any parcel, and "schools" for the layer.
      return { words, isSure: outside(layers)(use) && !stemsOf(words).every((stem) => vocabulary.has(stem)) };
    }),
    codes: (text.match(ZONING_CODE) ?? []).filter((code) => /\d/.test(code) || code === code.toUpperCase()),
    earlier,
    refersBack: tokens.some(({ word }) => BACK_REFERENCES.has(word)),
  };
}

function pairsOf({ stems }: Request, places: readonly Span[], layers: readonly Span[]): string[] {
  const marks = stems.map((readings, start) => {
    if (isIn(places, start)) return PLACE;
    if (isIn(layers, start)) return LAYER;
    return /^\d/.test(readings[0] ?? '') ? NUMBER : (readings.at(-1) ?? '');
  });
  return marks.slice(1).map((mark, at) => pair(marks[at] ?? '', mark));
}

function isIn(spans: readonly Span[], at: number): boolean {
  return spans.some(({ start, end }) => start <= at && at < end);
}

function outside(taken: readonly Span[]): (span: Span) => boolean {
  return (span) => !taken.some(({ start, end }) => span.start < end && start < span.end);
}

/** Leaves out each that lies within another. */
function longest(spans: readonly Mention[]): Mention[] {
  return spans.filter(
    (span) => !spans.some((other) => other !== span && other.start <= span.start && span.end <= other.end),
  );
}

function findNumbers({ text, tokens }: Request, taken: readonly Span[]): Findings['numbers'] {
  const numbers = [];
  for (let start = 0; start < tokens.length; start++) {
    const number = readNumber(tokens, start);
    if (!number) continue;
    const isInCode = number.value < 100 && /\p{L}-?$/u.test(text.slice(0, tokens[start]?.start));
    const isPronoun =
      /^ones?$/.test(tokens[start]?.word ?? '') && !/^(?:acre|hectare|mile|kilo)/.test(tokens[start + 1]?.word ?? '');
    const isInName = isIn(taken, start);
    // In "between 1 and 3 acres", the unit is said once for both.
    const next = RANGES.has(tokens[number.end]?.word ?? '') ? readNumber(tokens, number.end + 1) : undefined;
    if (!isInCode && !isPronoun && !isInName)
      numbers.push({ value: number.value, start, unitAt: (next ?? number).end });
    // The word after it is skipped, since a unit such as "mile" would count as one more.
    start = /^\d/.test(tokens[number.end]?.word ?? '') ? number.end - 1 : number.end;
  }
  return numbers;
}

function lookBack(calls: readonly Call[], commands: readonly Command[], chip: string | undefined): Findings['earlier'] {
  const places = calls.flatMap(({ tool, args }) => {
    const command = commands.find(({ id }) => id === tool);
    const parameters = command ? traitsOf(command).places : [];
    return parameters.map(({ name }) => args[name]).filter((place) => typeof place === 'string');
  });
  return { call: calls.at(-1), places: [...places.slice(-PLACES_REMEMBERED), ...(chip ? [chip] : [])] };
}
