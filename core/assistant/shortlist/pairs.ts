import type { Pattern } from '../matcher/pattern';
import { isPlaceKind, parametersOf, type Phrase } from '../matcher/phrases';

/** Stand in a pair for the words that name a value. */
export const PLACE = '{place}';
export const LAYER = '{layer}';
export const NUMBER = '{number}';

/** A joint between more pairs than this says little by any of them. */
const MAX_PAIRS_A_JOINT = 60;

interface Ends {
  readonly first: readonly string[];
  readonly last: readonly string[];
  readonly canBeEmpty: boolean;
}

export const pair = (one: string, next: string): string => `${one} ${next}`;

/** The stems that follow each other in some wording of a phrase, such as "how far" and "{layer} off". */
export function pairsIn({ command, pattern }: Phrase): string[] {
  const pairs: string[] = [];

  function endsOf(part: Pattern): Ends {
    switch (part.kind) {
      case 'word':
        return { first: [part.stem], last: [part.stem], canBeEmpty: false };
      case 'slot': {
        const parameter = parametersOf(command).get(part.name);
        const marks = { layer: [LAYER], number: [NUMBER], other: parameter && isPlaceKind(parameter) ? [PLACE] : [] };
        const mark = marks[parameter?.kind === 'layer' || parameter?.kind === 'number' ? parameter.kind : 'other'];
        return { first: mark, last: mark, canBeEmpty: false };
      }
      case 'repeat':
        return { ...endsOf(part.part), canBeEmpty: true };
      case 'choice': {
        const each = part.options.map(endsOf);
        const [first, last] = [each.flatMap(({ first }) => first), each.flatMap(({ last }) => last)];
        return { first, last, canBeEmpty: each.some(({ canBeEmpty }) => canBeEmpty) };
      }
      case 'sequence':
        return part.parts.map(endsOf).reduce(join, { first: [], last: [], canBeEmpty: true });
    }
  }

  function join(before: Ends, after: Ends): Ends {
    if (before.last.length * after.first.length <= MAX_PAIRS_A_JOINT)
      pairs.push(...before.last.flatMap((one) => after.first.map((next) => pair(one, next))));
    return {
      first: before.canBeEmpty ? [...before.first, ...after.first] : before.first,
      last: after.canBeEmpty ? [...before.last, ...after.last] : after.last,
      canBeEmpty: before.canBeEmpty && after.canBeEmpty,
    };
  }

  endsOf(pattern);
  return pairs;
}
