const SOUND_ALIKE = /^(?:[aeiouy]{2}|[csz]{2})$/;

/**
 * Whether `typed` is `word` with one slip. The shorter the word, the fewer kinds of slip count, because short words are
 * one letter from other real words: "shwo" is "show", but "snow" is not, nor is "food" "flood".
 */
export function isSlip(typed: string, word: string): boolean {
  const extra = typed.length - word.length;
  if (typed[0] !== word[0] || Math.abs(extra) > 1 || typed === word) return false;
  let at = 1;
  while (typed[at] === word[at]) at++;
  const short = extra < 0 ? typed : word;
  const long = extra < 0 ? word : typed;
  const isSwap = extra === 0 && typed[at] === word[at + 1] && typed[at + 1] === word[at];
  const rest = at + (isSwap ? 2 : 1);
  if (!short.endsWith(long.slice(rest)) || /\d/.test(typed + word)) return false;

  if (isSwap) return true;
  if (extra !== 0) return short.length >= 5 || (word.length >= 4 && long[at] === long[at - 1]);
  return short.length >= 8 || (short.length >= 6 && SOUND_ALIKE.test(typed.charAt(at) + word.charAt(at)));
}

/** A bit for each letter that it uses. A slip gains one at most and loses one at most, which is quick to test. */
function lettersOf(word: string): number {
  let letters = 0;
  for (let at = 0; at < word.length; at++) letters |= 1 << (word.charCodeAt(at) % 32);
  return letters;
}

function hasAtMostOne(bits: number): boolean {
  return (bits & (bits - 1)) === 0;
}

/** A set of stems that can be recognised in spite of a slip. */
export class Vocabulary {
  readonly #stems: ReadonlySet<string>;
  readonly #byInitial: ReadonlyMap<string, readonly { readonly stem: string; readonly letters: number }[]>;

  constructor(stems: Iterable<string>) {
    this.#stems = new Set(stems);
    const spelled = [...this.#stems].map((stem) => ({ stem, letters: lettersOf(stem) }));
    this.#byInitial = Map.groupBy(spelled, ({ stem }) => stem.charAt(0));
  }

  has(stem: string): boolean {
    return this.#stems.has(stem);
  }

  /** What a stem may stand for: itself, and only if it is unknown, those that it is a slip for. */
  read(stem: string): readonly string[] {
    const readings = [stem];
    if (this.#stems.has(stem)) return readings;
    const letters = lettersOf(stem);
    for (const known of this.#byInitial.get(stem.charAt(0)) ?? []) {
      const isNear = hasAtMostOne(letters & ~known.letters) && hasAtMostOne(known.letters & ~letters);
      if (isNear && isSlip(stem, known.stem)) readings.push(known.stem);
    }
    return readings;
  }
}
