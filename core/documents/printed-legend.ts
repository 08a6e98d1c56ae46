import type { Layer } from '../atlas/catalogue';
import type { Path } from '../atlas/geometry/parts';
import type { XY } from '../atlas/geometry/plane';
import { legendOf, overlayLegend, type LegendEntry } from '../cartography/legend';
import type { MapSymbol } from '../cartography/symbol';
import type { Box } from '../portal/print';
import { describeSource } from '../report/parcel-report';
import { SETBACK_WORDING } from '../report/setback-wording';
import { parcelLabel, parcelName } from '../report/wording';
import { rectangleOf } from '../sketch/rectangle';
import { plotPlan } from '../sketch/setbacks';
import { text } from '../text/text';
import { formatDistance } from '../text/units';
import { circle, group, line, rectangle, SOFT_INK, type Mark } from './paper/marks';
import type { Press } from './paper/press';
import { LEADING, type Setting } from './paper/typesetter';
import type { Frame } from './sketch/frame';

const NONE_HERE = text('None on this map', 'Aucun sur cette carte', 'Ninguno en este mapa');

const COLUMN = 128;
const GUTTER = 9;
const SWATCH = 18;
const ENTRY = { size: 7.5 };
const TITLE = { size: 7.5, bold: true };
const SOURCE = { size: 6, colour: SOFT_INK };

/** Lines that stay together in a column. */
export interface LegendItem {
  readonly lines: readonly (Setting & { readonly text: string; readonly symbol?: MapSymbol })[];
  /** The room to leave above it. */
  readonly space: number;
}

/** Judged by its bounding box, which errs on the side of explaining a colour. */
function showsIn({ x, y, width, height }: Box, paths: readonly (readonly XY[])[]): boolean {
  const points = paths.flat();
  const sides = [(p: XY) => p.x >= x, (p: XY) => p.x <= x + width, (p: XY) => p.y >= y, (p: XY) => p.y <= y + height];
  return sides.every((isWithin) => points.some(isWithin));
}

async function layerItems(press: Press, frame: Frame, layer: Layer): Promise<readonly LegendItem[]> {
  const { say, language } = press;
  const title = { ...TITLE, text: say(layer.title) };
  const source = { ...SOURCE, text: describeSource(layer, language) };
  if (layer.content.type !== 'vector') return [{ lines: [title, source], space: 5 }];

  const shown = (await frame.shapes(press, layer.id)).filter((shape) => showsIn(frame.box, shape.paths));
  if (shown.length === 0) return [{ lines: [title, source, { ...SOURCE, text: say(NONE_HERE) }], space: 5 }];
  const entries = legendOf(layer, 'light');
  if (layer.content.style.classes.length === 0) {
    return [{ lines: [{ ...title, symbol: entries[0]?.symbol }, source], space: 5 }];
  }
  const classes = new Set(shown.map((shape) => shape.group));
  const [first = [], ...rest] = entries
    .filter((_, index) => classes.has(String(index)))
    .map((entry) => [entryLine(press, entry)]);
  return [{ lines: [title, source, ...first], space: 5 }, ...rest.map((lines) => ({ lines, space: 0.5 }))];
}

function entryLine({ say }: Press, { label, symbol }: LegendEntry): LegendItem['lines'][number] {
  return { ...ENTRY, text: say(label), symbol };
}

/** Selected and collected parcels are explained only if they are on the page, and the selected one is named. */
async function ownItems(press: Press, frame: Frame): Promise<LegendItem[]> {
  const { atlas, state, say } = press;
  const shown = async (ids: readonly string[]) =>
    (await atlas.outlines(ids)).filter(({ geometry }) => showsIn(frame.box, frame.rings(geometry)));
  const [[lot], collected] = await Promise.all([
    shown(state.parcel === null ? [] : [state.parcel]),
    shown(state.parcelSet),
  ]);
  const entries = overlayLegend({ ...state, parcel: lot?.id ?? null, parcelSet: collected.map(({ id }) => id) });
  const names = lot ? [lot.address, say(parcelLabel(lot.shortId ?? lot.id))].filter(Boolean) : [];
  // The selected parcel's entry is the first.
  return entries.map((entry, index) => ({
    lines: [entryLine(press, entry), ...(index === 0 ? names.map((name) => ({ ...SOURCE, text: name })) : [])],
    space: 2.5,
  }));
}

