import { Component, inject, input } from '@angular/core';
import download from '#icons/download';
import type { Call } from '#core/assistant/protocol';
import { LABEL_SHEET_TITLES } from '#core/documents/label-sheets';
import { FORMAT_TITLES, NOT_CERTIFIED } from '#core/documents/wording';
import { defaultPaper } from '#core/portal/print';
import { text } from '#core/text/text';
import { Actions } from '../portal/actions';
import { Portal } from '../portal/portal';
import { Icon } from '../ui/icon';

/** A list's files: one button a format, and mailing labels with a choice of sheet. */
@Component({
  selector: 'app-export-buttons',
  imports: [Icon],
  template: `
    <h4 class="eyebrow">{{ say(texts.download) }}</h4>
    <div class="row">
      <button type="button" class="button small" (click)="export({ format: 'labels', sheet: sheet.value })">
        <app-icon [icon]="download" />{{ say(titles.labels) }}
      </button>
      <select #sheet [attr.aria-label]="say(texts.sheet)">
        @for (option of sheets; track option[0]) {
          <option [value]="option[0]" [selected]="option[0] === usualSheet">{{ say(option[1]) }}</option>
        }
      </select>
    </div>
    <div class="row">
      @for (format of formats(); track format) {
        <button type="button" class="button small" (click)="export({ format })">
          <app-icon [icon]="download" />{{ say(titles[format]) }}
        </button>
      }
    </div>
    <p class="muted small">{{ say(texts.notice) }}</p>
  `,
  styles: `
    select {
      flex: 1 1 8rem;
      text-overflow: ellipsis;
      min-height: calc(var(--control) - 6px);
      padding-block: 0;
    }
  `,
  host: { class: 'stack tight' },
})
export class ExportButtons {
  readonly command = input.required<string>();
  readonly formats = input.required<readonly (keyof typeof FORMAT_TITLES)[]>();
  readonly args = input<Call['args']>({});

  readonly #portal = inject(Portal);
  readonly #actions = inject(Actions);
  protected readonly say = this.#portal.say;
  protected readonly download = download;
  protected readonly titles = FORMAT_TITLES;
  protected readonly sheets = Object.entries(LABEL_SHEET_TITLES);
  protected readonly usualSheet = defaultPaper(this.#portal.catalogue);
  protected readonly texts = {
    download: text('Download', 'Télécharger', 'Descargar'),
    sheet: text('Label sheet', "Planche d'étiquettes", 'Hoja de etiquetas'),
    notice: NOT_CERTIFIED,
  };

  protected export(choice: Call['args']): void {
    void this.#actions.run(this.command(), { ...this.args(), ...choice });
  }
}
