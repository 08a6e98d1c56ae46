// What a pattern can begin with, so that a reading tries few of the hundreds of ways in which it might go on.
import { memoize } from '../words/memoize';
import type { Pattern } from './pattern';

interface Beginnings {
  readonly stems: ReadonlySet<string>;
  /** Whether it can begin with a slot, which may take any word. */
  readonly isOpen: boolean;
  readonly canBeEmpty: boolean;
}

const beginningsOf = memoize((pattern: Pattern): Beginnings => {
  switch (pattern.kind) {
    case 'word':
      return { stems: new Set([pattern.stem]), isOpen: false, canBeEmpty: false };
    case 'slot':
      return { stems: new Set(), isOpen: true, canBeEmpty: false };
    case 'repeat':
      return { ...beginningsOf(pattern.part), canBeEmpty: true };
    case 'choice': {
      const options = pattern.options.map(beginningsOf);
      return { ...anyOf(options), canBeEmpty: options.some(({ canBeEmpty }) => canBeEmpty) };
    }
    case 'sequence': {
      const parts = pattern.parts.map(beginningsOf);
      const needed = parts.findIndex(({ canBeEmpty }) => !canBeEmpty);
      return { ...anyOf(needed < 0 ? parts : parts.slice(0, needed + 1)), canBeEmpty: needed < 0 };
    }
  }
});

function anyOf(all: readonly Beginnings[]): Omit<Beginnings, 'canBeEmpty'> {
  return { stems: new Set(all.flatMap(({ stems }) => [...stems])), isOpen: all.some(({ isOpen }) => isOpen) };
}

/** Items that each have a pattern, filed by the words that it can begin with. */
export class ByBeginning<Item> {
  readonly #all: readonly Item[];
  readonly #byStem = new Map<string, Item[]>();
  readonly #always: Item[] = [];

  constructor(items: readonly Item[], patternOf: (item: Item) => Pattern) {
    this.#all = items;
    for (const item of items) {
      const { stems, isOpen, canBeEmpty } = beginningsOf(patternOf(item));
      if (isOpen || canBeEmpty) for (const list of [this.#always, ...this.#byStem.values()]) list.push(item);
      else for (const stem of stems) this.#byStem.set(stem, [...(this.#byStem.get(stem) ?? this.#always), item]);
    }
  }

  /** Those that may fit at a token with any of these stems, in their own order. */
  at(stems: readonly string[] = []): readonly Item[] {
    if (stems.length < 2) return this.#byStem.get(stems[0] ?? '') ?? this.#always;
    const fitting = new Set(stems.flatMap((stem) => this.at([stem])));
    return this.#all.filter((item) => fitting.has(item));
  }
}
