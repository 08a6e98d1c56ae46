import type { Command } from '../../commands/command';
import type { Findings } from './findings';
import { isCue } from './votes';

/** What the best command must score, and how much more for each word that no command knows. */
const NEEDED = { base: 0.5, aStrangeWord: 0.4 };
const RELATED_LAYER = 0.25;
/** A refusal, a question about a word, or thanks. Each names a command or a layer without asking for it. */
const ASKS_NOTHING = [
  /^\W*(?:(?:please|no|wait|actually|but)\W+)*(?:do not|don['’]?t|never|no need)\b(?! (?:need|want|mind)\b)/i,
  /\b(?:leave|keep)\b.*\b(?:alone|as (?:it is|they are|is))\b|\bnot (?:now|yet)\b/i,
  /^\W*(?:why (?:is|are|did|does)|what(?: is|['’]s) (?:an?|the difference)|explain|define)\b/i,
  /\bthank(?:s| you) for [^,.]*\W*$/i,
];

/** Whether a request names no layer or address, and its strange words outweigh the rest: "set a timer for the pasta". */
export function isDoubtful(found: Findings, bestScore: number, commands: readonly Command[]): boolean {
  const { request, layers, related, named } = found;
  if (ASKS_NOTHING.some((pattern) => pattern.test(request.text))) return true;
  // In lower case, "20 minutes" looks like an address too.
  if (layers.length > 0 || named.some(({ kind, words }) => kind === 'address' && /\p{Lu}|-/u.test(words))) return false;
  const isKnown = (stem: string): boolean => /^\d/.test(stem) || request.vocabulary.has(stem) || isCue(stem, commands);
  const strange = request.stems.filter(
    (stems, at) => !stems.some(isKnown) && !named.some(({ start, end }) => start <= at && at < end),
  );
  return bestScore + RELATED_LAYER * related.length < NEEDED.base + NEEDED.aStrangeWord * strange.length;
}
