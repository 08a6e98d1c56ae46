import type { ParcelOutline } from '../atlas';
import { idsLike } from '../directory';
import { outlines } from '../records';
import type { Store } from '../store';
import { EXACT, type Candidate } from './candidate';

const ID_WORDS = /(?<![\p{L}\d])(?:parcel(?:le|a)?|map|block|lote?|section|id|no|n[º°]|num[eé]ro|number)(?!\p{L})/giu;
const BEGUN = { cost: 1, isDoubtful: true, isComplete: false, inexactWords: 1 };

function spotOfParcel({ id, shortId, address, center, bounds }: ParcelOutline): Candidate['spot'] {
  return { kind: 'parcel', label: id, detail: address || shortId, center, bounds, parcel: id };
}

/** The parcels whose id the query is, and up to `completions` of those whose id it begins. */
export async function findParcelIds(store: Store, query: string, completions: number): Promise<Candidate[]> {
  const bare = query.replace(ID_WORDS, ' ');
  const whole = await idsLike(store, query);
  const { spelt, begun } = whole.spelt.length > 0 || bare === query ? whole : await idsLike(store, bare);
  const exact = spelt.includes(query) ? [query] : spelt;
  const offered = /\d/.test(query) ? begun.slice(0, completions) : [];
  return (await outlines(store, [...exact, ...offered])).map((outline) => ({
    ...(exact.includes(outline.id) ? EXACT : BEGUN),
    spot: spotOfParcel(outline),
  }));
}
