import { Component, computed, inject, linkedSignal, resource, signal } from '@angular/core';
import search from '#icons/search';
import type { Place } from '#core/atlas/atlas';
import { findLayer, shortenId } from '#core/atlas/catalogue';
import { callForPlace, PLACE_KINDS } from '#core/portal/places';
import { counted, text } from '#core/text/text';
import { Actions } from '../portal/actions';
import { Portal } from '../portal/portal';
import { Icon } from '../ui/icon';
import { LoadFailure } from '../ui/load-failure';

const MAX_SUGGESTIONS = 8;

/** A combobox in which no suggestion starts out chosen, so that Enter never picks among several for the person. */
@Component({
  selector: 'app-search-box',
  imports: [Icon, LoadFailure],
  templateUrl: './search-box.html',
  styleUrl: './search-box.css',
  host: { role: 'search', '(focusout)': 'onFocusOut($event)' },
})
export class SearchBox {
  readonly #portal = inject(Portal);
  readonly #actions = inject(Actions);

  protected readonly say = this.#portal.say;
  protected readonly icon = search;
  protected readonly kinds = PLACE_KINDS;
  protected readonly town = this.#portal.catalogue.name;
  protected readonly texts = {
    label: text('Search {town}', 'Rechercher à {town}', 'Buscar en {town}'),
    hint: text('Address or place', 'Adresse ou lieu', 'Dirección o lugar'),
    none: text(
      'Nothing matches. Try a street name alone, or a parcel number.',
      'Aucun résultat. Essayez le nom de la rue seul, ou un numéro de parcelle.',
      'No hay resultados. Pruebe solo con la calle o con un número de parcela.',
    ),
  };

  protected readonly query = signal('');
  protected readonly isOpen = signal(false);
  protected readonly found = resource({
    params: () => (this.isOpen() && this.query().trim()) || undefined,
    loader: ({ params }) => this.#portal.atlas.search(params, MAX_SUGGESTIONS),
  });
  /** The last answer stays while the next one loads, so that the list does not flicker. */
  protected readonly places = linkedSignal<readonly Place[] | 'loading', readonly Place[]>({
    source: () => (this.found.isLoading() ? 'loading' : this.found.hasValue() ? this.found.value() : []),
    computation: (places, previous) => (places === 'loading' ? (previous?.value ?? []) : places),
  });
  protected readonly active = linkedSignal({ source: this.places, computation: () => -1 });
  protected readonly count = computed(() =>
    counted(
      this.places().length,
      text('{count} suggestion', '{count} suggestion', '{count} sugerencia'),
      text('{count} suggestions', '{count} suggestions', '{count} sugerencias'),
    ),
  );

  protected labelOf({ kind, reference, label }: Place): string {
    if (kind === 'parcel') return shortenId(this.#portal.catalogue, label) ?? label;
    const layer = kind === 'layer' && findLayer(this.#portal.catalogue, reference);
    return layer ? this.say(layer.title) : label;
  }

  protected onInput(value: string): void {
    this.query.set(value);
    this.isOpen.set(true);
  }

  protected onKey(event: KeyboardEvent): void {
    if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      // One more stop than there are places: the field itself.
      const stops = this.places().length + 1;
      this.isOpen.set(true);
      this.active.update((index) => ((index + 1 + (event.key === 'ArrowDown' ? 1 : stops - 1)) % stops) - 1);
    } else if (event.key === 'Enter' && !event.isComposing) this.#submit();
    else if (event.key === 'Escape' && this.isOpen()) this.isOpen.set(false);
    else return;
    event.preventDefault();
  }

  protected onFocusOut({ currentTarget, relatedTarget }: FocusEvent): void {
    if (!(currentTarget as Node).contains(relatedTarget as Node | null)) this.isOpen.set(false);
  }

  protected choose(place: Place): void {
    const { tool, args } = callForPlace(place);
    this.query.set(this.labelOf(place));
    this.isOpen.set(false);
    void this.#actions.run(tool, args);
  }

  #submit(): void {
    const place = this.places()[this.active()];
    if (place) this.choose(place);
    else if (this.query().trim()) void this.#search(this.query());
  }

  async #search(words: string): Promise<void> {
    this.isOpen.set(false);
    // If the data fails to load here it fails in the command too, which says so and offers a retry.
    const [only, other] = await this.#portal.atlas.resolvePlace(words).catch(() => []);
    if (only && !other) this.choose(only);
    else await this.#actions.run('search_text', { text: words });
  }
}
