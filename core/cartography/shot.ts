import { toPixel, type Size, type View } from '../atlas/mercator';

/** A view, and how many pixels of it are seen. */
export interface Shot extends Size {
  readonly view: View;
}

/** Where one shot lies on another, in that one's pixels. */
function placeOf({ view, width, height }: Shot, screen: Shot): { left: number; top: number; scale: number } {
  const { center, zoom } = screen.view;
  const scale = 2 ** (zoom - view.zoom);
  const [[x, y], [screenX, screenY]] = [toPixel(view.center, zoom), toPixel(center, zoom)];
  return {
    left: x - screenX + (screen.width - width * scale) / 2,
    top: y - screenY + (screen.height - height * scale) / 2,
    scale,
  };
}

export function covers(shot: Shot, screen: Shot): boolean {
  const { left, top, scale } = placeOf(shot, screen);
  const [right, bottom] = [screen.width - left - shot.width * scale, screen.height - top - shot.height * scale];
  return Math.max(left, top, right, bottom) < 1;
}

/** For CSS, about the top left corner. Empty where the two are the same. */
export function transformOf(shot: Shot, screen: Shot): string {
  const { left, top, scale } = placeOf(shot, screen);
  return left === 0 && top === 0 && scale === 1 ? '' : `translate(${left}px,${top}px) scale(${scale})`;
}
