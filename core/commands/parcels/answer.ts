// What the commands that answer a question about a place have in common.
import parcelCard from '../../assistant/cards/parcel';
import type { ParcelOutline } from '../../atlas/atlas';
import { enclose } from '../../atlas/geometry/bounds';
import { fitView, type Bounds, type Size, type View } from '../../atlas/mercator';
import { withView, type PortalState } from '../../portal/state';
import { isSketching } from '../../portal/tool';
import { parcelName } from '../../report/wording';
import { fold } from '../../text/fold';
import { fill, text, verbatim, type Text } from '../../text/text';
import { restore, type Context } from '../command';
import { fail, isFailure, type Failure } from '../failure';
import { resolveParcel } from '../resolve';

export const CARD_SHOWN = 'A card shows the details: do not repeat them.';

const SELECTED = text('the selected parcel', 'la parcelle choisie', 'la parcela seleccionada');
export const NO_SUCH_PARCEL = text(
  'There is no parcel {id}.',
  "La parcelle {id} n'existe pas.",
  'No existe la parcela {id}.',
);

export const parcelWords = (words: string | undefined): Text => (words ? verbatim(words) : SELECTED);

export interface NamedLot extends ParcelOutline {
  /** The address or place that was asked for, where the parcel's record has another. */
  readonly asked?: string;
}

export const lotName = (lot: Pick<NamedLot, 'id' | 'shortId' | 'address' | 'asked'>): Text =>
  lot.asked === undefined ? parcelName(lot) : verbatim(lot.asked);

/** The name, unless it is the parcel's own address or id. */
export function otherName({ id, shortId = id, address }: ParcelOutline, name: string | undefined): string | undefined {
  return name === undefined || [id, shortId, address].map(fold).includes(fold(name)) ? undefined : name;
}

/** The outline of the parcel that the words name, or of the selected one. */
export async function resolveOutline(context: Context, words: string | undefined): Promise<NamedLot | Failure> {
  const place = await resolveParcel(context, words);
  if (isFailure(place)) return place;
  const [outline] = await context.atlas.outlines([place.parcel]);
  if (!outline) return fail('not-found', fill(NO_SUCH_PARCEL, { id: place.parcel }), { parameter: 'parcel' });
  // A card's buttons name the parcel by its id, and it goes on being called what the person called it.
  const pinned = context.state.place?.parcel === outline.id ? context.state.place.label : undefined;
  return { ...outline, asked: otherName(outline, place.kind === 'parcel' ? pinned : place.label) };
}

/** Whether an answer about no named place would tell a model where the visitor stands. */
export function isPrivate({ state }: Context, words: string | undefined): boolean {
  return state.position !== null && words === undefined;
}

/** Only going somewhere by name ends the privacy of a located view. */
export function withAnswerView(state: PortalState, view: View, words: string | undefined): PortalState {
  return words === undefined ? { ...state, view } : withView(state, view);
}

/** The size that the map can count on. A panel that is about to open takes up to half of its longer side. */
export function roomOnMap({ mapSize, state }: Context): Size {
  const { width, height } = mapSize();

  const side = 0.8 * Math.min(width, height);
  // A phone's sheet has shrunk for a sketch, and will grow back.
  return state.panel === null || isSketching(state.tool) ? { width: side, height: side } : { width, height };
}

export function viewOf(context: Context, boxes: readonly Bounds[], maxZoom?: number): View {
  return fitView(enclose(boxes), roomOnMap(context), maxZoom);
}

/** Selects a parcel, or none. An open parcel card follows the selection, and a picker has served its purpose. */
export function withSelection(state: PortalState, parcel: string | null, asked?: string): PortalState {
  if (state.result?.card !== 'parcel' && state.result?.card !== 'picker') return { ...state, parcel };
  return parcel === null
    ? withoutResult({ ...state, parcel })
    : { ...state, parcel, result: parcelCard.block({ parcel, asked }) };
}

export function withoutResult(state: PortalState): PortalState {
  return { ...state, result: null, panel: state.panel === 'result' ? null : state.panel };
}

/** The engine itself takes back a command's card. */
export const undoAnswer = restore('view', 'position', 'parcel', 'place', 'marks');

/** For a command that changes the result panel without a card of its own. */
export function undoSelection(state: PortalState, before: PortalState): PortalState {
  const restored = { ...undoAnswer(state, before), result: before.result };
  const isPanelAffected = state.panel === null ? before.panel === 'result' : state.panel === 'result';
  return isPanelAffected ? { ...restored, panel: before.panel } : restored;
}

/** A few ids for a later call to use. */
export function firstIds(ids: readonly string[]): string {
  return ids.length > 0 ? ` First ids: ${ids.slice(0, 5).join(', ')}.` : '';
}
