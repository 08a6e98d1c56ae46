import { Component, computed, inject, input, output, signal } from '@angular/core';
import scan from '#icons/scan';
import trash from '#icons/trash';
import { middleOf } from '#core/atlas/geometry/bounds';
import { boundsOf } from '#core/atlas/geometry/parts';
import { featureName } from '#core/import/feature-name';
import type { ImportedLayer } from '#core/portal/imported-layer';
import { counted, text } from '#core/text/text';
import { Actions } from '../portal/actions';
import { injectSay } from '../portal/portal';
import { IconButton } from '../ui/icon-button';

const PAGE = 50;
const COUNT = [
  text('{count} feature', '{count} objet', '{count} elemento'),
  text('{count} features', '{count} objets', '{count} elementos'),
] as const;

/** One imported file, with its features as text. */
@Component({
  selector: 'app-imported-file',
  imports: [IconButton],
  template: `
    <div class="row">
      <span class="swatch" [style.background]="layer().colour"></span>
      <h3 class="grow">{{ layer().name }}</h3>
      <button [appIconButton]="icons.scan" [label]="say(texts.zoom, { name: layer().name })" (click)="zoom()"></button>
      <button
        [appIconButton]="icons.trash"
        [label]="say(texts.remove, { name: layer().name })"
        (click)="remove()"
      ></button>
    </div>
    <details>
      <summary>{{ say(count()) }}</summary>
      <ol>
        @for (row of rows(); track $index) {
          <li>
            <details>
              <summary>{{ row.name ?? say(texts.unnamed, { number: $index + 1 }) }}</summary>
              <dl class="facts small">
                @for (fact of row.facts; track $index) {
                  <dt>{{ fact[0] }}</dt>
                  <dd>{{ fact[1] }}</dd>
                }
                <dt>{{ say(texts.position) }}</dt>
                <dd>{{ row.position }}</dd>
              </dl>
              <button type="button" class="button small" (click)="zoom($index)">{{ say(texts.show) }}</button>
            </details>
          </li>
        }
      </ol>
      @if (rows().length < layer().features.features.length) {
        <button type="button" class="button small" (click)="showMore()">{{ say(texts.more) }}</button>
      }
    </details>
  `,
  styles: `
    :host {
      display: block;
      overflow-wrap: anywhere;
    }
    .row {
      gap: 2px;
    }
    .swatch {
      width: 12px;
      height: 12px;
      margin-right: 8px;
      border-radius: 50%;
    }
    summary {
      padding-block: 6px;
      cursor: pointer;
    }
    li {
      padding-left: 12px;
      border-top: 1px solid var(--line);
    }
    dd {
      white-space: pre-line;
    }
    .button {
      margin-block: 6px 10px;
    }
  `,
  host: { class: 'card' },
})
export class ImportedFile {
  readonly layer = input.required<ImportedLayer>();
  readonly removed = output();

  readonly #actions = inject(Actions);
  readonly #shown = signal(PAGE);
  protected readonly say = injectSay();
  protected readonly icons = { scan, trash };
  protected readonly count = computed(() => counted(this.layer().features.features.length, ...COUNT));
  protected readonly rows = computed(() =>
    this.layer()
      .features.features.slice(0, this.#shown())
      .map(({ geometry, properties }) => {
        const [lon, lat] = middleOf(boundsOf(geometry));
        const position = `${lat.toFixed(6)}, ${lon.toFixed(6)}`;
        return { name: featureName(properties)?.slice(0, 100), facts: Object.entries(properties), position };
      }),
  );
  protected readonly texts = {
    zoom: text('Zoom to {name}', 'Zoomer sur {name}', 'Acercar a {name}'),
    remove: text('Remove {name}', 'Retirer {name}', 'Quitar {name}'),
    unnamed: text('Feature {number}', 'Objet {number}', 'Elemento {number}'),
    position: text('Position', 'Position', 'Posición'),
    show: text('Show on the map', 'Voir sur la carte', 'Ver en el mapa'),
    more: text('List more', 'Afficher la suite', 'Mostrar más'),
  };

  protected zoom(feature?: number): void {
    void this.#actions.run('zoom_to_import', { id: this.layer().id, feature });
  }

  protected remove(): void {
    this.removed.emit();
    void this.#actions.run('remove_import', { id: this.layer().id }, { feedback: 'toast' });
  }

  protected showMore(): void {
    this.#shown.update((shown) => shown + PAGE);
  }
}
