import { Component, computed, inject } from '@angular/core';
import { text } from '#core/text/text';
import { Portal } from '../portal/portal';
import { Submission } from '../portal/submission';
import { FindDraft } from './find-draft';
import { LayerSelect } from './layer-select';

@Component({
  selector: 'app-nearest-form',
  imports: [LayerSelect],
  template: `
    <form
      #form
      class="stack"
      (input)="draft.note($event)"
      (submit)="search.submit('find_nearest', form); $event.preventDefault()"
    >
      <app-layer-select
        field="layer"
        [label]="texts.layer"
        [blank]="texts.choose"
        [value]="draft.values['layer']"
        [required]="true"
      />
      <div class="stack tight">
        <label class="field">
          {{ say(texts.from) }}
          <input
            name="place"
            autocomplete="off"
            aria-describedby="nearest-from"
            [defaultValue]="draft.values['place'] ?? ''"
          />
        </label>
        <p id="nearest-from" class="muted small">{{ say(hasSelection() ? texts.fromParcel : texts.fromCentre) }}</p>
      </div>
      <label class="field">
        {{ say(texts.matching) }}
        <input name="matching" autocomplete="off" [defaultValue]="draft.values['matching'] ?? ''" />
      </label>
      @if (search.problem(); as problem) {
        <p class="notice problem" role="alert">{{ say(problem) }}</p>
      }
      <button class="button primary">{{ say(texts.find) }}</button>
    </form>
  `,
})
export class NearestForm {
  readonly #portal = inject(Portal);
  protected readonly draft = inject(FindDraft);
  protected readonly search = new Submission();
  protected readonly say = this.#portal.say;
  protected readonly hasSelection = computed(() => this.#portal.state().parcel !== null);
  protected readonly texts = {
    layer: text('Kind of place', 'Type de lieu', 'Tipo de lugar'),
    choose: text('Choose…', 'Choisir…', 'Elegir…'),
    from: text('Starting from', 'À partir de', 'Desde'),
    fromParcel: text(
      'An address or a place. Leave it empty for the selected parcel.',
      'Une adresse ou un lieu. Laissez vide pour la parcelle choisie.',
      'Una dirección o un lugar. Déjelo vacío para usar la parcela seleccionada.',
    ),
    fromCentre: text(
      'An address or a place. Leave it empty for the middle of the map.',
      'Une adresse ou un lieu. Laissez vide pour le centre de la carte.',
      'Una dirección o un lugar. Déjelo vacío para usar el centro del mapa.',
    ),
    matching: text(
      'Containing the word (optional)',
      'Contenant le mot (facultatif)',
      'Que contenga la palabra (opcional)',
    ),
    find: text('Find the nearest', 'Trouver le plus proche', 'Buscar lo más cercano'),
  };
}