/** A plot plan's figures in full: at a small scale the map has no room for them all. */
async function planItems({ atlas, say, units }: Press, frame: Frame, corners: Path): Promise<LegendItem[]> {
  const plan = showsIn(frame.box, [corners.map((corner) => frame.place(corner))]) && (await plotPlan(atlas, corners));
  if (!plan) return [];
  const length = (metres: number): string => say(formatDistance(metres, units));
  const { widthM, depthM } = rectangleOf(corners);
  const heading = [
    { ...TITLE, text: `${length(widthM)} × ${length(depthM)}` },
    { ...ENTRY, text: say(SETBACK_WORDING.title, { name: parcelName(plan.parcel) }) },
  ];
  const setbacks = plan.setbacks.map(({ side, facing, gap }) => [
    { ...TITLE, text: gap ? length(gap.distanceM) : say(SETBACK_WORDING.crosses) },
    { ...SOURCE, text: say(SETBACK_WORDING.line, { facing, length: length(side.lengthM) }) },
  ]);
  return [{ lines: heading, space: 9 }, ...setbacks.map((lines) => ({ lines, space: 2 }))];
}

/** What the visitor added, then the layers from the top down with the classes in the frame, then plot plans. */
export async function legendItems(press: Press, frame: Frame, layers: readonly Layer[]): Promise<LegendItem[]> {
  const ofLayers = await Promise.all(layers.toReversed().map((layer) => layerItems(press, frame, layer)));
  const rectangles = press.state.drawings.filter(({ shape }) => shape === 'rectangle');
  const plans = await Promise.all(rectangles.map(({ points }) => planItems(press, frame, points)));
  return [...(await ownItems(press, frame)), ...ofLayers.flat(), ...plans.flat()];
}

function swatch({ shape, width, ...paint }: MapSymbol, { x, y }: XY): Mark {
  // The symbol's width is in CSS pixels.
  const pen = { ...paint, lineWidth: width * 0.75 };
  if (shape === 'point') return circle({ x: x + 6.5, y }, 3.5, pen);
  if (shape === 'line')
    return line(
      [
        { x, y },
        { x: x + 13, y },
      ],
      pen,
    );
  return rectangle({ x: x + 0.5, y: y - 3.25, width: 12, height: 6.5 }, pen);
}

function setItem({ type }: Press, { lines }: LegendItem, at: XY, width: number): { marks: Mark[]; height: number } {
  let height = 0;
  let indent = 0;
  const marks = lines.flatMap(({ text: words, symbol, ...setting }) => {
    if (symbol) indent = SWATCH;
    const y = at.y + height + (symbol && height > 0 ? 1.5 : 0);
    const block = type.block(words, { x: at.x + indent, y, width: width - indent }, setting);
    height = y - at.y + block.length * setting.size * LEADING;
    return [...(symbol ? [swatch(symbol, { x: at.x, y: y + 0.64 * setting.size })] : []), group(block, { role: 'P' })];
  });
  return { marks, height };
}

/** Sets as many items as fit in the box, in columns, and returns the rest. */
export function setLegend(press: Press, items: readonly LegendItem[], box: Box): { marks: Mark[]; rest: LegendItem[] } {
  const columns = Math.max(1, Math.floor((box.width + GUTTER) / COLUMN));
  const width = (box.width + GUTTER) / columns - GUTTER;
  const rest = [...items];
  const marks: Mark[] = [];
  for (let column = 0; column < columns; column++) {
    let used = 0;
    for (let item = rest[0]; item; item = rest[0]) {
      const top = used === 0 ? 0 : used + item.space;
      const set = setItem(press, item, { x: box.x + column * (width + GUTTER), y: box.y + top }, width);
      if (used > 0 && top + set.height > box.height) break;
      marks.push(...set.marks);
      used = top + set.height;
      rest.shift();
    }
  }
  return { marks, rest };
}
