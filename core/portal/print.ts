import type { Catalogue } from '../atlas/catalogue';
import { fitView, fromPixel, toPixel, type Bounds, type LonLat, type Size, type View } from '../atlas/mercator';
import type { Scene } from '../commands/command';

/** Paper is measured in points, as in a PDF. */
export const INCH = 72;
export const MM = INCH / 25.4;

/** Short side, then long side. */
export const PAPERS = {
  A4: [210 * MM, 297 * MM],
  A3: [297 * MM, 420 * MM],
  Letter: [8.5 * INCH, 11 * INCH],
  Tabloid: [11 * INCH, 17 * INCH],
} as const;

export const MIN_SCALE = 20;
export const MAX_SCALE = 1_000_000;
export const MAX_TITLE_LENGTH = 120;

/** The scales that plans are usually drawn at. The imperial ones are round numbers of feet to the inch. */
export const USUAL_SCALES = {
  metric: [100, 200, 250, 500, 1000, 1250, 2000, 2500, 5000, 10_000, 25_000, 50_000, 100_000],
  imperial: [120, 240, 360, 480, 600, 1200, 2400, 4800, 6000, 12_000, 24_000, 48_000, 96_000],
} as const;

export interface PrintSettings {
  readonly paper: keyof typeof PAPERS;
  readonly orientation: 'portrait' | 'landscape';
  /** The n of 1:n. */
  readonly scale: number;
  readonly title: string;
  readonly legend: boolean;
}

/** In points, from the top left corner of the page. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export type PrintLayout = Readonly<Record<'page' | 'heading' | 'map' | 'legend' | 'footer', Box>>;

const MARGIN = 12 * MM;
const HEADING = 15 * MM;
const FOOTER = 23 * MM;
const GAP = 4 * MM;

/** The paper that the town's printers hold, whichever units the visitor reads in. */
export function defaultPaper({ units }: Catalogue): 'Letter' | 'A4' {
  return units === 'imperial' ? 'Letter' : 'A4';
}

/** Depends on the settings alone, so that the frame on the map is exactly what gets printed. */
export function printLayout({ paper, orientation, legend }: Omit<PrintSettings, 'scale'>): PrintLayout {
  const [short, long] = PAPERS[paper];
  const [width, height] = orientation === 'portrait' ? [short, long] : [long, short];
  const body = {
    x: MARGIN,
    y: MARGIN + HEADING,
    width: width - 2 * MARGIN,
    height: height - 2 * MARGIN - HEADING - FOOTER,
  };
  const beside = legend && orientation === 'landscape' ? 54 * MM : 0;
  const below = legend && orientation === 'portrait' ? 34 * MM : 0;
  const map = { ...body, width: body.width - beside, height: body.height - below };
  return {
    page: { x: 0, y: 0, width, height },
    heading: { ...body, y: MARGIN, height: HEADING },
    map,
    legend: beside
      ? { ...body, x: map.x + map.width + GAP, width: beside - GAP }
      : { ...body, y: map.y + map.height + GAP, height: Math.max(0, below - GAP) },
    footer: { ...body, y: body.y + body.height, height: FOOTER },
  };
}

const EQUATOR_M = 2 * Math.PI * 6_378_137;
const ECCENTRICITY_SQUARED = 0.00669437999014;

/**
 * The metres of WGS 84 ground in one Web Mercator pixel of zoom 0. Web Mercator projects the ellipsoid as if it were a
 * sphere, so the two directions differ, by up to 0.67% at the equator.
 */
export function groundPerPixel(latitude: number): { readonly east: number; readonly north: number } {
  const radians = (latitude * Math.PI) / 180;
  const squash = 1 - ECCENTRICITY_SQUARED * Math.sin(radians) ** 2;
  const east = ((EQUATOR_M / 256) * Math.cos(radians)) / Math.sqrt(squash);
  return { east, north: (east * (1 - ECCENTRICITY_SQUARED)) / squash };
}

/** The metres of ground that a length on paper stands for. */
export const groundLength = (points: number, scale: number): number => (points / MM / 1000) * scale;

/** The ground that the printed map covers. Stretched to the map's box, it is true to scale in both directions. */
export function printBounds(settings: PrintSettings, center: LonLat): Bounds {
  return groundBounds(printLayout(settings).map, settings.scale, center);
}

/** The ground under a box of this size on paper. */
export function groundBounds({ width, height }: Size, scale: number, center: LonLat): Bounds {
  const { east, north } = groundPerPixel(center[1]);
  const [x, y] = toPixel(center, 0);
  const dx = groundLength(width, scale) / east / 2;
  const dy = groundLength(height, scale) / north / 2;
  return [...fromPixel([x - dx, y + dy], 0), ...fromPixel([x + dx, y - dy], 0)];
}

/** The most distant usual scale whose frame still fits on the screen. */
export function scaleOfView(page: Omit<PrintSettings, 'scale'>, { state }: Scene, screen: Size): number {
  const { width, height } = printLayout(page).map;
  const metresPerPixel = groundPerPixel(state.view.center[1]).east / 2 ** state.view.zoom;
  const fitting = (metresPerPixel * Math.min(screen.width / width, screen.height / height)) / groundLength(1, 1);
  const scales = USUAL_SCALES[state.settings.units];
  return scales.findLast((scale) => scale <= fitting) ?? scales[0];
}

/** What would be printed now: the visitor's choices, or else the defaults for this town and view. */
export function printSettings(scene: Scene, screen: Size): PrintSettings {
  if (scene.state.print) return scene.state.print;
  const orientation = screen.width > screen.height ? 'landscape' : 'portrait';
  const page = { paper: defaultPaper(scene.catalogue), orientation, title: '', legend: true } as const;
  return { ...page, scale: scaleOfView(page, scene, screen) };
}

/** The same centre, from a distance at which the whole frame shows. */
export function viewOfFrame(settings: PrintSettings, { center }: View, screen: Size): View {
  return { center, zoom: fitView(printBounds(settings, center), screen, Infinity).zoom };
}
