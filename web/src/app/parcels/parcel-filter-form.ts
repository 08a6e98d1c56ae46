import { Component, computed, inject, resource } from '@angular/core';
import { FILTER_LABELS } from '#core/commands/parcels/parcel-filter';
import { text } from '#core/text/text';
import { DISTANCE_UNIT_OF, UNIT_SYMBOLS } from '#core/text/units';
import { Portal } from '../portal/portal';
import { Submission } from '../portal/submission';
import { FindDraft } from './find-draft';
import { LayerSelect } from './layer-select';

const AREA_UNITS = { metric: ['sqm', 'ha'], imperial: ['sqft', 'acre'] } as const;

/** The filters of `find_parcels`, without those that this town has no data for. */
@Component({
  selector: 'app-parcel-filter-form',
  imports: [LayerSelect],
  templateUrl: './parcel-filter-form.html',
})
export class ParcelFilterForm {
  readonly #portal = inject(Portal);
  protected readonly draft = inject(FindDraft);
  protected readonly search = new Submission();
  protected readonly say = this.#portal.say;
  protected readonly parcels = this.#portal.catalogue.parcels;
  protected readonly unit = computed(() => DISTANCE_UNIT_OF[this.#portal.units()]);
  protected readonly areaUnits = computed(() => AREA_UNITS[this.#portal.units()]);
  /** Only suggestions: the search itself reports data that will not load. */
  protected readonly zoningCodes = resource({ loader: () => this.#portal.atlas.zoningCodes() });
  protected readonly labels = FILTER_LABELS;
  protected readonly symbols = UNIT_SYMBOLS;
  protected readonly texts = {
    within: text('Within ({unit})', 'Rayon ({unit})', 'Radio ({unit})'),
    where: text(
      'A neighborhood or street alone finds the lots in it or along it. Leave both empty for the whole town. A distance alone counts from the selected parcel, or the middle of the map.',
      'Un quartier ou une rue sans rayon donne ses parcelles. Laissez les deux vides pour toute la commune. Un rayon seul part de la parcelle choisie, ou du centre de la carte.',
      'Un barrio o una calle sin radio da sus parcelas. Deje ambos vacíos para todo el municipio. Un radio solo se mide desde la parcela seleccionada o el centro del mapa.',
    ),
    any: text('Any', 'Peu importe', 'Cualquiera'),
    area: text('Lot area', 'Surface', 'Superficie'),
    min: text('At least', 'Au moins', 'Como mínimo'),
    max: text('At most', 'Au plus', 'Como máximo'),
    areaUnit: text('Unit', 'Unité', 'Unidad'),
    find: text('Find parcels', 'Trouver les parcelles', 'Buscar parcelas'),
    reset: text('Reset', 'Réinitialiser', 'Restablecer'),
  };

  protected typed(name: string): string {
    return this.draft.values[name] ?? '';
  }

  /** A native reset would go back to the draft that the form opened with. */
  protected reset(form: HTMLFormElement): void {
    for (const field of form.querySelectorAll<HTMLInputElement>('[name]:not([name=area_unit])')) {
      field.value = this.draft.values[field.name] = '';
    }
    this.search.problem.set(null);
  }
}
