import type { Atlas } from '../../atlas/atlas';

import { isSlip } from '../words/spelling';
import { tokenize } from '../words/tokens';

const STREET_ADDRESS = /^\d+\w? (?:\p{L}+ ){1,2}(?:st|street|ave|avenue|rd|road|blvd|lane|drive)$/iu;
/** These pick from a list, although search would find 1 First Street. */
const PICKS = /\bones?$|^(?:first|second|third|fourth|fifth|sixth)$/i;

/**
 * Whether the words surely name a place of this town. A street address counts even if it is not found, so that the
 * person is told as much.
 */
export async function isPlace(
  words: string,
  kind: 'place' | 'parcel',
  atlas: Pick<Atlas, 'resolvePlace'>,
): Promise<boolean> {
  if (PICKS.test(words)) return false;
  if (STREET_ADDRESS.test(words)) return true;
  const places = (await atlas.resolvePlace(words)).filter((place) =>
    kind === 'parcel' ? place.parcel !== undefined : place.kind !== 'layer',
  );
  const [only, second] = tokenize(words);
  if (!only || second || /\d/.test(only.word)) return places.length > 0;
  // Search is generous with one word, and would take "go to bed" to Bedford Street or "go to work" to Public Works.
  return places.some(({ label }) => {
    const first = tokenize(label)[0]?.word ?? '';
    return first === only.word || isSlip(only.word, first);
  });
}
