import { findLayer, shortenId, type Catalogue, type VectorContent } from '../atlas/catalogue';
import type { VisibleLayer } from '../portal/state';
import { overlaySymbol } from './overlay';
import { mix, PALETTES, type MapTheme } from './palette';
import { byZoom, type Coat, type Plate } from './plate';
import { DASH, symbolOf, toned, type MapSymbol } from './symbol';

const PARCEL_LABEL_ZOOM = 18.5;
/** Beyond this many points, a layer is a texture rather than a few places to find. */
const CROWD = 500;

function dotRadius({ count }: VectorContent, zoom: number): number {
  return byZoom(zoom, count > CROWD ? { 12: 1.2, 15: 2.4, 18: 5 } : { 11: 3, 14: 4.5, 18: 6.5 });
}

function coatsOf({ shape: kind, fill, fillOpacity, stroke, width, dashed }: MapSymbol, radius: number, zoom: number) {
  const line = { kind, colour: stroke, width: width * byZoom(zoom, { 12: 0.6, 16: 1, 20: 1.4 }) };
  if (!fill) return [{ ...line, dash: dashed ? DASH : undefined }];
  const body = { kind, colour: fill, opacity: fillOpacity };
  // Close up, one district fills the screen, and a thinner wash is enough.
  const wash = { ...body, opacity: fillOpacity * byZoom(zoom, { 16: 1, 19: 0.55 }) };
  if (kind === 'polygon') return [wash, { ...line, dash: dashed ? DASH : undefined }];
  return [
    { ...line, width: 2 * (radius + Math.min(width, radius / 3)) },
    { ...body, width: 2 * radius },
  ];
}

/** Lot lines lie under nearly every view, so they stay faint until the visitor is close. */
function lotLines({ colour }: VectorContent['style'], zoom: number, theme: MapTheme): Coat {
  const opacity = byZoom(zoom, { 15: 0.26, 17: 0.45, 19: 0.8 }) * (theme === 'dark' ? 0.62 : 1);
  const width = byZoom(zoom, { 15: 0.5, 17: 0.8, 20: 1.4 });
  return { kind: 'polygon', group: '', colour: toned(colour, theme), opacity, width };
}

/** Nothing for a layer that an outside service draws, or that is not drawn at this zoom. */
export function layerPlate(
  catalogue: Catalogue,
  { id, opacity }: VisibleLayer,
  zoom: number,
  theme: MapTheme,
): Plate | undefined {
  const layer = findLayer(catalogue, id);
  if (layer?.content.type !== 'vector' || zoom < layer.minZoom || opacity === 0) return undefined;
  const { geometry, style } = layer.content;
  const { ink, halo, placeName } = PALETTES[theme];
  const isParcels = id === catalogue.parcels.layer;
  const radius = dotRadius(layer.content, zoom);
  const colourOf = (group: string): string => (group === '' ? style : (style.classes[Number(group)] ?? style)).colour;

  const coats =
    isParcels && style.classes.length === 0
      ? [lotLines(style, zoom, theme)]
      : ['', ...style.classes.keys()].map(String).flatMap((group) => {
          const symbol = symbolOf(geometry, { ...style, colour: colourOf(group) }, theme);
          return coatsOf(symbol, radius, zoom).map((coat): Coat => ({ ...coat, group }));
        });

  const spell = (parcel: string): string => shortenId(catalogue, parcel) ?? parcel;
  const lettering: Plate['lettering'] = ({ group, kind }) => {
    if (zoom < (style.labelZoom ?? (isParcels ? PARCEL_LABEL_ZOOM : Infinity))) return undefined;
    if (isParcels) return { rank: 20, size: 10.5, weight: 400, colour: placeName, halo, spell };
    const colour = mix(colourOf(group), ink, 0.55);
    return { rank: 1, size: 11.5, weight: 600, colour, halo, clearance: kind === 'point' ? radius : undefined };
  };
  return {
    set: id,
    coats: coats.map((coat) => ({ ...coat, opacity: ((coat.opacity ?? 1) * opacity) / 100 })),
    lettering,
    keepClear: layer.content.count > CROWD ? undefined : radius,
  };
}

/** Colours parcels by their ids. A list can hold the whole town, so it is drawn from the tiles and not from outlines. */
export function pickedPlate(
  catalogue: Catalogue,
  ids: readonly string[],
  role: 'listed' | 'set',
  zoom: number,
  theme: MapTheme,
): Plate | undefined {
  if (ids.length === 0) return undefined;
  const { stroke: colour, fillOpacity, width } = overlaySymbol(role, theme);
  const body = { kind: 'polygon', group: ids, colour } as const;
  const coats = [
    // From afar a lot is a speck, which needs more colour to be seen.
    { ...body, opacity: fillOpacity * byZoom(zoom, { 13: 2.5, 17: 1 }) },
    { ...body, width: width * byZoom(zoom, { 13: 0.4, 18: 1 }) },
  ];
  return { set: catalogue.parcels.layer, coats, lettering: () => undefined };
}

/** The usual faint lot lines would be lost on roofs and trees. */
export function photographedLotsPlate(catalogue: Catalogue, visible: VisibleLayer, zoom: number): Plate | undefined {
  const plate = layerPlate(catalogue, visible, zoom, 'dark');
  const brighten = (coat: Coat): Coat =>
    coat.width === undefined ? coat : { ...coat, colour: '#ffe9a8', opacity: visible.opacity / 100 };
  return plate && { ...plate, coats: plate.coats.map(brighten) };
}
