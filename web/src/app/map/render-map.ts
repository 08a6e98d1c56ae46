import type { Injector } from '@angular/core';
import OlMap from 'ol/Map';
import { transformExtent } from 'ol/proj';
import View from 'ol/View';
import { findLayer } from '#core/atlas/catalogue';
import { DataError } from '#core/atlas/load';
import type { Bounds } from '#core/atlas/mercator';
import { resultOverlays } from '#core/cartography/overlay';
import { PALETTES } from '#core/cartography/palette';
import { labelledPoints } from '#core/cartography/pin';
import type { PortalState } from '#core/portal/state';
import { drawingOverlays } from '#core/sketch/drawing-overlays';
import { Portal } from '../portal/portal';
import { tidyZoom } from './layers/canvas-layer';
import { LayerStack } from './layers/layer-stack';
import { OverlayLayer } from './layers/overlay-layer';

/** How long an outside server may keep a print waiting. */
const PATIENCE_MS = 30_000;

export interface MapRequest {
  readonly state: PortalState;
  /** The canvas covers exactly these, in Web Mercator. */
  readonly bounds: Bounds;
  /** In CSS pixels, which the widths of lines and letters are given in. */
  readonly width: number;
  readonly pixelRatio: number;
}

export interface RenderedMap {
  readonly canvas: HTMLCanvasElement;
  /** The ids of the layers and base map that were left out: outside ones that failed, and any too far away to draw. */
  readonly missing: readonly string[];
}

function offscreenMap({ bounds, width, pixelRatio }: MapRequest): OlMap {
  const [left = 0, bottom = 0, right = 0, top = 0] = transformExtent([...bounds], 'EPSG:4326', 'EPSG:3857');
  // Whole pixels of the canvas, so that no layer is resampled.
  const columns = Math.round(width * pixelRatio);
  const rows = Math.round((columns * (top - bottom)) / (right - left));
  const center = [(left + right) / 2, (top + bottom) / 2];
  const view = new View({ center, resolution: ((right - left) / columns) * pixelRatio });
  const map = new OlMap({ target: document.createElement('div'), view, pixelRatio, controls: [], interactions: [] });
  map.setSize([columns / pixelRatio, rows / pixelRatio]);
  return map;
}

/** Lays the layers' canvases on one sheet, as a browser would on the screen. */
function flatten(map: OlMap, pixelRatio: number): HTMLCanvasElement {
  const [width = 0, height = 0] = map.getSize()?.map((length) => Math.round(length * pixelRatio)) ?? [];
  const paper = Object.assign(document.createElement('canvas'), { width, height });
  const context = paper.getContext('2d');
  if (!context) throw new Error('The browser has no room for a canvas of this size');
  context.fillStyle = PALETTES.light.beyond;
  context.fillRect(0, 0, width, height);
  for (const canvas of map.getViewport()?.querySelectorAll('canvas') ?? []) {
    // OpenLayers scales its own canvases with a CSS transform. Ours are the size of the paper.
    const { transform } = canvas.style;
    context.setTransform(transform ? new DOMMatrix().scale(pixelRatio).multiply(new DOMMatrix(transform)) : undefined);
    context.globalAlpha = Number(canvas.parentElement?.style.opacity || 1);
    if (canvas.width > 0) context.drawImage(canvas, 0, 0);
  }
  return paper;
}

/** True once every tile is drawn, and false if outside servers took too long. */
function drawn(map: OlMap, stack: LayerStack, signal: AbortSignal): Promise<boolean> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener('abort', () => reject(signal.reason as Error));
    setTimeout(() => resolve(false), PATIENCE_MS);
    const check = (): void => {
      if (stack.isDrawn) resolve(true);
      else map.once('rendercomplete', check);
    };
    map.once('rendercomplete', check);
    map.render();
  });
}

/** Draws the map of a state for paper, in the light theme. Rejects with a `DataError` if the town's own data fails. */
export async function renderMap(injector: Injector, request: MapRequest, signal: AbortSignal): Promise<RenderedMap> {
  const { catalogue, load, atlas } = injector.get(Portal);
  const { state } = request;
  const overlays = await Promise.all([
    resultOverlays(atlas, { ...state, position: null }),
    drawingOverlays(atlas, state.drawings, state.settings),
  ]);
  const outside = [
    ...(state.baseMap === null ? [] : [state.baseMap]),
    ...state.layers.map(({ id }) => id).filter((id) => findLayer(catalogue, id)?.content.type !== 'vector'),
  ];
  const failed = new Set<string>();
  const stack = new LayerStack(catalogue, load, { crossOrigin: 'anonymous', failed: (id) => failed.add(id) });
  stack.sheets.isBackstage = true;
  const showAllButFailed = (): void =>
    stack.show({
      ...state,
      theme: 'light',
      listed: state.marks.parcels,
      baseMap: state.baseMap !== null && failed.has(state.baseMap) ? null : state.baseMap,
      layers: state.layers.filter(({ id }) => !failed.has(id)),
    });

  const map = offscreenMap(request);
  try {
    const overlay = new OverlayLayer();
    overlay.show(overlays.flat(), 'light');
    map.setLayers([stack.group, overlay]);
    stack.keepClear(labelledPoints(state));
    showAllButFailed();
    await stack.servicesOpened();
    if (!(await drawn(map, stack, signal))) for (const id of outside) failed.add(id);
    // Half a layer would pass for the whole of it, so one that failed anywhere is left out.
    showAllButFailed();
    await drawn(map, stack, signal);
    if (!stack.isDrawn || [...failed].some((id) => !outside.includes(id))) throw new DataError('A tile is missing');

    const zoom = tidyZoom(map.getView().getZoom() ?? 0);
    const tooFar = state.layers.filter(({ id }) => zoom < (findLayer(catalogue, id)?.minZoom ?? 0));
    return { canvas: flatten(map, request.pixelRatio), missing: [...failed, ...tooFar.map(({ id }) => id)] };
  } finally {
    map.dispose();
  }
}
