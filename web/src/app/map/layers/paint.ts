// The canvas twin of the Worker's SVG picture. Positions are in the canvas's own pixels.
import { baselineOf, type Label } from '#core/cartography/labels';
import { CAPITAL_SPACING, HALO_WIDTH, MAP_FONT, type Coat } from '#core/cartography/plate';
import type { Piece } from '#core/cartography/read-sheet';
import { SHEET_UNITS } from '#core/cartography/sheet';

export interface Square {
  readonly left: number;
  readonly top: number;
  readonly side: number;
}

/** On whole pixels, so that neighbours neither overlap nor leave a seam. */
export function clipTo(context: CanvasRenderingContext2D, { left, top, side }: Square): void {
  const [x, y] = [Math.round(left), Math.round(top)];
  context.beginPath();
  context.rect(x, y, Math.round(left + side) - x, Math.round(top + side) - y);
  context.clip();
}

export function paintCoat(
  context: CanvasRenderingContext2D,
  piece: Piece,
  { path, colour, opacity = 1, width, dash = [] }: Coat & { readonly path: Path2D },
  sheet: Square,
  pixelRatio: number,
): void {
  const scale = sheet.side / SHEET_UNITS;
  const toUnits = (pixels: number): number => (pixels * pixelRatio) / scale;
  context.save();
  clipTo(context, {
    left: sheet.left + piece.left * scale,
    top: sheet.top + piece.top * scale,
    side: piece.side * scale,
  });
  context.setTransform(scale, 0, 0, scale, sheet.left, sheet.top);
  context.lineCap = context.lineJoin = 'round';
  context.globalAlpha = opacity;
  context.fillStyle = context.strokeStyle = colour;
  if (width === undefined) context.fill(path);
  else {
    context.lineWidth = toUnits(width);
    context.setLineDash(dash.map(toUnits));
    context.stroke(path);
  }
  context.restore();
}

export function paintLabel(context: CanvasRenderingContext2D, label: Label, pixelRatio: number): void {
  const { size, weight, colour, halo, italic, capitals } = label.lettering;
  context.save();
  context.setTransform(pixelRatio, 0, 0, pixelRatio, label.x, label.y);
  context.rotate(label.angle);
  context.font = `${italic ? 'italic' : ''} ${weight} ${size}px ${MAP_FONT}`;
  context.letterSpacing = `${capitals ? CAPITAL_SPACING : 0}px`;
  context.textAlign = 'center';
  context.lineJoin = 'round';
  context.lineWidth = HALO_WIDTH;
  context.strokeStyle = halo;
  context.fillStyle = colour;
  for (const [index, line] of label.lines.entries()) {
    context.strokeText(line, 0, baselineOf(label, index));
    context.fillText(line, 0, baselineOf(label, index));
  }
  context.restore();
}
