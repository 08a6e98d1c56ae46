import damerauLevenshtein from 'damerau-levenshtein';
import { areKindred, canonical, formsOf, isFiller, isType } from './words';

/** What it takes to read something typed as something in the town. Nothing, when they are the same. */
export interface Fit {
  readonly cost: number;
  /** Good enough to offer as a choice, and not to act on. */
  readonly isDoubtful: boolean;
}

const SAME: Fit = { cost: 0, isDoubtful: false };
const KINDRED: Fit = { cost: 0.6, isDoubtful: false };
const SHORTENED_COST = 0.9;
const TYPO_COST = 1.5;

function typosAllowed(length: number): number {
  return length < 4 ? 0 : length < 9 ? 1 : 2;
}

/** How many slips of the finger turn the word into what was typed, or Infinity if there are too many for its length. */
export function typosBetween(typed: string, word: string): number {
  const allowed = typosAllowed(Math.max(typed.length, word.length));
  if (allowed === 0 || Math.abs(typed.length - word.length) > allowed || /\d/.test(typed + word)) return Infinity;
  // Each letter that the word lacks takes a slip, which rules out most words at a fraction of the cost.
  let strangers = 0;
  for (const letter of typed) if (!word.includes(letter) && ++strangers > allowed) return Infinity;
  const { steps } = damerauLevenshtein(typed, word);
  return steps <= allowed ? steps : Infinity;
}

/** One letter of a short word makes another word as often as a typo: "Fake" is not "Lake", but "Mian" is "Main". */
function mayBeAnotherWord(typed: string, word: string): boolean {
  const letters = (text: string): string => text.split('').sort().join('');
  if (letters(typed) === letters(word)) return false;
  return Math.max(typed.length, word.length) < 5 || (typed[0] !== word[0] && word.length < 7);
}

/** `isUnfinished` is for the last word of a query that is still being typed. */
export function fitWord(typed: string, word: string, isUnfinished: boolean): Fit | undefined {
  if (canonical(typed) === canonical(word)) return SAME;
  if (areKindred(typed, word)) return KINDRED;
  const forms = formsOf(word);
  if (forms.some((form) => form.startsWith(typed))) {
    const isWhole = typed.length < 3 || /\d/.test(typed) || isFiller(typed);
    if (isUnfinished || !isWhole) return { cost: SHORTENED_COST, isDoubtful: isWhole || isType(typed) };
  }
  if (isFiller(typed) || isFiller(word)) return undefined;
  // An abbreviation is a letter away from too much.
  for (const form of forms.filter((one) => one === word || one.length > 4)) {
    const typos = typosBetween(typed, form);
    if (typos < Infinity)
      return { cost: typos * TYPO_COST, isDoubtful: isType(typed) || mayBeAnotherWord(typed, form) };
  }
  const begins = (length: number): boolean => length < word.length && typosBetween(typed, word.slice(0, length)) === 1;
  const isBegun = isUnfinished && typed.length >= 5 && (begins(typed.length) || begins(typed.length + 1));
  return isBegun ? { cost: SHORTENED_COST + TYPO_COST, isDoubtful: true } : undefined;
}
