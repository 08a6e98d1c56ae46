import { memoize } from '../words/memoize';
import { ByBeginning } from './beginnings';
import type { Pattern } from './pattern';
import type { Value } from './phrases';

/** What a slot read. Several values make one call each; a reference is settled once the whole request is read. */
export type Filling =
  | { readonly values: readonly Value[] }
  /** `pointed` is "this parcel" or "here"; a `pronoun` could stand for anything, so it needs an antecedent. */
  | { readonly reference: 'pointed' | 'pronoun' };

/** One way of reading the tokens before `at`. */
export interface Reading {
  readonly at: number;
  readonly filled: Readonly<Record<string, Filling>>;
  /** How much was taken on trust: words read as slips, and words in slots that take anything. */
  readonly doubt: number;
}

export interface Input {
  /** For each token, its own stem and then those that it may be a slip for. */
  readonly stems: readonly (readonly string[])[];
  readSlot?(slot: Extract<Pattern, { kind: 'slot' }>, from: Reading): readonly Reading[];
}

const SLIP_DOUBT = 0.25;

const optionsOf = memoize((options: readonly Pattern[]) => new ByBeginning(options, (option) => option));

export function readingAt(at: number): Reading {
  return { at, filled: {}, doubt: 0 };
}

/** Every way in which the pattern can go on from a reading. */
export function advance(pattern: Pattern, from: Reading, input: Input, found: Reading[] = []): Reading[] {
  switch (pattern.kind) {
    case 'word': {
      const rank = input.stems[from.at]?.indexOf(pattern.stem) ?? -1;
      if (rank >= 0) found.push({ at: from.at + 1, filled: from.filled, doubt: from.doubt + (rank && SLIP_DOUBT) });
      break;
    }
    case 'slot':
      found.push(...(input.readSlot?.(pattern, from) ?? []));
      break;
    case 'choice':
      for (const option of optionsOf(pattern.options).at(input.stems[from.at])) advance(option, from, input, found);
      break;
    case 'sequence': {
      let readings = [from];
      for (const part of pattern.parts) {
        readings = advanceAll(part, readings, input);
        if (readings.length === 0) break;
      }
      found.push(...readings);
      break;
    }
    case 'repeat':
      for (let readings = [from]; readings.length > 0;) {
        found.push(...readings);
        const further: Reading[] = [];
        for (const last of readings)
          for (const next of advance(pattern.part, last, input)) if (next.at > last.at) further.push(next);
        readings = distinct(further);
      }
  }
  return found;
}

export function advanceAll(pattern: Pattern, readings: readonly Reading[], input: Input): Reading[] {
  const found: Reading[] = [];
  for (const reading of readings) advance(pattern, reading, input, found);
  return distinct(found);
}

/** No real request has more. Past it the extra readings are dropped, which bounds the work on any text. */
const MAX_READINGS = 64;

function distinct(readings: Reading[]): Reading[] {
  if (readings.length < 2) return readings;
  const isFirst = ({ at, filled, doubt }: Reading, index: number): boolean =>
    readings.findIndex((other) => other.at === at && other.filled === filled && other.doubt === doubt) === index;
  return readings.filter(isFirst).slice(0, MAX_READINGS);
}
