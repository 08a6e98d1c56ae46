import { Component, computed, inject } from '@angular/core';
import { findLayer } from '#core/atlas/catalogue';
import { legendOf, overlayLegend, type LegendEntry } from '#core/cartography/legend';
import type { MapTheme } from '#core/cartography/palette';
import { describeSource } from '#core/report/parcel-report';
import { text } from '#core/text/text';
import { Actions } from '../portal/actions';
import { Portal } from '../portal/portal';
import { ServiceLegend } from './service-legend';
import { Swatch, themedSymbols } from './swatch';

function rowsOf(entriesIn: (theme: MapTheme) => readonly LegendEntry[]) {
  const symbols = themedSymbols(entriesIn);
  return entriesIn('light').map(({ label }, index) => ({ label, symbol: symbols[index] }));
}

/** What is on the map, top to bottom. */
@Component({
  selector: 'app-legend-panel',
  imports: [ServiceLegend, Swatch],
  template: `
    @if (own().length > 0) {
      <ul>
        @for (row of own(); track $index) {
          <li class="entry"><app-swatch [symbol]="row.symbol" />{{ say(row.label) }}</li>
        }
      </ul>
    }
    @for (section of sections(); track section.layer.id) {
      <section>
        <h3 class="entry">
          @if (section.classes.length === 0) {
            <app-swatch [layer]="section.layer" />
          }
          {{ say(section.layer.title) }}
        </h3>
        @if (section.classes.length > 0) {
          <ul>
            @for (row of section.classes; track $index) {
              <li class="entry"><app-swatch [symbol]="row.symbol" />{{ say(row.label) }}</li>
            }
          </ul>
        }
        @if (section.layer.content.type === 'wms') {
          <app-service-legend [service]="section.layer.content" />
        }
        <p class="muted small">{{ section.source }}</p>
        @if (zoom() < section.layer.minZoom) {
          <p class="badge">{{ say(texts.tooFar) }}</p>
        }
      </section>
    } @empty {
      <p class="empty">{{ say(texts.none) }}</p>
    }
    <button type="button" class="button" (click)="actions.run('show_panel', { panel: 'layers' })">
      {{ say(texts.choose) }}
    </button>
  `,
  styles: `
    :host > :is(ul, section) {
      padding-bottom: 14px;
      border-bottom: 1px solid var(--line);
    }
    .entry {
      display: flex;
      align-items: center;
      gap: 10px;
      padding-block: 3px;
    }
  `,
  host: { class: 'stack' },
})
export default class LegendPanel {
  readonly #portal = inject(Portal);
  protected readonly actions = inject(Actions);
  protected readonly say = this.#portal.say;
  protected readonly zoom = computed(() => this.#portal.state().view.zoom);
  protected readonly texts = {
    none: text('No layer is on.', "Aucune couche n'est affichée.", 'No hay ninguna capa visible.'),
    choose: text('Choose layers', 'Choisir les couches', 'Elegir capas'),
    tooFar: text('Zoom in to see it', 'Zoomez pour la voir', 'Acerque para verla'),
  };

  protected readonly own = computed(() => rowsOf((theme) => overlayLegend(this.#portal.state(), theme)));
  protected readonly sections = computed(() =>
    this.#portal
      .state()
      .layers.flatMap(({ id }) => findLayer(this.#portal.catalogue, id) ?? [])
      .reverse()
      .map((layer) => {
        const hasClasses = layer.content.type === 'vector' && layer.content.style.classes.length > 0;
        const source = describeSource(layer, this.#portal.language());
        return { layer, source, classes: hasClasses ? rowsOf((theme) => legendOf(layer, theme)) : [] };
      }),
  );
}
