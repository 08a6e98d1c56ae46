import { Component, computed, inject, signal } from '@angular/core';
import download from '#icons/download';
import {
  ACTUAL_SIZE,
  describeScale,
  ORIENTATION_TITLES,
  PAPER_TITLES,
  PRINT_LABELS,
} from '#core/documents/print-wording';
import {
  groundLength,
  MAX_SCALE,
  MAX_TITLE_LENGTH,
  MIN_SCALE,
  printLayout,
  printSettings,
  USUAL_SCALES,
  type PrintSettings,
} from '#core/portal/print';
import { text, type Text } from '#core/text/text';
import { formatDistance } from '#core/text/units';
import { Actions } from '../portal/actions';
import { Portal } from '../portal/portal';
import { Icon } from '../ui/icon';
import { Segments } from '../ui/segments';

@Component({
  selector: 'app-print-panel',
  imports: [Icon, Segments],
  template: `
    @let print = settings();
    <div class="stack tight">
      <div class="scales">
        <label class="field">
          {{ say(labels.scale) }}
          <select #usual (change)="setPage({ scale: +usual.value })">
            @for (scale of scales(); track scale) {
              <option [value]="scale" [selected]="scale === print.scale">
                {{ say(describeScale(scale, units())) }}
              </option>
            }
          </select>
        </label>
        <label class="field">
          {{ say(texts.anyScale) }}
          <input
            #typed
            type="number"
            required
            step="any"
            [min]="limits.min"
            [max]="limits.max"
            [value]="print.scale"
            (change)="setTypedScale(typed)"
          />
        </label>
      </div>
      <p class="small muted" aria-live="polite">{{ say(texts.covers, ground()) }}</p>
    </div>
    <app-segments
      [label]="labels.paper"
      [options]="papers"
      [value]="print.paper"
      (chosen)="setPage({ paper: $event })"
    />
    <app-segments
      [label]="labels.orientation"
      [options]="orientations"
      [value]="print.orientation"
      (chosen)="setPage({ orientation: $event })"
    />
    <label class="field">
      {{ say(texts.title) }}
      <input
        #title
        type="text"
        [maxLength]="limits.title"
        [value]="print.title"
        (input)="setOptions({ title: title.value })"
      />
    </label>
    <label class="check">
      <input #legend type="checkbox" [checked]="print.legend" (change)="setOptions({ legend: legend.checked })" />
      {{ say(texts.legend) }}
    </label>
    @if (hasMarks()) {
      <div class="notice">
        <p>{{ say(texts.marked) }}</p>
        <button type="button" class="button small" (click)="legend.focus(); clearMarks()">
          {{ say(texts.unmark) }}
        </button>
      </div>
    }
    <div class="stack tight download">
      <div class="row">
        <button type="button" class="button primary" [attr.aria-disabled]="isBusy()" (click)="download('pdf', typed)">
          <app-icon [icon]="downloadIcon" /> {{ say(texts.download, { format: 'PDF' }) }}
        </button>
        <button type="button" class="button" [attr.aria-disabled]="isBusy()" (click)="download('png', typed)">
          {{ say(texts.download, { format: 'PNG' }) }}
        </button>
      </div>
      <p class="small muted" role="status">{{ say(isBusy() ? texts.busy : texts.actualSize) }}</p>
    </div>
  `,
  styles: `
    /* In reach on a phone, whose sheet shows a third of the form. */
    .download {
      position: sticky;
      bottom: -16px;
      margin: -8px -16px -16px;
      padding: 8px 16px;
      border-top: 1px solid var(--line);
      background: var(--surface);
    }
    .download .button {
      flex: 1 1 auto;
      padding-inline: 8px;
    }
    .scales {
      display: grid;
      grid-template-columns: minmax(0, 1fr) 6.5rem;
      align-items: end;
      gap: 10px;
    }
  `,
  host: { class: 'stack' },
})
export default class PrintPanel {
  readonly #portal = inject(Portal);
  readonly #actions = inject(Actions);

  protected readonly say = this.#portal.say;
  protected readonly units = this.#portal.units;
  protected readonly isBusy = signal(false);
  protected readonly settings = computed(() =>
    printSettings({ state: this.#portal.state(), catalogue: this.#portal.catalogue }, this.#portal.mapSize()),
  );
  protected readonly hasMarks = computed(() => {
    const { parcels, shapes } = this.#portal.state().marks;
    return parcels.length + shapes.length > 0;
  });
  protected readonly scales = computed(() =>
    [...new Set([...USUAL_SCALES[this.units()], this.settings().scale])].sort((a, b) => a - b),
  );
  protected readonly ground = computed(() => {
    const { width, height } = printLayout(this.settings()).map;
    const onGround = (points: number): Text =>
      formatDistance(groundLength(points, this.settings().scale), this.units());
    return { width: onGround(width), height: onGround(height) };
  });

  protected readonly describeScale = describeScale;
  protected readonly downloadIcon = download;
  protected readonly labels = PRINT_LABELS;
  protected readonly papers = PAPER_TITLES;
  protected readonly orientations = ORIENTATION_TITLES;
  protected readonly limits = { min: MIN_SCALE, max: MAX_SCALE, title: MAX_TITLE_LENGTH };
  protected readonly texts = {
    title: text('Title', 'Titre', 'Título'),
    anyScale: text('Other scale, 1:', 'Autre, 1:', 'Otra escala, 1:'),
    marked: text(
      'The last list is marked on the map, and will be printed.',
      'La dernière liste figure sur la carte, et sera imprimée.',
      'La última lista está marcada en el mapa y se imprimirá.',
    ),
    unmark: text('Take it off the map', 'La retirer de la carte', 'Quitarla del mapa'),
    covers: text(
      'The frame covers {width} by {height}. Move the map to place it.',
      'Le cadre couvre {width} sur {height}. Déplacez la carte pour le placer.',
      'El marco abarca {width} por {height}. Mueva el mapa para situarlo.',
    ),
    legend: text('Include the legend', 'Inclure la légende', 'Incluir la leyenda'),
    download: text('Download {format}', 'Télécharger {format}', 'Descargar {format}'),
    busy: text('Drawing the map…', 'Dessin de la carte…', 'Dibujando el mapa…'),
    actualSize: ACTUAL_SIZE,
  };

  protected setPage(page: { paper?: string; orientation?: string; scale?: number }): void {
    void this.#actions.run('open_print', page);
  }

  protected clearMarks(): void {
    void this.#actions.run('clear_marks');
  }

  protected setTypedScale(field: HTMLInputElement): void {
    if (field.reportValidity()) this.setPage({ scale: field.valueAsNumber });
  }

  protected setOptions(options: Partial<Pick<PrintSettings, 'title' | 'legend'>>): void {
    void this.#actions.run('set_print_options', { options });
  }

  protected async download(format: 'pdf' | 'png', scale: HTMLInputElement): Promise<void> {
    // A scale that was refused must not pass for the one that gets printed.
    if (this.isBusy() || !scale.reportValidity()) return;
    this.isBusy.set(true);
    await this.#actions.run('print_map', { format }).finally(() => this.isBusy.set(false));
  }
}
