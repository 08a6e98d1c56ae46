import type { Catalogue } from '../../atlas/catalogue';
import { memoize } from '../words/memoize';
import { stemsOf } from '../words/tokens';

/** A word that describes more layers than this says nothing of any. */
const MAX_LAYERS_A_WORD = 3;
const MAX_RELATED = 2;

const layersByStem = memoize(({ layers, parcels }: Catalogue) => {
  const pairs = layers
    .filter(({ id }) => id !== parcels.layer)
    .flatMap(({ id, title, description, keywords }) => {
      const stems = new Set(stemsOf([...Object.values(title), ...Object.values(description), ...keywords].join(' ')));
      return [...stems].map((stem) => ({ stem, id }));
    });
  return Map.groupBy(pairs, ({ stem }) => stem);
});

/** The layers whose descriptions share most with these stems: libraries, for "borrow a book". */
export function relatedLayers(stems: readonly string[], catalogue: Catalogue): string[] {
  const scores = new Map<string, number>();
  for (const stem of stems) {
    const described = layersByStem(catalogue).get(stem) ?? [];
    if (described.length > MAX_LAYERS_A_WORD) continue;
    for (const { id } of described) scores.set(id, (scores.get(id) ?? 0) + 1 / described.length);
  }
  const best = Math.max(...scores.values());
  return [...scores].flatMap(([id, score]) => (score === best ? [id] : [])).slice(0, MAX_RELATED);
}
