import { afterRenderEffect, Component, computed, inject, input, viewChild, type ElementRef } from '@angular/core';
import undo from '#icons/undo-2';
import { closestOnPath } from '#core/atlas/geometry/closest';
import { pointAt } from '#core/atlas/geometry/parts';
import type { LonLat } from '#core/atlas/mercator';
import type { Overlay } from '#core/cartography/overlay';
import { MAX_LABEL_LENGTH, POINT_COUNTS, SHAPE_NAMES, type DrawingShape } from '#core/portal/drawing';
import { describeMeasures, measure } from '#core/sketch/measure';
import { geometryOf, isSamePoint, pathOf } from '#core/sketch/shape';
import { counted, fill, text } from '#core/text/text';
import { formatDistance } from '#core/text/units';
import { Actions } from '../../portal/actions';
import { Portal } from '../../portal/portal';
import { IconButton } from '../../ui/icon-button';
import { Surface } from '../live/surface';
import { Aim } from './aim';
import { Sketchpad } from './sketchpad';

const TEXTS = {
  begin: text(
    '{shape}: choose a point on the map.',
    '{shape} : choisissez un point sur la carte.',
    '{shape}: elija un punto en el mapa.',
  ),
  next: text('Choose the next point.', 'Choisissez le point suivant.', 'Elija el siguiente punto.'),
  orEnd: text(
    'Go on, or choose the last point again to finish.',
    'Continuez, ou reprenez le dernier point pour terminer.',
    'Siga, o repita el último punto para terminar.',
  ),
  again: text(
    'Choose a point to start again.',
    'Choisissez un point pour recommencer.',
    'Elija un punto para empezar de nuevo.',
  ),
  words: text('Text to show', 'Texte à afficher', 'Texto que mostrar'),
  add: text('Add', 'Ajouter', 'Añadir'),
  back: text('Remove the last point', 'Retirer le dernier point', 'Quitar el último punto'),
  finish: text('Finish', 'Terminer', 'Terminar'),
  cancel: text('Cancel', 'Annuler', 'Cancelar'),
  clear: text('Clear', 'Effacer', 'Borrar'),
};
const [ONE_POINT, POINTS] = [
  text('{count} point', '{count} point', '{count} punto'),
  text('{count} points', '{count} points', '{count} puntos'),
];

/** Places a shape point by point: to measure it, to draw it, or to pick the parcels under it. */
@Component({
  selector: 'app-tracing',
  imports: [IconButton],
  providers: [Aim],
  templateUrl: './tracing.html',
  styleUrl: './tool-part.css',
})
export class Tracing {
  readonly shape = input.required<DrawingShape>();

  readonly #portal = inject(Portal);
  readonly #actions = inject(Actions);
  readonly #sketchpad = inject(Sketchpad);
  readonly #surface = inject(Surface);
  readonly #cursor = this.#sketchpad.whileToolLasts<{ point: LonLat; isSnapped: boolean } | null>(null);
  private readonly wordsField = viewChild<ElementRef<HTMLInputElement>>('words');

  protected readonly aim = inject(Aim);
  protected readonly say = this.#portal.say;
  protected readonly texts = TEXTS;
  protected readonly undoIcon = undo;
  protected readonly maxLength = MAX_LABEL_LENGTH;
  protected readonly points = this.#sketchpad.points;
  /** Only a measurement stays on the pad once it is finished. */
  protected readonly isFinished = this.#sketchpad.whileToolLasts(false);
  protected readonly canFinish = computed(() => this.points().length >= POINT_COUNTS[this.shape()][0]);

  protected readonly figure = computed(() => {
    const points = this.points();
    if (points.length === 0 || this.shape() === 'text') return undefined;
    if (!this.canFinish()) return counted(points.length, ONE_POINT, POINTS);
    return describeMeasures(measure({ shape: this.shape(), points }), this.#portal.units());
  });

  protected readonly hint = computed(() => {
    if (this.isFinished()) return TEXTS.again;
    if (this.points().length === 0) return fill(TEXTS.begin, { shape: SHAPE_NAMES[this.shape()] });
    return this.canFinish() ? TEXTS.orEnd : TEXTS.next;
  });

  constructor() {
    this.aim.listen({
      press: (point) => this.#press(point),
      hover: async (point) => this.#cursor.set(point && (await this.#place(point))),
      keys: () => (this.points().length > 0 ? { Backspace: () => this.back(), Escape: () => this.cancel() } : {}),
    });
    this.aim.draw(() => this.#overlays());
    afterRenderEffect(() => {
      if (this.points().length > 0) this.wordsField()?.nativeElement.focus();
    });
  }

  protected back(): void {
    this.isFinished.set(false);
    this.points.update((points) => points.slice(0, -1));
    if (this.points().length === 0) this.#refocus();
  }

  protected cancel(): void {
    this.isFinished.set(false);
    this.points.set([]);
    this.#refocus();
  }

  protected async finish(label?: string): Promise<void> {
    const [tool, points] = [this.#sketchpad.tool()?.type, this.points()];
    this.#refocus();
    if (tool === 'measure') {
      this.isFinished.set(true);
      return;
    }
    const saved = await (tool === 'pick'
      ? this.#actions.run('add_area_to_set', { points }, { feedback: 'toast' })
      : this.#actions.run('add_drawing', { shape: this.shape(), points, label }));
    // After a failure the points stay, so that the work is not lost.
    if (saved?.ok) this.points.set([]);
  }

  /** The button that was pressed is about to go, and the focus must not go with it. */
  #refocus(): void {
    this.#surface.element.focus();
  }

  async #place(point: LonLat): Promise<{ point: LonLat; isSnapped: boolean }> {
    const snapped = await this.aim.snapped(point, this.#sketchpad.drawings().map(pathOf));
    return { point: snapped ?? point, isSnapped: snapped !== undefined };
  }

  async #press(pressed: LonLat): Promise<void> {
    const shape = this.shape();
    const { point } = await this.#place(pressed);
    const most = POINT_COUNTS[shape][1];
    const placed = this.isFinished() || most === 1 ? [] : this.points();
    const isOn = (end?: LonLat): boolean =>
      end !== undefined && (isSamePoint(point, end) || closestOnPath(pressed, [end]).distanceM <= this.aim.reachM / 2);
    if (isOn(placed.at(-1)) || (shape === 'polygon' && isOn(placed[0])) || placed.length === most) {
      return this.canFinish() ? this.finish() : undefined;
    }
    this.isFinished.set(false);
    this.points.set([...placed, point]);
    if (shape === 'point') await this.finish();
  }

  #overlays(): Overlay[] {
    const [shape, placed, cursor] = [this.shape(), this.points(), this.#cursor()];
    const isStretching = cursor && placed.length > 0 && !this.isFinished() && shape !== 'text';
    const outline = { shape, points: isStretching ? [...placed, cursor.point] : placed };
    const legs =
      this.#sketchpad.tool()?.type === 'pick' ? [] : measure(outline).legs.filter(({ lengthM }) => lengthM > 0);
    return [
      ...(outline.points.length > 1 ? [{ role: 'sketch', geometry: geometryOf(outline) } as const] : []),
      ...legs.map(({ middle, lengthM }): Overlay => {
        const label = this.say(formatDistance(lengthM, this.#portal.units()));
        return { role: 'dimension', geometry: pointAt(middle), label };
      }),
      ...placed.map((point): Overlay => ({ role: 'handle', geometry: pointAt(point) })),
      ...(cursor?.isSnapped ? [{ role: 'snap', geometry: pointAt(cursor.point) } as const] : []),
    ];
  }
}
