import { LANGUAGES } from '../../text/text';
import { advance, advanceAll, readingAt, type Filling, type Input, type Reading } from './advance';
import { term, type Pattern } from './pattern';
import { A_LAYER, A_NUMBER } from './phrase-book';
import { parametersOf, type Phrase, type Speakable } from './phrases';
import type { Request } from './request';
import { readMention } from './mentions';
import { readSlot, type Filled } from './slots';

/** One command, as part of a request asks for it. */
export interface Clause {
  readonly command: Speakable;
  readonly filled: Readonly<Record<string, Filling>>;
}

export interface Parse {
  readonly clauses: readonly Clause[];
  readonly doubt: number;
}

interface Step extends Clause, Reading {
  /** It only adds to the clause before, and takes its place: "the abutters of 12 Elm St, within 100 feet". */
  readonly completes?: boolean;
}

const MAX_CLAUSES = 5;
const MAX_PARSES = 12;
// Tie-breakers, each smaller than the doubt of a slip: one command beats two, and going on beats starting afresh.
const CLAUSE_DOUBT = 0.1;
const FRESH_START_DOUBT = 0.01;

const inAnyLanguage = (name: string): Pattern => ({
  kind: 'choice',
  options: LANGUAGES.map((language) => term(name, language)),
});
const OPENING = inAnyLanguage('opening');
const CLOSING = inAnyLanguage('closing');
const ASSENT = inAnyLanguage('assent');
const AND = inAnyLanguage('and');

/**
 * The ways of reading the whole request as commands, least doubtful first. Every word must be accounted for, which is
 * what keeps out negations, conditions and talk of other things. `last` is the latest command of the turn before.
 */
export function parseRequest(request: Request, last?: Clause): Parse[] {
  const reader = new ClauseReader(request);
  const parses: Parse[] = [];
  let partial = [{ clauses: [] as readonly Clause[], doubt: 0, at: 0 }];
  for (let count = 0; count < MAX_CLAUSES; count++) {
    const longer = partial.flatMap(({ clauses, doubt, at }) =>
      reader.stepsAt(at, clauses.at(-1) ?? last).map((step) => ({
        clauses: [...(step.completes ? clauses.slice(0, -1) : clauses), step],
        doubt: doubt + step.doubt + CLAUSE_DOUBT,
        at: step.at,
      })),
    );
    longer.sort((a, b) => a.doubt - b.doubt);
    parses.push(...longer.filter(({ at }) => at === request.tokens.length));
    partial = longer.filter(({ at }) => at < request.tokens.length).slice(0, MAX_PARSES);
  }
  return parses.sort((a, b) => a.doubt - b.doubt).slice(0, MAX_PARSES);
}

export function asFillings(args: Readonly<Record<string, unknown>>): Record<string, Filling> {
  return Object.fromEntries(Object.entries(args).map(([name, value]) => [name, { values: [value] } as Filling]));
}

export function placesIn({ command, filled }: Clause): { readonly words: string; readonly kind: 'place' | 'parcel' }[] {
  return Object.entries(filled).flatMap(([name, filling]) => {
    const kind = parametersOf(command).get(name)?.kind;
    if ((kind !== 'place' && kind !== 'parcel') || !('values' in filling)) return [];
    return filling.values.map((value) => ({ words: String(value), kind }));
  });
}

/** Whether all that it says is yes. */
export function isAssent(request: Request): boolean {
  const readings = advance({ kind: 'sequence', parts: [OPENING, ASSENT, CLOSING] }, readingAt(0), request);
  return readings.some(({ at }) => at === request.tokens.length);
}

class ClauseReader {
  readonly #request: Request;
  readonly #held: Set<string>;
  readonly #found = new Map<string, Step[]>();
  readonly #slots = new Map<string, Filled[]>();

  constructor(request: Request) {
    this.#request = request;
    this.#held = new Set(request.stems.flat());
    if (request.layers.length > 0) this.#held.add(A_LAYER);
    if (/\d/.test(request.text)) this.#held.add(A_NUMBER);
  }

  stepsAt(start: number, previous: Clause | undefined): Step[] {
    const { module } = this.#request.chips;
    const fresh = [...this.#read(start, undefined), ...(module && start === 0 ? this.#read(start, module) : [])];
    if (!previous) return fresh;
    const continued = this.#read(start, previous.command.id);
    return [
      ...fresh,
      ...continued.map((step) => ({
        ...step,
        filled: { ...previous.filled, ...step.filled },
        completes:
          step.command === previous.command && Object.keys(step.filled).every((name) => !previous.filled[name]),
      })),
    ];
  }

  #read(start: number, after: string | undefined): Step[] {
    const key = `${start} ${after ?? ''}`;
    const known = this.#found.get(key);
    if (known) return known;
    const opened = advanceAll(OPENING, [readingAt(start)], this.#request);
    const { book, stems } = this.#request;
    const first = opened.flatMap(({ at }) => stems[at] ?? []);
    const steps = book.phrasesFor(after, first, this.#held).flatMap((phrase) => this.#readPhrase(phrase, opened));
    this.#found.set(key, steps);
    return steps;
  }

  #readPhrase({ command, pattern, fixed, after }: Phrase, opened: readonly Reading[]): Step[] {
    const input = this.#inputFor(command);
    // A bare name is a request only when nothing comes before it: in "hide parks and schools" it is not one.
    const isBare = pattern.kind === 'slot';
    const readings = advanceAll(pattern, isBare ? opened.filter(({ at }) => at === 0) : opened, input);

    const bias = isBare ? -FRESH_START_DOUBT : after ? 0 : FRESH_START_DOUBT;
    return advanceAll(CLOSING, readings, input)
      .filter(({ at }) => this.#canEndAt(at))
      .map(({ at, filled, doubt }) => ({
        command,
        at,
        filled: { ...asFillings(fixed), ...filled },
        doubt: doubt + bias,
      }));
  }

  #canEndAt(at: number): boolean {
    return (this.#request.tokens[at]?.afterPause ?? true) || advance(AND, readingAt(at), this.#request).length > 0;
  }

  #inputFor(command: Speakable): Input {
    return {
      stems: this.#request.stems,
      readSlot: ({ name, manner }, { at, filled, doubt }) => {
        if (name === '')
          return readMention(this.#request, at, manner).map((read) => ({
            at: read.end,
            filled,
            doubt: doubt + read.doubt,
          }));
        // A parameter may be said twice only if it is the same: "over 1 acre and under 2 acres".
        const agrees = ({ filling }: Filled): boolean =>
          !filled[name] || JSON.stringify(filled[name]) === JSON.stringify(filling);
        return this.#readSlot(command, name, manner, at)
          .filter(agrees)
          .map((read) => ({ at: read.end, filled: { ...filled, [name]: read.filling }, doubt: doubt + read.doubt }));
      },
    };
  }

  #readSlot(command: Speakable, name: string, manner: string | undefined, at: number): Filled[] {
    const parameter = parametersOf(command).get(name);
    if (!parameter) throw new Error(`A phrase of ${command.id} has {${name}}, which is not one of its parameters`);
    const key = `${parameter.kind === 'choice' ? command.id : parameter.kind} ${name} ${manner ?? ''} ${at}`;
    const fillings = this.#slots.get(key) ?? readSlot(this.#request, at, parameter, manner);
    this.#slots.set(key, fillings);
    return fillings;
  }
}
