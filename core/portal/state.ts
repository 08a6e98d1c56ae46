import type { Geometry } from 'geojson';
import type { CardBlock } from '../assistant/card';
import type { Catalogue } from '../atlas/catalogue';
import type { LonLat, View } from '../atlas/mercator';
import type { Drawing } from './drawing';
import type { ImportedLayer } from './imported-layer';
import type { PanelId } from './panels';
import type { PrintSettings } from './print';
import { defaultSettings, type Settings } from './settings';
import type { Tool } from './tool';

/** Everything that commands act on. It is plain JSON, so links, saved views, undo and the server all share it. */
export interface PortalState {
  readonly view: View;
  /** The id of an outside base map, or null for the town's own. */
  readonly baseMap: string | null;
  /** The visible layers, bottom to top. */
  readonly layers: readonly VisibleLayer[];
  /** The selected parcel's id. */
  readonly parcel: string | null;
  /** The last place searched, pinned on the map, and the parcel that it names. */
  readonly place: { readonly label: string; readonly center: LonLat; readonly parcel?: string } | null;
  /** The last answer, which the result panel shows. */
  readonly result: CardBlock | null;
  /** What the map draws of that answer. */
  readonly marks: Marks;
  readonly parcelSet: readonly string[];
  readonly drawings: readonly Drawing[];
  readonly imports: readonly ImportedLayer[];
  readonly savedViews: readonly SavedView[];
  readonly panel: PanelId | null;
  readonly chatOpen: boolean;
  readonly tool: Tool | null;
  /** Null until printing is first opened. */
  readonly print: PrintSettings | null;
  /** Where the visitor is, from `locate_me` until they go elsewhere. While it is set, the view stays private. */
  readonly position: LonLat | null;
  readonly settings: Settings;
}

export interface VisibleLayer {
  readonly id: string;
  /** From 0 to 100, which is opaque. */
  readonly opacity: number;
}

export interface Marks {
  readonly parcels: readonly string[];
  readonly shapes: readonly { readonly geometry: Geometry; readonly label?: string }[];
}

export interface SavedView {
  readonly name: string;
  /** The query and fragment of its share link. */
  readonly link: string;
}

export const NO_MARKS: Marks = { parcels: [], shapes: [] };

export function initialState(catalogue: Catalogue): PortalState {
  return {
    view: catalogue.home,
    baseMap: null,
    layers: catalogue.layers.filter((layer) => layer.visible).map(({ id }) => ({ id, opacity: 100 })),
    parcel: null,
    place: null,
    result: null,
    marks: NO_MARKS,
    parcelSet: [],
    drawings: [],
    imports: [],
    savedViews: [],
    panel: null,
    chatOpen: false,
    tool: null,
    print: null,
    position: null,
    settings: defaultSettings(catalogue),
  };
}

export function isVisible(state: PortalState, layer: string): boolean {
  return state.layers.some(({ id }) => id === layer);
}

/** Puts a layer on top, unless it is visible already. */
export function withLayer(state: PortalState, id: string): PortalState {
  return isVisible(state, id) ? state : { ...state, layers: [...state.layers, { id, opacity: 100 }] };
}

/** Moves the map somewhere the visitor named, which ends the privacy of a located view. */
export function withView(state: PortalState, view: View): PortalState {
  return { ...state, view, position: null };
}
