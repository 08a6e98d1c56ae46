import type { Command } from '../../commands/command';
import type { Parameter } from '../../commands/parameters';
import { advance, readingAt } from '../matcher/advance';
import { optionsOf } from '../matcher/options';
import type { Request } from '../matcher/request';
import type { Findings } from './findings';
import { traitsOf } from './traits';

/** For some of a command's parameters, the values that each may take. */
export type Filling = Readonly<Record<string, readonly unknown[]>>;

/** Ways of using one thing that was said. A call takes one of them, or none unless it is sure. */
export interface Offer {
  readonly ways: readonly Filling[];
  readonly isSure: boolean;
}

const LEAD_TOKENS = 2;
const NEGATIONS = new Set(['no', 'not', 'nothing']);

/** What a request says that could fill the command's numbers and optional parameters. */
export function offersFor(command: Command, found: Findings): Offer[] {
  return [
    ...numberOffers(command, found),
    ...traitsOf(command).optional.flatMap((parameter) => {
      const [values, isSure = false] = valuesFor(command, parameter, found);
      return values.length > 0 ? [{ ways: [{ [parameter.name]: values }], isSure }] : [];
    }),
  ];
}

function valuesFor(command: Command, parameter: Parameter, found: Findings): [readonly string[], isSure?: boolean] {
  const { request, places, named, layers, uses, codes, earlier } = found;
  const { manners, units } = traitsOf(command);
  const says = (start: string): boolean => request.tokens.some(({ word }) => word.startsWith(start));
  const placeWords = (): string[] => [...[...named, ...places].map(({ words }) => words), ...earlier.places];
  switch (parameter.kind) {
    case 'place':
      return [placeWords(), named.length > 0];
    case 'parcel':
      // "Drop this one and add 12 Elm St" gives its address to one call of two.
      return [placeWords(), named.some(({ kind }) => kind === 'address') && !says('this')];
    case 'layer': {
      const last = earlier.call?.args.layer;
      return [layers.length === 0 && typeof last === 'string' ? [last] : layers];
    }
    case 'choice': {
      const isUnit = [...units.values()].includes(parameter);
      return [isUnit ? [] : request.tokens.flatMap((_, at) => optionsAt(parameter, at, request)), true];
    }
    case 'words':
      if (manners.has(`${parameter.name}:code`)) return [codes, says('zon')];
      if (manners.has(`${parameter.name}:use`))
        return [uses.map(({ words }) => words), uses.some(({ isSure }) => isSure)];
      return [[]];
    default:
      return [[]];
  }
}

function optionsAt(choice: Parameter, at: number, request: Request): string[] {
  const said = optionsOf(choice).filter(([, pattern]) => advance(pattern, readingAt(at), request).length > 0);
  return said.map(([value]) => value);
}

/** A number with a unit goes to a parameter that is measured in it. One without may go to any that it suits. */
function numberOffers(command: Command, { numbers, request, earlier }: Findings): Offer[] {
  const { units, manners, numbers: parameters } = traitsOf(command);
  return numbers.flatMap(({ value, start, unitAt }): Offer[] => {
    const fitting = parameters.filter(
      ({ name, min, max }) => min <= value && value <= max && !isOpposed(command, name, start, request),
    );
    const measured = fitting.flatMap(({ name }) => {
      const unit = units.get(name);
      const said = unit ? optionsAt(unit, unitAt, request) : [];
      return unit && said.length > 0 ? [{ [name]: [value], [unit.name]: said }] : [];
    });
    if (measured.length > 0) return [{ ways: measured, isSure: true }];

    // Without its unit, only "make it 500" is a distance.
    const suited = fitting.filter(({ name }) => !units.has(name) || name in (earlier.call?.args ?? {}));
    const ways = suited.map(({ name, max }) => {
      if (!manners.has(`${name}:rest`)) return { [name]: [value] };
      // "Half" is 50%, and "30% transparent" is 70% opaque.
      const share = value < 1 ? value * max : value;
      return { [name]: [share, max - share] };
    });
    return ways.length > 0 ? [{ ways, isSure: suited.length === parameters.length && suited.length === 1 }] : [];
  });
}

/** Whether the words before a number lead to the other bound of the same thing: "after" rules out `built_before`. */
function isOpposed(command: Command, name: string, start: number, { tokens }: Request): boolean {
  const { numbers, leads, units } = traitsOf(command);
  const before = tokens.slice(Math.max(start - LEAD_TOKENS - 1, 0), start).map(({ stem }) => stem);
  if (before.some((stem) => NEGATIONS.has(stem))) return false;
  const said = (other: string): number =>
    before.slice(-LEAD_TOKENS).filter((stem) => leads.get(other)?.includes(stem)).length;
  return numbers.some((other) => units.get(other.name) === units.get(name) && said(other.name) > said(name));
}
