import type { Geometry, MultiPolygon, Polygon } from 'geojson';
import type { Text } from '../text/text';
import type { Attributes, Catalogue } from './catalogue';
import type { Bounds, LonLat } from './mercator';

/** Questions about one town. Any answer may reject with a `DataError`; none needs the whole town in memory. */
export interface Atlas {
  readonly catalogue: Catalogue;
  /** Best first. Suits a half-typed query. */
  search(query: string, limit?: number): Promise<readonly Place[]>;
  /** What a finished description means: one place when it is clear, several to choose from, or none. */
  resolvePlace(description: string): Promise<readonly Place[]>;
  /** The same, among places that stand on a parcel, with one entry for each parcel. */
  resolveParcel(description: string): Promise<readonly (Place & { readonly parcel: string })[]>;
  /** For many, ask `parcels`: questions that are under way together do not share what they load. */
  parcel(id: string): Promise<Parcel | undefined>;
  /** In the order given, each with its own recipients. Unknown ids are left out. */
  parcels(ids: readonly string[]): Promise<readonly AddressedParcel[]>;
  /** In the order given. Unknown ids are left out. */
  outlines(ids: readonly string[]): Promise<readonly ParcelOutline[]>;
  parcelAt(point: LonLat): Promise<ParcelOutline | undefined>;
  /** The parcels that an area overlaps. */
  parcelsIn(area: Polygon): Promise<readonly ParcelOutline[]>;
  /** Boundary to boundary, nearest first, up to {@link MAX_ABUTTER_DISTANCE_M}. */
  abutters(id: string, distanceM: number): Promise<readonly Abutter[]>;
  /** The ids of all matches: nearest first within a distance, and otherwise in the order of addresses. */
  findParcels(filter: ParcelFilter): Promise<readonly string[]>;
  /** The zoning codes that parcels have, in order. */
  zoningCodes(): Promise<readonly string[]>;
  /** Every parcel's id, a page at a time, for the sitemap. */
  parcelIds(offset: number, limit: number): Promise<{ readonly ids: readonly string[]; readonly total: number }>;
  /** Where to send a notice: one for each unit of these parcels, without duplicates. */
  recipients(ids: readonly string[]): Promise<readonly Recipient[]>;
  nearest(layer: string, from: LonLat, options: { limit: number; matching?: string }): Promise<readonly Nearby[]>;
  identify(layers: readonly string[], point: LonLat, toleranceM: number): Promise<readonly MapFeature[]>;
  /** Metres along the ellipsoid. */
  distance(from: LonLat, to: LonLat): Promise<number>;
}

export const MAX_ABUTTER_DISTANCE_M = 1000;

/** Longer words name no place, and find nothing. */
export const MAX_QUERY_LENGTH = 200;

export type PlaceKind =
  'address' | 'parcel' | 'place' | 'street' | 'intersection' | 'neighbourhood' | 'layer' | 'coordinates';

export interface Place {
  readonly kind: PlaceKind;
  readonly label: string;
  /** Tells it from others of the same name. */
  readonly detail?: string;
  readonly center: LonLat;
  readonly bounds?: Bounds;
  readonly parcel?: string;
  /** Words that resolve to this place and no other, for a picker to pass on. For a layer, its id. */
  readonly reference: string;
}

export interface ParcelOutline {
  readonly id: string;
  /** As people say it, where that is not the whole id. */
  readonly shortId?: string;
  /** Empty where it has none. */
  readonly address: string;
  readonly areaSqm: number;
  /** A point inside it. */
  readonly center: LonLat;
  readonly bounds: Bounds;
  readonly geometry: Polygon | MultiPolygon;
}

export interface Parcel extends ParcelOutline {
  readonly attributes: Attributes;
  /** Its addresses besides `address`: a corner lot or a campus has several. */
  readonly otherAddresses: readonly string[];
  /** The named places that stand on it. */
  readonly places: readonly string[];
  /** How many rows the record has: one for each condominium unit. */
  readonly units: number;
  /** Its lot lines, with runs of nearly straight segments joined. */
  readonly sides: readonly { readonly path: readonly LonLat[]; readonly lengthM: number }[];
  /** Every overlap, largest first, under the id of each layer that `applies`. */
  readonly applies: Readonly<Record<string, readonly Overlap[]>>;
  /** Features that the definition relates to an overlap, such as the precinct's polling place. */
  readonly related: readonly Related[];
}

export interface AddressedParcel extends Parcel {
  readonly recipients: readonly Omit<Recipient, 'parcel'>[];
}

export interface Overlap {
  readonly name: string;
  /** The name spelt out, where the definition gives it: "Residence C-1". */
  readonly meaning?: Text;
  /** From 0 to 1. */
  readonly share: number;
  /** Under about a metre wide: within the drawing's accuracy, so not a finding. */
  readonly edge: boolean;
  readonly link?: string;
}

export interface Related {
  readonly title: Text;
  readonly layer: string;
  readonly name: string;
  readonly detail?: string;
  readonly center: LonLat;
}

export interface Abutter extends ParcelOutline {
  readonly distanceM: number;
}

export interface Recipient {
  readonly parcel: string;
  /** Absent where the town publishes no owners. */
  readonly name?: string;
  /** The street address, then town, state and postcode. Empty where the parcel has no address to write to. */
  readonly lines: readonly string[];
}

/** The kinds of place that can be a line or an area, and not only a point. */
export const EXTENT_KINDS = ['street', 'neighbourhood', 'place'] as const;

export interface Vicinity {
  readonly center: LonLat;
  /** Measured from this parcel's boundary, and not from `center`. */
  readonly parcel?: string;
  /** Measured from this place's line or outline. At no distance, the parcels along it or in it. */
  readonly extent?: { readonly kind: (typeof EXTENT_KINDS)[number]; readonly label: string };
  readonly distanceM: number;
}

export interface ParcelFilter {
  readonly near?: Vicinity;
  readonly inLayer?: string;
  /** Indexes into the catalogue's uses; any of them matches. */
  readonly uses?: readonly number[];
  /** A zoning code, in any case and with or without its punctuation. */
  readonly zoning?: string;
  readonly minAreaSqm?: number;
  readonly maxAreaSqm?: number;
  /** Both exclude the year itself. */
  readonly builtBefore?: number;
  readonly builtAfter?: number;
}

export interface MapFeature {
  readonly layer: string;
  readonly name: string;
  readonly center: LonLat;
  readonly attributes: Attributes;
  readonly geometry: Geometry;
}

export interface Nearby extends MapFeature {
  /** To its nearest point. */
  readonly distanceM: number;
}
