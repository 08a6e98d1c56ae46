import { toPixel, type LonLat } from '#core/atlas/mercator';
import { isCovered, labelCandidates, placeLabels, type Candidate, type Label } from '#core/cartography/labels';
import type { PlateAt } from '#core/cartography/plan';
import { zoomStep } from '#core/cartography/sheet';
import { CanvasLayer, type Frame } from './canvas-layer';
import { paintLabel } from './paint';

const LABELS_A_STEP = 8;

/** The names of the base map and of every layer, placed together so that none covers another. */
export class LabelLayer extends CanvasLayer {
  #plates: readonly PlateAt[] = [];
  /** Of the sheets in view. Panning reuses most of them. */
  #candidates = new Map<string, readonly Candidate[]>();
  #labels: readonly Label[] = [];
  #clear: readonly LonLat[] = [];

  show(plates: readonly PlateAt[]): void {
    this.#plates = plates;
    this.#candidates.clear();
    this.#labels = [];
    this.changed();
  }

  keepClear(points: readonly LonLat[]): void {
    this.#clear = points;
    this.changed();
  }

  protected *paint(frame: Frame): Generator<void> {
    const { context, view, pixelRatio } = frame;
    const step = zoomStep(view.zoom);
    if (this.store.isBackstage && this.store.isLoading) return;
    yield* this.#place(frame, step);
    const [centerX, centerY] = toPixel(view.center, step);
    const scale = 2 ** (view.zoom - step) * pixelRatio;
    const clear = this.#clear.map((point) => toPixel(point, step));
    for (const [index, label] of this.#labels.entries()) {
      if (index % LABELS_A_STEP === 0) yield;
      if (clear.some(([x, y]) => isCovered(label, { x, y }))) continue;
      const x = context.canvas.width / 2 + (label.x - centerX) * scale;
      const y = context.canvas.height / 2 + (label.y - centerY) * scale;
      paintLabel(context, { ...label, x, y }, pixelRatio);
    }
  }

  *#place({ sheets }: Frame, step: number): Generator<void> {
    const known = this.#candidates;
    const wanted = new Map<string, readonly Candidate[]>();
    const plates = this.#plates.flatMap((plateAt) => plateAt(step) ?? []);
    for (const plate of plates) {
      for (const sheet of sheets) {
        const key = [plate.set, step, sheet.x, sheet.y].join('/');
        const pieces = this.store.request(plate.set, sheet);
        if (!pieces) continue;
        wanted.set(key, known.get(key) ?? labelCandidates(plate, sheet, pieces, step));
        if (!known.has(key)) yield;
      }
    }
    if (wanted.size === known.size && [...wanted.keys()].every((key) => known.has(key))) return;
    this.#candidates = wanted;
    this.#labels = placeLabels([...wanted.values()].flat());
  }
}
