import { Component, computed, inject, input, linkedSignal, resource } from '@angular/core';
import check from '#icons/check';
import plus from '#icons/plus';
import remove from '#icons/x';
import type { ParcelOutline } from '#core/atlas/atlas';
import { parcelLabel, parcelName } from '#core/report/wording';
import { text, type Text } from '#core/text/text';
import { formatArea } from '#core/text/units';
import { Actions } from '../portal/actions';
import { Portal } from '../portal/portal';
import { IconButton } from '../ui/icon-button';
import { Highlight } from './highlight';
import { Pager } from './pager';
import { Pending } from './pending';
import { Trail } from './trail';

const GONE = text('No longer on the map', "N'existe plus sur le plan", 'Ya no está en el mapa');

/** Parcels, a page at a time. A row opens its parcel, and its button puts it in the set or takes it out. */
@Component({
  selector: 'app-parcel-rows',
  imports: [Highlight, IconButton, Pager, Pending],
  template: `
    @if (rows(); as rows) {
      <ul>
        @for (row of rows; track row.id) {
          <li #item [appHighlight]="row.id">
            <button type="button" class="option" (click)="trail.open(row.id, ids(), page())">
              <span class="grow">
                <b>{{ row.name }}</b>
                <small class="muted">{{ row.detail }}</small>
              </span>
              @if (noteOn()?.(row.id); as note) {
                <span class="small figure">{{ say(note) }}</span>
              }
            </button>
            <button
              [appIconButton]="isTheSet() ? icons.remove : members().has(row.id) ? icons.check : icons.plus"
              [label]="say(isTheSet() ? texts.remove : texts.member, { name: row.name })"
              [attr.aria-pressed]="isTheSet() ? null : members().has(row.id)"
              (click)="toggle(row.id, item)"
            ></button>
          </li>
        }
      </ul>
    } @else {
      <app-pending [resource]="outlines" />
    }
    @if (ids().length > size()) {
      <app-pager [total]="ids().length" [size]="size()" [(page)]="page" />
    }
  `,
  styleUrl: './rows.css',
})
export class ParcelRows {
  readonly ids = input.required<readonly string[]>();
  /** Something to say at the end of a row. */
  readonly noteOn = input<(id: string) => Text>();
  readonly compact = input(false);
  /** In the set's own list, a parcel that is taken out leaves the list. */
  readonly isTheSet = input(false);

  readonly #portal = inject(Portal);
  readonly #actions = inject(Actions);
  protected readonly trail = inject(Trail);
  protected readonly say = this.#portal.say;
  protected readonly icons = { check, plus, remove };
  protected readonly texts = {
    member: text('In the parcel set: {name}', 'Dans la sélection : {name}', 'En la selección: {name}'),
    remove: text('Remove {name}', 'Retirer {name}', 'Quitar {name}'),
  };

  readonly #set = computed(() => this.#portal.state().parcelSet);
  protected readonly members = computed(() => new Set(this.#set()));
  protected readonly size = computed(() => (this.compact() ? 5 : 10));
  protected readonly page = linkedSignal<readonly string[], number>({
    source: this.ids,
    computation: (ids, previous) =>
      previous && this.isTheSet()
        ? Math.max(0, Math.min(previous.value, Math.ceil(ids.length / this.size()) - 1))
        : this.trail.pageOf(ids),
  });

  protected readonly outlines = resource({
    params: () => this.ids().slice(this.page() * this.size(), (this.page() + 1) * this.size()),
    loader: async ({ params: ids }) => {
      const found = await this.#portal.atlas.outlines(ids);
      return ids.map((id) => found.find((outline) => outline.id === id) ?? id);
    },
  });
  /** The last page stays while the next loads, so that nothing jumps. */
  readonly #shown = linkedSignal<string, (ParcelOutline | string)[] | undefined>({
    source: this.outlines.status,
    computation: (status, previous) => {
      if (status === 'loading') return previous?.value;
      return this.outlines.hasValue() ? this.outlines.value() : undefined;
    },
  });
  protected readonly rows = computed(() => this.#shown()?.map((parcel) => this.#describe(parcel)));

  protected toggle(parcel: string, item: HTMLElement): void {
    if (this.isTheSet()) {
      const neighbour = (item.nextElementSibling ?? item.previousElementSibling)?.querySelector<HTMLElement>(
        '.icon-button',
      );
      (neighbour ?? item.closest<HTMLElement>('[tabindex]'))?.focus();
    }
    void this.#actions.run(this.members().has(parcel) ? 'remove_from_set' : 'add_to_set', { parcel });
  }

  #describe(parcel: ParcelOutline | string): { id: string; name: string; detail: string } {
    if (typeof parcel === 'string') return { id: parcel, name: this.say(parcelLabel(parcel)), detail: this.say(GONE) };
    const area = this.say(formatArea(parcel.areaSqm, this.#portal.units()));
    return {
      id: parcel.id,
      name: this.say(parcelName(parcel)),
      detail: parcel.address ? `${parcel.shortId ?? parcel.id} · ${area}` : area,
    };
  }
}
