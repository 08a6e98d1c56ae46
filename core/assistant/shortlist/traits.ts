import type { Command } from '../../commands/command';
import type { Parameter } from '../../commands/parameters';
import { stemsIn, type Pattern } from '../matcher/pattern';
import { isPlaceKind, parametersOf, phrasesOf } from '../matcher/phrases';
import { memoize } from '../words/memoize';

/** What a command's parameters and phrases tell of the requests that it suits. */
export interface Traits {
  readonly optional: readonly Parameter[];
  readonly numbers: readonly Extract<Parameter, { kind: 'number' }>[];
  readonly places: readonly Parameter[];
  readonly placesNeeded: number;
  readonly layer?: Parameter;
  /** The choice that it cannot do without. */
  readonly choice?: Parameter;
  /** Each `name:manner` of its slots. */
  readonly manners: ReadonlySet<string>;
  /** For a number, the choice that follows it, as in `{distance} {unit}`. */
  readonly units: ReadonlyMap<string, Parameter>;
  /** For a number, the words that its phrases put before it: "after" for `built_after`. */
  readonly leads: ReadonlyMap<string, readonly string[]>;
  /** The commands and modules that it has follow-ups to. */
  readonly follows: ReadonlySet<string>;
  /** Whether it has optional words that only a model can pick out. `matching` is not: the town's data supplies it. */
  readonly takesFreeWords: boolean;
  /** Whether it is a search, which means nothing without one of its many optional filters. */
  readonly needsFilter: boolean;
  /** Whether a layer's name alone asks for it. */
  readonly isDefaultForLayer: boolean;
}

const MIN_FILTERS = 5;

export const traitsOf = memoize((command: Command): Traits => {
  const byName = parametersOf(command);
  const parameters = [...byName.values()];
  const phrases = phrasesOf(command);
  const manners = new Set<string>();
  const units = new Map<string, Parameter>();
  const leads = new Map<string, string[]>();

  function visit(pattern: Pattern, before?: Pattern, next?: Pattern): void {
    if (pattern.kind === 'sequence')
      for (const [at, part] of pattern.parts.entries()) visit(part, pattern.parts[at - 1], pattern.parts[at + 1]);
    else if (pattern.kind === 'choice') for (const option of pattern.options) visit(option);
    else if (pattern.kind === 'repeat') visit(pattern.part);
    else if (pattern.kind === 'slot') {
      manners.add(`${pattern.name}:${pattern.manner ?? ''}`);
      if (byName.get(pattern.name)?.kind !== 'number') return;
      const unit = next?.kind === 'slot' ? byName.get(next.name) : undefined;
      if (unit?.kind === 'choice') units.set(pattern.name, unit);
      if (before) leads.set(pattern.name, [...(leads.get(pattern.name) ?? []), ...stemsIn(before)]);
    }
  }

  for (const { pattern } of phrases) visit(pattern);
  const optional = parameters.filter(({ required }) => !required);
  const isFree = ({ kind, name }: Parameter): boolean =>
    kind === 'words' && name !== 'matching' && !manners.has(`${name}:use`) && !manners.has(`${name}:code`);
  const places = parameters.filter(isPlaceKind);
  const layer = parameters.find(({ kind }) => kind === 'layer');
  return {
    optional,
    numbers: parameters.filter((parameter) => parameter.kind === 'number'),
    places,
    placesNeeded: places.filter(({ required }) => required).length,
    layer,
    choice: parameters.find(({ kind, required }) => kind === 'choice' && required),
    manners,
    units,
    leads,
    follows: new Set(phrases.flatMap(({ after }) => after ?? [])),
    takesFreeWords: optional.some(isFree),
    needsFilter: parameters.length >= MIN_FILTERS && parameters.every(({ required }) => !required),
    isDefaultForLayer: phrases.some(({ pattern }) => pattern.kind === 'slot' && pattern.name === layer?.name),
  };
});
