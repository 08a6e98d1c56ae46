import type { Geometry } from 'geojson';
import { asArray } from 'ol/color';
import Feature from 'ol/Feature';
import GeoJSON from 'ol/format/GeoJSON';
import VectorLayer from 'ol/layer/Vector';
import VectorImageLayer from 'ol/layer/VectorImage';
import VectorSource from 'ol/source/Vector';
import Circle from 'ol/style/Circle';
import Fill from 'ol/style/Fill';
import Icon from 'ol/style/Icon';
import type ImageStyle from 'ol/style/Image';
import Stroke from 'ol/style/Stroke';
import Style from 'ol/style/Style';
import Text, { type Options as TextOptions } from 'ol/style/Text';
import { overlaySymbol, type Overlay, type OverlayRole } from '#core/cartography/overlay';
import { mix, PALETTES, type MapTheme } from '#core/cartography/palette';
import { MAP_FONT } from '#core/cartography/plate';
import { DASH, symbolOf, type MapSymbol } from '#core/cartography/symbol';
import type { ImportedLayer } from '#core/portal/imported-layer';

/** Above a dot, since a layer writes its own names below. */
const LABEL_OFFSETS: Partial<Record<OverlayRole, number>> = { pin: 12, mark: -17, drawing: -17, highlight: -22 };
/** From a point to the middle of a short label beside it, in pixels. */
const BESIDE = { across: 25, up: 11 };

const format = new GeoJSON({ featureProjection: 'EPSG:3857' });
const featureOf = (geometry: Geometry): Feature => new Feature(format.readGeometry(geometry) ?? undefined);

const fillOf = ({ fill = '#000000', fillOpacity }: MapSymbol): Fill =>
  new Fill({ color: [...asArray(fill).slice(0, 3), fillOpacity] });
const strokeOf = ({ stroke, width, dashed }: MapSymbol): Stroke =>
  new Stroke({ color: stroke, width, lineDash: dashed ? DASH : undefined });

function dot(radius: number, fill: string, edge: string, width: number): Circle {
  const stroke = new Stroke({ color: edge, width });
  return new Circle({ radius, fill: new Fill({ color: fill }), stroke, declutterMode: 'none' });
}

function markerOf(role: OverlayRole, { stroke: colour, width }: MapSymbol, halo: string): ImageStyle | undefined {
  if (role === 'note' || role === 'dimension') return undefined;
  if (role === 'handle' || role === 'midpoint') return dot(role === 'handle' ? 5 : 3.5, halo, colour, width);
  if (role === 'snap' || role === 'highlight') return dot(11, 'transparent', colour, width);
  if (role !== 'pin') return dot(role === 'position' ? 8 : 6, colour, halo, role === 'position' ? width : 2);
  const shape = `<path d="M28 70C14 52 4 42 4 28a24 24 0 0 1 48 0c0 14-10 24-24 42z" fill="${colour}" stroke="${halo}" stroke-width="4"/><circle cx="28" cy="28" r="8" fill="${halo}"/>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="56" height="74">${shape}</svg>`;
  const src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  return new Icon({ src, scale: 0.5, anchor: [0.5, 1], declutterMode: 'none' });
}

function labelPlace({ role, geometry, labelBearing }: Overlay): TextOptions {
  if (labelBearing === undefined) return { offsetY: geometry.type === 'Point' ? (LABEL_OFFSETS[role] ?? 0) : 0 };
  return { offsetX: BESIDE.across * Math.sin(labelBearing), offsetY: -BESIDE.up * Math.cos(labelBearing) };
}

function textOf(overlay: Overlay, colour: string, theme: MapTheme): Text | undefined {
  const { role, label } = overlay;
  if (!label) return undefined;
  const { ink, halo } = PALETTES[theme];
  const isOwn = role === 'note' || role === 'drawing';
  return new Text({
    text: label,
    font: `600 ${role === 'note' ? 15 : 12}px ${MAP_FONT}`,
    fill: new Fill({ color: mix(colour, ink, 0.3) }),
    stroke: new Stroke({ color: halo, width: 4 }),
    ...labelPlace(overlay),
    overflow: true,
    // What a visitor wrote is never dropped for want of room.
    declutterMode: isOwn ? 'obstacle' : 'declutter',
  });
}

function stylesOf(overlay: Overlay, theme: MapTheme): Style[] {
  const { role } = overlay;
  const symbol = overlaySymbol(role, theme);
  const { halo } = PALETTES[theme];
  if (role === 'mark' && overlay.geometry.type === 'Point' && /^\d\d?$/.test(overlay.label ?? '')) {
    const number = { text: overlay.label, font: `700 12px ${MAP_FONT}`, fill: new Fill({ color: halo }), offsetY: 1 };
    return [
      new Style({ image: dot(11, symbol.stroke, halo, 2), text: new Text({ ...number, declutterMode: 'none' }) }),
    ];
  }
  const text = textOf(overlay, symbol.stroke, theme);
  const own = new Style({ fill: fillOf(symbol), stroke: strokeOf(symbol), image: markerOf(role, symbol, halo), text });
  // A pale edge keeps a bold line readable on any layer or photograph.
  const casing = new Style({ stroke: new Stroke({ color: halo, width: symbol.width + 2.5 }) });
  return symbol.width > 2 ? [casing, own] : [own];
}

export class OverlayLayer extends VectorLayer {
  constructor() {
    super({ source: new VectorSource(), declutter: true, updateWhileAnimating: true, updateWhileInteracting: true });
  }

  show(overlays: readonly Overlay[], theme: MapTheme): void {
    const features = overlays.map((overlay) => {
      const feature = featureOf(overlay.geometry);
      feature.setStyle(stylesOf(overlay, theme));
      return feature;
    });
    this.getSource()?.clear(true);
    this.getSource()?.addFeatures(features);
  }
}

/** A file can hold a whole city, so it is stretched as an image while the map moves. */
export function importLayer({ features }: ImportedLayer): VectorImageLayer {
  return new VectorImageLayer({
    source: new VectorSource({ features: features.features.map(({ geometry }) => featureOf(geometry)) }),
  });
}

export function importStyle({ colour }: ImportedLayer, theme: MapTheme): Style {
  const look = { colour, fill: 'solid', dashed: false } as const;
  const point = symbolOf('point', look, theme);
  return new Style({
    fill: fillOf(symbolOf('polygon', look, theme)),
    stroke: strokeOf(symbolOf('line', look, theme)),
    image: new Circle({ radius: 5, fill: fillOf(point), stroke: strokeOf(point) }),
  });
}
