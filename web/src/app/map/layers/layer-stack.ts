import type BaseLayer from 'ol/layer/Base';
import LayerGroup from 'ol/layer/Group';
import type VectorImageLayer from 'ol/layer/VectorImage';
import type { Catalogue } from '#core/atlas/catalogue';
import type { Load } from '#core/atlas/load';
import type { LonLat } from '#core/atlas/mercator';
import type { MapTheme } from '#core/cartography/palette';
import { planMap, type Contents, type OutsideMap } from '#core/cartography/plan';
import { openSheets } from '#core/cartography/read-sheet';
import type { ImportedLayer } from '#core/portal/imported-layer';
import type { PortalState } from '#core/portal/state';
import { CanvasLayer } from './canvas-layer';
import { LabelLayer } from './label-layer';
import { importLayer, importStyle } from './overlay-layer';
import { COMPARED, PlateLayer } from './plate-layer';
import { SheetStore } from './sheet-store';

type StackContents = Contents & Pick<PortalState, 'imports'>;

/** What the names on the map depend on. */
const NAMING = ['baseMap', 'layers', 'theme', 'compared'] as const;

export interface StackOptions {
  readonly crossOrigin?: 'anonymous';
  /** Hears the id of the tile set, outside layer or base map that is missing a part. */
  readonly failed: (id: string) => void;
}

/** The base map, the layers in their order, names and imported files, for the live map and for print alike. */
export class LayerStack {
  readonly group = new LayerGroup();
  readonly sheets: SheetStore;
  readonly #catalogue: Catalogue;
  readonly #options: StackOptions;
  readonly #labels: LabelLayer;
  readonly #canvases: PlateLayer[] = [];
  readonly #services = new Map<string, { readonly slot: LayerGroup; readonly opening: Promise<unknown> }>();
  readonly #imports = new WeakMap<ImportedLayer, VectorImageLayer>();
  #contents?: StackContents;

  constructor(catalogue: Catalogue, load: Load, options: StackOptions) {
    this.#catalogue = catalogue;
    this.#options = options;
    this.sheets = new SheetStore(openSheets(load, catalogue.hash), { ...options, settled: () => this.repaint() });
    this.#labels = new LabelLayer(this.sheets);
  }

  show(contents: StackContents): void {
    const hasSameNames = NAMING.every((part) => contents[part] === this.#contents?.[part]);
    this.#contents = contents;
    const { panes, lettered } = planMap(this.#catalogue, contents);
    const layers = panes.map((pane, index): BaseLayer => {
      if (!('plates' in pane)) return this.#service(pane, pane.isCompared);
      const canvas = (this.#canvases[index] ??= new PlateLayer(this.sheets));
      canvas.show(pane.plates, pane.isCompared);
      return canvas;
    });
    if (!hasSameNames) this.#labels.show(lettered);
    const imports = contents.imports.map((file) => this.#import(file, contents.theme));
    this.group.getLayers().clear();
    this.group.getLayers().extend([...layers, this.#labels, ...imports]);
  }

  /** Leaves out the names that would lie under a label at these points. */
  keepClear(points: readonly LonLat[]): void {
    this.#labels.keepClear(points);
  }

  /** Whether the town's own tiles are all loaded, or have failed, and are painted. */
  get isDrawn(): boolean {
    return !this.sheets.isLoading && !this.#painted().some(({ isPainting }) => isPainting);
  }

  repaint(): void {
    for (const layer of this.#painted()) layer.changed();
  }

  retry(): void {
    this.sheets.forgetFailures();
    this.#services.clear();
    if (this.#contents) this.show(this.#contents);
    this.#labels.changed();
  }

  /** Resolves once each outside layer has begun to fetch its tiles, or has failed. */
  async servicesOpened(): Promise<void> {
    await Promise.all([...this.#services.values()].map(({ opening }) => opening));
  }

  #painted(): CanvasLayer[] {
    return this.group
      .getLayers()
      .getArray()
      .filter((layer) => layer instanceof CanvasLayer);
  }

  /** A group keeps the layer's place in the stack while its code and capabilities load. */
  #service({ id, service, opacity, minZoom }: OutsideMap, isCompared: boolean): LayerGroup {
    const key = JSON.stringify([id, service, isCompared]);
    const slot = this.#services.get(key)?.slot ?? new LayerGroup();
    // OpenLayers leaves out the minimum zoom itself.
    slot.setProperties({ opacity, minZoom: minZoom - 0.001 });
    if (this.#services.has(key)) return slot;
    const failed = (): void => this.#options.failed(id);
    const options = { crossOrigin: this.#options.crossOrigin, className: isCompared ? COMPARED : undefined, failed };
    const opening = import('./services')
      .then(({ serviceLayer }) => serviceLayer(service, options))
      .then((layer) => slot.getLayers().push(layer), failed);
    this.#services.set(key, { slot, opening });
    return slot;
  }

  #import(file: ImportedLayer, theme: MapTheme): VectorImageLayer {
    const layer = this.#imports.get(file) ?? importLayer(file);
    this.#imports.set(file, layer);
    layer.setStyle(importStyle(file, theme));
    return layer;
  }
}
