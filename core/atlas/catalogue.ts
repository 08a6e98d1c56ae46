import type { Language, Text } from '../text/text';
import type { DistanceUnit, UnitSystem } from '../text/units';
import type { Bounds, View } from './mercator';

/** What a built portal says about itself: everything that is needed before any shard or tile is loaded. */
export interface Catalogue {
  readonly format: 1;
  /** The build's hash. All its data lies under `/data/HASH/`. */
  readonly hash: string;
  readonly id: string;
  readonly name: string;
  readonly fictional: boolean;
  readonly language: Language;
  readonly units: UnitSystem;
  readonly bounds: Bounds;
  readonly home: View;
  /** `#rrggbb`. */
  readonly colour: string;
  /** A path under the build's folder. */
  readonly logo?: string;
  readonly contact?: {
    readonly name?: string;
    readonly email?: string;
    readonly phone?: string;
    readonly url?: string;
  };
  readonly disclaimer?: Text;
  readonly credits: readonly string[];
  readonly themes: readonly { readonly id: string; readonly title: Text }[];
  readonly layers: readonly Layer[];
  /** Aerial photographs and other outside base maps, offered beside the town's own. */
  readonly baseMaps: readonly BaseMap[];
  readonly parcels: ParcelSettings;
  /** Things that exist in this town, for hints and starter suggestions. */
  readonly examples: { readonly address?: string; readonly place?: string; readonly parcel: string };
}

export interface Layer {
  readonly id: string;
  readonly title: Text;
  readonly description: Text;
  /** Other names for it, in any language. */
  readonly keywords: readonly string[];
  readonly theme: string;
  readonly source: string;
  /** An ISO date, or words such as "fiscal year 2014". */
  readonly date: Text;
  /** Whether it is on when the portal opens. */
  readonly visible: boolean;
  readonly minZoom: number;
  readonly content: VectorContent | Service;
}

export interface VectorContent {
  readonly type: 'vector';
  readonly geometry: 'point' | 'line' | 'polygon';
  readonly count: number;
  readonly style: LayerStyle;
  readonly attributes: readonly Attribute[];
  /** Whether the parcel report lists its overlaps. */
  readonly applies: boolean;
}

export interface LayerStyle {
  readonly colour: string;
  /** How polygons are painted. */
  readonly fill: 'solid' | 'none';
  readonly dashed: boolean;
  /** From this zoom on, features carry their names. */
  readonly labelZoom?: number;
  /** A feature's `class` is its index here. One without a class takes `colour`. */
  readonly classes: readonly { readonly label: Text; readonly colour: string }[];
}

export interface Attribute {
  readonly key: string;
  readonly label: Text;
  readonly kind: 'text' | 'number' | 'year' | 'date' | 'money' | 'link';
  /** An ISO 4217 code for `money`; a symbol to write after a `number`. */
  readonly unit?: string;
}

export type Attributes = Readonly<Record<string, string | number>>;

/** A map that the browser fetches from someone else's server. */
export type Service =
  | { readonly type: 'wms'; readonly url: string; readonly layers: string; readonly version: '1.1.1' | '1.3.0' }
  | { readonly type: 'wmts'; readonly url: string; readonly layer: string; readonly matrixSet?: string }
  | { readonly type: 'xyz'; readonly url: string; readonly maxZoom?: number };

export interface BaseMap {
  readonly id: string;
  readonly title: Text;
  readonly source: string;
  readonly service: Service;
}

export interface ParcelSettings {
  /** The id of the layer that draws them. Its attributes are those of a parcel's record. */
  readonly layer: string;
  /** A regular expression whose groups are the parts of an id that people say. */
  readonly shortId?: string;
  /** The first is the default. */
  readonly abutterPresets: readonly { readonly distance: number; readonly unit: DistanceUnit; readonly note?: Text }[];
  /** The layer whose feature names are zoning codes. */
  readonly zoningLayer?: string;
  /** Layers that people come to ask about. A parcel's report answers for them first, even where they are absent. */
  readonly keyLayers?: readonly string[];
  /** Land uses in everyday words. Empty where the town publishes none. */
  readonly uses: readonly { readonly label: Text; readonly keywords: readonly string[] }[];
  readonly hasYearBuilt: boolean;
  /** Whether owners' names and mailing addresses are published. */
  readonly hasOwners: boolean;
}

/** "AK 132" for 354000AK0132. Nothing, where people say the whole id. */
export function shortenId({ parcels }: Pick<Catalogue, 'parcels'>, id: string): string | undefined {
  const parts = parcels.shortId === undefined ? [] : (new RegExp(parcels.shortId).exec(id)?.slice(1) ?? []);
  return parts.length > 0 ? parts.join(' ') : undefined;
}

export function findLayer(catalogue: Catalogue, id: string): Layer | undefined {
  return catalogue.layers.find((layer) => layer.id === id);
}
