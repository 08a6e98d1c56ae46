import { fitView } from '../atlas/mercator';
import { MAX_DRAWINGS } from '../portal/drawing';
import { homeView } from '../portal/home';
import { readLink, withLinkedMap } from '../portal/link';
import { encodeDrawing, readDrawings } from '../portal/link-drawings';
import { NO_MARKS } from '../portal/state';
import { text, type Text } from '../text/text';
import type { Change, Context } from './command';

const NO_PARCEL = text(
  "The link's parcel is no longer on this map.",
  'La parcelle de ce lien ne figure plus sur cette carte.',
  'La parcela del enlace ya no está en este mapa.',
);
const LOST_DRAWINGS = text(
  "Some of the link's drawings could not be opened. The link may have been cut short.",
  "Certains dessins de ce lien n'ont pas pu être ouverts. Le lien a peut-être été tronqué.",
  'No se pudieron abrir algunos dibujos del enlace. Puede que el enlace esté cortado.',
);

export interface FollowedLink {
  readonly change: Change;
  readonly parcel: string | null;
  /** The ids of the drawings that it brought. */
  readonly added: readonly string[];
  /** What of the link could not be restored. */
  readonly warning?: Text;
}

/** Restores a link. Its drawings join the visitor's own, and never replace them. */
export async function followLink({ atlas, catalogue, state, mapSize }: Context, url: string): Promise<FollowedLink> {
  const link = readLink(url, catalogue);
  // Only an id that the town's data knows may be selected, since the selection becomes a chip.
  const [outline] = link.parcel === undefined ? [] : await atlas.outlines([link.parcel]);
  const parcel = outline?.id ?? null;
  const view = link.view ?? (outline ? fitView(outline.bounds, mapSize()) : homeView(catalogue, mapSize()));

  const { drawings, unread } = readDrawings(link.fragment);
  const known = new Set(state.drawings.map(encodeDrawing));
  const fresh = drawings.filter((drawing) => !known.has(encodeDrawing(drawing)));
  const added = fresh.slice(0, MAX_DRAWINGS - state.drawings.length);

  const lostDrawings = unread > 0 || added.length < fresh.length ? LOST_DRAWINGS : undefined;
  return {
    parcel,
    added: added.map(({ id }) => id),
    warning: link.parcel !== undefined && !outline ? NO_PARCEL : lostDrawings,
    change: (now) => ({
      ...withLinkedMap(now, { ...link, view }),
      parcel,
      place: null,
      result: null,
      marks: NO_MARKS,
      panel: now.panel === 'result' ? null : now.panel,
      drawings: [...now.drawings, ...added],
    }),
  };
}
