import type { PlateAt } from '#core/cartography/plan';
import type { Plate } from '#core/cartography/plate';
import type { PlacedSheet } from '#core/cartography/sheet';
import { CanvasLayer, type Frame } from './canvas-layer';
import { clipTo, paintCoat } from './paint';

/** The class of the element that the swipe cuts. */
export const COMPARED = 'compared';

function ancestorOf({ z, x, y, left, top, side }: PlacedSheet, levels: number): PlacedSheet {
  const count = 2 ** levels;
  const corner = { left: left - (x % count) * side, top: top - (y % count) * side };
  return { z: z - levels, x: x >> levels, y: y >> levels, ...corner, side: side * count };
}

function childrenOf({ z, x, y, left, top, side }: PlacedSheet): PlacedSheet[] {
  const half = side / 2;
  return [0, 1].flatMap((row) =>
    [0, 1].map((column) => {
      return {
        z: z + 1,
        x: 2 * x + column,
        y: 2 * y + row,
        left: left + column * half,
        top: top + row * half,
        side: half,
      };
    }),
  );
}

/** Paints the town's own tiles. Neighbours in the stack share one canvas, however many layers are on. */
export class PlateLayer extends CanvasLayer {
  #plates: readonly PlateAt[] = [];

  show(plates: readonly PlateAt[], isCompared: boolean): void {
    this.#plates = plates;
    this.element.classList.toggle(COMPARED, isCompared);
    this.changed();
  }

  protected *paint(frame: Frame): Generator<void> {
    const plates = this.#plates.flatMap((plateAt) => plateAt(frame.view.zoom) ?? []);
    for (const { set } of plates) for (const sheet of frame.sheets) this.store.request(set, sheet);
    if (this.store.isBackstage && this.store.isLoading) return;

    for (const sheet of frame.sheets) {
      frame.context.save();
      clipTo(frame.context, sheet);
      for (const plate of plates) yield* this.#paintSheet(frame, plate, sheet);
      frame.context.restore();
    }
  }

  /** While a sheet loads, whatever is at hand from another zoom stands in for it. */
  *#paintSheet({ context, pixelRatio }: Frame, { set, coats }: Plate, sheet: PlacedSheet): Generator<void> {
    const { store } = this;
    const whole = [0, 1, 2, 3, 4, 5].map((levels) => ancestorOf(sheet, levels)).find((one) => store.peek(set, one));
    for (const source of whole ? [whole] : childrenOf(sheet)) {
      context.save();
      clipTo(context, source);
      for (const piece of store.peek(set, source) ?? []) {
        for (const coat of coats) {
          const path = store.pathOf(piece, coat);
          if (!path) continue;
          paintCoat(context, piece, { ...coat, path }, source, pixelRatio);
          yield;
        }
      }
      context.restore();
    }
  }
}
