import Layer from 'ol/layer/Layer';
import type { FrameState } from 'ol/Map';
import { toLonLat } from 'ol/proj';
import ViewHint from 'ol/ViewHint';
import type { LonLat, View } from '#core/atlas/mercator';
import { sheetsInView, type PlacedSheet } from '#core/cartography/sheet';
import { covers, transformOf, type Shot } from '#core/cartography/shot';
import { nextTask } from '../../ui/next-task';
import type { SheetStore } from './sheet-store';

/** Painted beyond each edge while a gesture moves the map, so that what slides in is already there. */
const MOVING_MARGIN = 128;
/** The clock sees only the script: the browser fills in the pixels after it, so the steps are counted too. */
const TASK = { ms: 2, steps: 6 };

export interface Frame {
  readonly context: CanvasRenderingContext2D;
  readonly view: View;
  readonly pixelRatio: number;
  /** Placed in the canvas's own pixels. */
  readonly sheets: readonly PlacedSheet[];
}

interface Painting {
  readonly canvas: HTMLCanvasElement;
  readonly shot: Shot;
  /** Equal for paintings that would look the same. */
  readonly key: string;
  isFinished: boolean;
}

export const lonLatOf = (coordinate: number[]): LonLat => toLonLat(coordinate) as [number, number];

/** OpenLayers works its zoom out from a resolution, and 15.999… would be drawn from the wrong sheets. */
export const tidyZoom = (zoom: number): number => Number(zoom.toFixed(6));

/** To a tenth of a millimetre, so that the end of a glide is the same view before and after it is reached. */
function viewAt(center: number[], zoom: number): View {
  const [lon, lat] = lonLatOf(center);
  return { center: [Number(lon.toFixed(9)), Number(lat.toFixed(9))], zoom: tidyZoom(zoom) };
}

/** What is worth painting: of a glide, only where it ends. */
function wantedShot({ viewState, viewHints }: FrameState, screen: Shot): Shot {
  const { nextCenter, resolution, nextResolution, zoom } = viewState;
  if (!viewHints.some(Boolean)) return screen;
  if (nextCenter && nextResolution) {
    return { ...screen, view: viewAt(nextCenter, zoom + Math.log2(resolution / nextResolution)) };
  }
  return { ...screen, width: screen.width + 2 * MOVING_MARGIN, height: screen.height + 2 * MOVING_MARGIN };
}

function frameOn({ canvas, shot }: Painting, pixelRatio: number): Frame {
  const context = canvas.getContext('2d');
  if (!context) throw new Error('The browser has no room for another canvas');
  const [columns, rows] = [Math.round(shot.width * pixelRatio), Math.round(shot.height * pixelRatio)];
  if (canvas.width === columns && canvas.height === rows) context.reset();
  else Object.assign(canvas, { width: columns, height: rows });
  canvas.style.cssText = `position:absolute;width:${shot.width}px;height:${shot.height}px;transform-origin:0 0`;
  const sheets = sheetsInView(shot.view, shot).map(({ left, top, side, ...sheet }) => ({
    ...sheet,
    left: columns / 2 + left * pixelRatio,
    top: rows / 2 + top * pixelRatio,
    side: side * pixelRatio,
  }));
  return { context, view: shot.view, pixelRatio, sheets };
}

/** Takes a task's worth of steps, and says whether any are left. */
function advance(steps: Iterator<void>): boolean {
  const end = performance.now() + TASK.ms;
  for (let count = 0; count < TASK.steps && performance.now() < end; count++) if (steps.next().done) return false;
  return true;
}

/**
 * A layer that is painted by hand. A whole screen takes longer than a frame, so it is painted out of sight in short
 * tasks, while the last painting is moved and stretched with the view.
 */
export abstract class CanvasLayer extends Layer {
  /** Given a bare canvas, OpenLayers would draw the next layer on it too. */
  protected readonly element = document.createElement('div');
  protected readonly store: SheetStore;
  #shown?: Painting;
  #coming?: Painting;
  #spare = document.createElement('canvas');
  #isCurrent = false;

  constructor(store: SheetStore) {
    super({});
    this.store = store;
    this.element.style.cssText = 'position:absolute;inset:0';
    this.on('change', () => {
      this.#coming = undefined;
      this.#isCurrent = false;
    });
  }

  get isPainting(): boolean {
    return !this.#isCurrent;
  }

  /** Yields wherever the work may pause. */
  protected abstract paint(frame: Frame): Generator<void>;

  override render(state: FrameState): HTMLElement {
    const { viewState, viewHints, size, pixelRatio } = state;
    const [width = 0, height = 0] = size;
    const screen = { view: viewAt(viewState.center, viewState.zoom), width, height };
    // Early in a glide inwards, the painting of its end would leave the screen's edges bare.
    const isEarly = viewHints[ViewHint.ANIMATING] && this.#shown && covers(this.#shown.shot, screen);
    const shot = wantedShot(state, screen);
    const key = JSON.stringify([shot, pixelRatio, this.getRevision()]);
    if (this.#coming?.isFinished && !(isEarly && this.#coming.key === key)) this.#show(this.#coming);
    this.#isCurrent = this.#shown?.key === key;
    if (!this.#coming) {
      // At rest the second canvas gives its memory back, which phones ration.
      if (this.#isCurrent) this.#spare.width = 0;
      else void this.#paint({ canvas: this.#spare, shot, key, isFinished: false }, pixelRatio);
    }
    if (this.#shown) this.#shown.canvas.style.transform = transformOf(this.#shown.shot, screen);
    return this.element;
  }

  #show(painting: Painting): void {
    this.#spare = this.#shown?.canvas ?? document.createElement('canvas');
    this.#shown = painting;
    this.#coming = undefined;
    this.element.replaceChildren(painting.canvas);
  }

  async #paint(painting: Painting, pixelRatio: number): Promise<void> {
    this.#coming = painting;
    const steps = this.paint(frameOn(painting, pixelRatio));
    do {
      await nextTask();
      if (this.#coming !== painting) return;
    } while (advance(steps));
    painting.isFinished = true;
    this.getMapInternal()?.render();
  }
}
