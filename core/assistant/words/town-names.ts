import type { Catalogue } from '../../atlas/catalogue';
import { memoize } from './memoize';
import { Names } from './names';
import { stemsOf } from './tokens';

export const townStems = memoize(({ name }: Catalogue) => stemsOf(name));

export const layerNames = memoize(
  ({ layers }: Catalogue) =>
    new Names(
      layers.map(({ id, title, keywords }) => ({
        id,
        titles: [...Object.values(title), id.replaceAll('-', ' ')],
        keywords,
      })),
    ),
);

export const useNames = memoize(
  ({ parcels }: Catalogue) =>
    new Names(parcels.uses.map(({ label, keywords }) => ({ id: label.en, titles: Object.values(label), keywords }))),
);
