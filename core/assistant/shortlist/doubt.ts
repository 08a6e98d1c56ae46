import type { Command } from '../../commands/command';
import type { Findings } from './findings';
import { isCue } from './votes';

/** What the best command must score, and how much more for each word that no command knows. */
const NEEDED = { base: 0.5, aStrangeWord: 0.4 };
const RELATED_LAYER = 0.25;
const ASKS_NOTHING = /^\W*why (?:is|are|did|does)\b|\bthank(?:s| you) for [^,.]*\W*$/i;

/** Whether a request names no layer or address, and its strange words outweigh the rest: "set a timer for the pasta". */
export function isDoubtful(found: Findings, bestScore: number, commands: readonly Command[]): boolean {
  const { request, layers, related, named } = found;
  if (ASKS_NOTHING.test(request.text)) return true;
  // In lower case, "20 minutes" looks like an address too.
  if (layers.length > 0 || named.some(({ kind, words }) => kind === 'address' && /\p{Lu}|-/u.test(words))) return false;
  const isKnown = (stem: string): boolean => /^\d/.test(stem) || request.vocabulary.has(stem) || isCue(stem, commands);
  const strange = request.stems.filter(
    (stems, at) => !stems.some(isKnown) && !named.some(({ start, end }) => start <= at && at < end),
  );
  return bestScore + RELATED_LAYER * related.length < NEEDED.base + NEEDED.aStrangeWord * strange.length;
}
