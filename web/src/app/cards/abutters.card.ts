import { Component, computed, inject, input, resource } from '@angular/core';
import backIcon from '#icons/arrow-left';
import type { PropsOf } from '#core/assistant/card';
import type card from '#core/assistant/cards/abutters';
import { NO_SUCH_PARCEL } from '#core/commands/parcels/answer';
import { countParcels } from '#core/documents/wording';
import { describeNames } from '#core/report/parcel-report';

import { fill, text } from '#core/text/text';
import { formatDistance, METRES_IN, quantity } from '#core/text/units';
import { AbutterReach, ADJOINING } from '../parcels/abutter-reach';
import { ExportButtons } from '../parcels/export-buttons';
import { Highlight } from '../parcels/highlight';
import { ListActions } from '../parcels/list-actions';
import { ParcelRows } from '../parcels/parcel-rows';
import { Pending } from '../parcels/pending';
import { Actions } from '../portal/actions';
import { Portal } from '../portal/portal';
import { Icon } from '../ui/icon';

const TITLE = text('Abutters of {name}', 'Riverains : {name}', 'Colindantes de {name}');
const WITHIN = text(
  '{count} within {reach}, boundary to boundary',
  '{count} à {reach} ou moins, de limite à limite',
  '{count} a {reach} o menos, de lindero a lindero',
);
const TOUCHING = text(
  '{count} touching its boundary',
  '{count} au contact de sa limite',
  '{count} en contacto con su lindero',
);

@Component({
  selector: 'app-abutters-card',
  imports: [AbutterReach, ExportButtons, Highlight, Icon, ListActions, ParcelRows, Pending],
  template: `
    @if (!compact()) {
      <button
        type="button"
        class="button small plain back"
        (click)="actions.run('show_parcel', { parcel: props().parcel })"
      >
        <app-icon [icon]="backIcon" />{{ say(back) }}
      </button>
    }
    @if (found(); as found) {
      <div [appHighlight]="props().parcel">
        <h3>{{ say(found.title) }}</h3>
        @if (found.aside) {
          <p class="small">{{ found.aside }}</p>
        }
        <p>{{ say(found.total) }}</p>
        @if (note(); as note) {
          <p class="muted small">{{ say(note) }}</p>
        }
      </div>
      @if (!compact()) {
        <app-abutter-reach [listed]="props()" />
      }
      @if (found.ids.length > 0) {
        <app-export-buttons command="export_abutters" [formats]="['csv', 'pdf']" [args]="props()" />
        <div class="stack tight">
          <app-parcel-rows [ids]="found.ids" [noteOn]="found.distanceOf" [compact]="compact()" />
          <app-list-actions [ids]="found.ids" />
        </div>
      }
    } @else if (abutters.hasValue()) {
      <p class="empty">{{ say(missing, { id: props().parcel }) }}</p>
    } @else {
      <app-pending [resource]="abutters" />
    }
  `,
  styleUrl: './card.css',
  host: { class: 'stack', '[class.tight]': 'compact()' },
})
export default class AbuttersCard {
  readonly props = input.required<PropsOf<typeof card>>();
  readonly compact = input(false);

  readonly #portal = inject(Portal);
  protected readonly actions = inject(Actions);
  protected readonly say = this.#portal.say;
  protected readonly backIcon = backIcon;
  protected readonly back = text("The parcel's record", 'Fiche de la parcelle', 'Ficha de la parcela');
  protected readonly missing = NO_SUCH_PARCEL;

  protected readonly abutters = resource({
    params: this.props,
    loader: ({ params: { parcel, distance, unit } }) =>
      Promise.all([
        this.#portal.atlas.parcels([parcel]),
        this.#portal.atlas.abutters(parcel, distance * METRES_IN[unit]),
      ]),
  });

  protected readonly found = computed(() => {
    const [[subject], abutters] = this.abutters.hasValue() ? this.abutters.value() : [[], []];
    if (!subject) return undefined;
    const { distance, unit, asked } = this.props();
    const { title, recordedAs, also } = describeNames(subject, this.#portal.language(), asked);
    const system = unit === 'm' ? 'metric' : 'imperial';
    const distances = new Map(abutters.map(({ id, distanceM }) => [id, distanceM]));
    return {
      title: fill(TITLE, { name: title }),
      aside: recordedAs ?? also,
      total: fill(distance === 0 ? TOUCHING : WITHIN, {
        count: countParcels(abutters.length),
        reach: quantity(distance, unit),
      }),
      ids: [...distances.keys()],
      distanceOf: (id: string) => {
        const metres = distances.get(id) ?? 0;
        return metres === 0 ? ADJOINING : formatDistance(metres, system);
      },
    };
  });

  protected readonly note = computed(() => {
    const { distance, unit } = this.props();
    const presets = this.#portal.catalogue.parcels.abutterPresets;
    return presets.find((preset) => preset.distance === distance && preset.unit === unit)?.note;
  });
}
