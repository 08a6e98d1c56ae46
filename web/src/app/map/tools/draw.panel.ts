import { Component, computed, inject } from '@angular/core';
import download from '#icons/download';
import point from '#icons/map-pin';
import polygon from '#icons/pentagon';
import trash from '#icons/trash';
import letters from '#icons/type';
import line from '#icons/waypoints';
import { SHAPE_NAMES, type Drawing } from '#core/portal/drawing';
import { describeSize } from '#core/sketch/measure';
import { geometryOf } from '#core/sketch/shape';
import { text } from '#core/text/text';
import { DISTANCE_UNIT_OF, UNIT_SYMBOLS } from '#core/text/units';
import { Highlight } from '../../parcels/highlight';
import { Actions } from '../../portal/actions';
import { Portal } from '../../portal/portal';
import { Icon } from '../../ui/icon';
import { IconButton } from '../../ui/icon-button';
import { DrawingEditor } from './drawing-editor';
import { Sketchpad } from './sketchpad';
import { SnapSwitch } from './snap-switch';

const TEXTS = {
  plan: text('Plot plan', 'Plan de masse', 'Plano de emplazamiento'),
  planHow: text(
    'Place a building on the selected parcel, and see its distance to each lot line.',
    'Placez un bâtiment sur la parcelle choisie, et voyez sa distance à chaque limite.',
    'Coloque un edificio en la parcela seleccionada y vea su distancia a cada lindero.',
  ),
  width: text('Width ({unit})', 'Largeur ({unit})', 'Ancho ({unit})'),
  depth: text('Depth ({unit})', 'Profondeur ({unit})', 'Fondo ({unit})'),
  place: text('Place', 'Placer', 'Colocar'),
  yours: text('Your drawings', 'Vos dessins', 'Sus dibujos'),
  delete: text('Delete {name}', 'Supprimer {name}', 'Eliminar {name}'),
  download: text('Download as {format}', 'Télécharger en {format}', 'Descargar como {format}'),
  clear: text('Delete all', 'Tout supprimer', 'Eliminar todo'),
};

@Component({
  selector: 'app-draw-panel',
  imports: [DrawingEditor, Highlight, Icon, IconButton, SnapSwitch],
  templateUrl: './draw.panel.html',
  styles: `
    .shapes .button {
      --icon-size: 20px;
      flex-direction: column;
      gap: 4px;
      padding: 9px 2px;
      font-size: 0.8125rem;
    }
    section {
      padding-top: 14px;
      border-top: 1px solid var(--line);
    }
    li > .row {
      flex-wrap: nowrap;
    }
    .option[aria-expanded='true'] {
      background: var(--accent-soft);
      font-weight: 600;
    }
    .option .muted {
      text-align: end;
    }
  `,
  host: { class: 'stack' },
})
export default class DrawPanel {
  readonly #portal = inject(Portal);
  readonly #sketchpad = inject(Sketchpad);
  protected readonly actions = inject(Actions);
  protected readonly say = this.#portal.say;
  protected readonly texts = TEXTS;
  protected readonly names = SHAPE_NAMES;
  protected readonly icons = { point, line, polygon, text: letters, trash, download };
  protected readonly shapes = ['point', 'line', 'polygon', 'text'] as const;
  protected readonly formats = ['GeoJSON', 'KML'];
  protected readonly selected = this.#sketchpad.selected;
  protected readonly unit = computed(() => ({ unit: UNIT_SYMBOLS[DISTANCE_UNIT_OF[this.#portal.units()]] }));

  protected readonly shapeInHand = computed(() => {
    const tool = this.#sketchpad.tool();
    return tool?.type === 'draw' ? tool.shape : undefined;
  });

  protected readonly rows = computed(() =>
    this.#sketchpad.drawings().map((drawing, index) => ({
      drawing,
      name: drawing.label ?? `${this.say(SHAPE_NAMES[drawing.shape])} ${index + 1}`,
      geometry: geometryOf(drawing),
      size: describeSize(drawing, this.#portal.units()),
    })),
  );

  protected toggleShape(shape: string): void {
    void (shape === this.shapeInHand() ? this.actions.run('end_tool') : this.actions.run('start_drawing', { shape }));
  }

  protected toggleEditor({ id }: Drawing): void {
    void (id === this.selected()?.id ? this.actions.run('end_tool') : this.actions.run('select_drawing', { id }));
  }
}
