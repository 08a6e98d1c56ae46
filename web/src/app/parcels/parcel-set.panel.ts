import { Component, computed, inject, resource } from '@angular/core';
import area from '#icons/lasso-select';
import click from '#icons/mouse-pointer-click';
import scan from '#icons/scan';
import trash from '#icons/trash';
import { PICKING_HINTS, PICKING_WAYS } from '#core/commands/parcels/parcel-set';
import { countParcels } from '#core/documents/wording';
import { text } from '#core/text/text';
import { formatArea } from '#core/text/units';
import { Actions } from '../portal/actions';
import { Portal } from '../portal/portal';
import { Submission } from '../portal/submission';
import { Icon } from '../ui/icon';
import { LoadFailure } from '../ui/load-failure';
import { ExportButtons } from './export-buttons';
import { SHOW_ON_MAP } from './list-actions';
import { ParcelRows } from './parcel-rows';

@Component({
  selector: 'app-parcel-set-panel',
  imports: [ExportButtons, Icon, LoadFailure, ParcelRows],
  templateUrl: './parcel-set.panel.html',
  host: { class: 'stack' },
})
export default class ParcelSetPanel {
  readonly #portal = inject(Portal);
  protected readonly actions = inject(Actions);
  protected readonly adding = new Submission();
  protected readonly say = this.#portal.say;
  protected readonly countParcels = countParcels;
  protected readonly example = this.#portal.catalogue.examples;
  protected readonly icons = { area, click, scan, trash };
  protected readonly ways = ['click', 'area'] as const;
  protected readonly texts = {
    ways: PICKING_WAYS,
    hints: PICKING_HINTS,
    show: SHOW_ON_MAP,
    heading: text('Add parcels', 'Ajouter des parcelles', 'Añadir parcelas'),
    address: text('By address or parcel id', 'Par adresse ou numéro de parcelle', 'Por dirección o número de parcela'),
    add: text('Add', 'Ajouter', 'Añadir'),
    total: text('{area} in all', '{area} au total', '{area} en total'),
    clear: text('Clear the set', 'Vider la sélection', 'Vaciar la selección'),
    empty: text(
      'The set is empty. Gather parcels here to total their area, export them or print mailing labels. The set stays on this device.',
      'La sélection est vide. Réunissez ici des parcelles pour additionner leurs surfaces, les exporter ou imprimer des étiquettes. Elle reste sur cet appareil.',
      'La selección está vacía. Reúna aquí parcelas para sumar su superficie, exportarlas o imprimir etiquetas. Se queda en este dispositivo.',
    ),
  };

  protected readonly ids = computed(() => this.#portal.state().parcelSet);
  protected readonly picking = computed(() => {
    const { tool } = this.#portal.state();
    return tool?.type === 'pick' ? tool.by : undefined;
  });
  protected readonly areaSqm = resource({
    params: this.ids,
    loader: async ({ params: ids }) =>
      (await this.#portal.atlas.outlines(ids)).reduce((sum, { areaSqm }) => sum + areaSqm, 0),
  });
  protected readonly area = computed(() =>
    this.areaSqm.hasValue() ? formatArea(this.areaSqm.value(), this.#portal.units()) : undefined,
  );

  protected pick(by: 'click' | 'area'): void {
    void (this.picking() === by ? this.actions.run('end_tool') : this.actions.run('start_picking', { by }));
  }

  protected async add(form: HTMLFormElement): Promise<void> {
    if ((await this.adding.submit('add_to_set', form)) === 'done') form.reset();
  }

  protected async clear(fallback: HTMLElement): Promise<void> {
    // The button goes with the last parcel.
    if ((await this.actions.run('clear_set'))?.ok) fallback.focus();
  }
}
