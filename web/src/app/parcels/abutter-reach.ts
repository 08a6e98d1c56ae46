import { Component, inject, input } from '@angular/core';
import type { PropsOf } from '#core/assistant/card';
import type abutters from '#core/assistant/cards/abutters';
import { text, type Text } from '#core/text/text';
import { quantity, UNIT_SYMBOLS, type DistanceUnit } from '#core/text/units';
import { Actions } from '../portal/actions';
import { Portal } from '../portal/portal';
import { Submission } from '../portal/submission';

export const ADJOINING = text('Adjoining', 'Contiguë', 'Contigua');

/** Lists a parcel's abutters again, at one of the portal's distances or any other. */
@Component({
  selector: 'app-abutter-reach',
  template: `
    <div class="row" role="group" [attr.aria-label]="say(texts.presets)">
      @for (preset of presets; track $index) {
        <button
          type="button"
          class="button small"
          [attr.aria-pressed]="preset.distance === listed().distance && preset.unit === listed().unit"
          (click)="list(preset.distance, preset.unit)"
        >
          {{ say(nameOf(preset.distance, preset.unit)) }}
        </button>
      }
    </div>
    <form
      #form
      class="row"
      (submit)="other.submit('list_abutters', form, { parcel: listed().parcel }); $event.preventDefault()"
    >
      <input
        class="grow"
        name="distance"
        type="number"
        min="0"
        step="any"
        required
        [placeholder]="say(texts.other)"
        [attr.aria-label]="say(texts.other)"
      />
      <select name="unit" [attr.aria-label]="say(texts.unit)">
        @for (unit of units; track unit) {
          <option [value]="unit" [selected]="unit === listed().unit">{{ say(symbols[unit]) }}</option>
        }
      </select>
      <button class="button">{{ say(texts.list) }}</button>
    </form>
    @if (other.problem(); as problem) {
      <p class="notice problem" role="alert">{{ say(problem) }}</p>
    }
  `,
  host: { class: 'stack tight' },
})
export class AbutterReach {
  readonly listed = input.required<PropsOf<typeof abutters>>();

  readonly #portal = inject(Portal);
  readonly #actions = inject(Actions);
  protected readonly other = new Submission();
  protected readonly say = this.#portal.say;
  protected readonly presets = this.#portal.catalogue.parcels.abutterPresets;
  protected readonly units = ['ft', 'm'] as const;
  protected readonly symbols = UNIT_SYMBOLS;
  protected readonly texts = {
    presets: text('Usual distances', 'Distances usuelles', 'Distancias habituales'),
    other: text('Another distance', 'Autre distance', 'Otra distancia'),
    unit: text('Unit', 'Unité', 'Unidad'),
    list: text('List', 'Lister', 'Listar'),
  };

  protected nameOf(distance: number, unit: DistanceUnit): Text {
    return distance === 0 ? ADJOINING : quantity(distance, unit);
  }

  protected list(distance: number, unit: DistanceUnit): void {
    void this.#actions.run('list_abutters', { parcel: this.listed().parcel, distance, unit });
  }
}
