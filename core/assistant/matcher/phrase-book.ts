import { LANGUAGES } from '../../text/text';
import { memoize } from '../words/memoize';
import { Vocabulary } from '../words/spelling';
import { ASIDE } from './aside';
import { ByBeginning } from './beginnings';
import { optionsOf } from './options';
import { stemsIn, term, type Pattern } from './pattern';
import { parametersOf, phrasesOf, type Phrase, type Speakable } from './phrases';
import { TERMS } from './terms';

/** Stand among a request's stems where it names a layer, or holds a number. */
export const A_LAYER = '{layer}';
export const A_NUMBER = '{number}';

/** The phrases of a list of commands, indexed so that a request is tried against few of them. */
export interface PhraseBook {
  readonly vocabulary: Vocabulary;
  /** Those that follow `after`, can begin with one of the `first` stems, and need none but those that are `held`. */
  phrasesFor(after: string | undefined, first: readonly string[], held: ReadonlySet<string>): Phrase[];
}

/** The stems that say this command or one of its options. */
const stemsOfCommand = memoize((command: Speakable): ReadonlySet<string> => {
  const options = [...parametersOf(command).values()].flatMap(optionsOf).map(([, pattern]) => pattern);
  return new Set([...phrasesOf(command).map(({ pattern }) => pattern), ...options].flatMap(stemsIn));
});

export const phraseBookOf = memoize((commands: readonly Speakable[]): PhraseBook => {
  const all = [...commands, ASIDE];
  const shared = LANGUAGES.flatMap((language) => Object.keys(TERMS).flatMap((name) => stemsIn(term(name, language))));
  const entries = all.flatMap(phrasesOf).map((phrase) => ({
    ...phrase,
    needs: needs(phrase.pattern, phrase.command).sort((a, b) => a.length - b.length),
  }));
  const groups = [...Map.groupBy(entries, ({ after }) => after)];
  const byAfter = new Map(groups.map(([after, group]) => [after, new ByBeginning(group, ({ pattern }) => pattern)]));
  return {
    vocabulary: new Vocabulary([...shared, ...all.flatMap((command) => [...stemsOfCommand(command)])]),
    phrasesFor(after, first, held) {
      const isMet = (need: readonly string[]): boolean => need.some((stem) => held.has(stem));
      const beginning = byAfter.get(after)?.at(first) ?? [];
      return beginning.filter(({ needs }) => needs.every(isMet));
    },
  };
});

/** Lists of stems, of each of which a request must hold at least one to fit the pattern. */
function needs(pattern: Pattern, command: Speakable): string[][] {
  switch (pattern.kind) {
    case 'word':
      return [[pattern.stem]];
    case 'sequence':
      return pattern.parts.flatMap((part) => needs(part, command));
    case 'choice': {
      const each = pattern.options.map((option) => needs(option, command)[0]);
      return each.includes(undefined) ? [] : [[...new Set(each.flatMap((need) => need ?? []))]];
    }
    case 'repeat':
      return [];
    case 'slot': {
      const parameter = parametersOf(command).get(pattern.name);
      if (pattern.manner === 'each') return [[A_LAYER]];
      if (pattern.manner === 'address') return [[A_NUMBER]];
      if (parameter?.kind !== 'choice') return [];
      return needs({ kind: 'choice', options: optionsOf(parameter).map(([, option]) => option) }, command);
    }
  }
}
