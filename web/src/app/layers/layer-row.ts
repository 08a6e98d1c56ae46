import { Component, computed, inject, input, signal } from '@angular/core';
import info from '#icons/info';
import type { Layer } from '#core/atlas/catalogue';
import { describeSource } from '#core/report/parcel-report';
import { text } from '#core/text/text';
import { Actions } from '../portal/actions';
import { Swatch } from '../map/swatch';
import { Portal } from '../portal/portal';
import { IconButton } from '../ui/icon-button';

@Component({
  selector: 'app-layer-row',
  imports: [IconButton, Swatch],
  template: `
    <div class="row">
      <label class="check grow">
        <input #box type="checkbox" [checked]="shown()" (change)="toggle(box)" />
        <app-swatch [layer]="layer()" />
        {{ say(layer().title) }}
      </label>
      <button
        [appIconButton]="info"
        [label]="say(texts.about, { title: layer().title })"
        [attr.aria-expanded]="isExplained()"
        (click)="isExplained.set(!isExplained())"
      ></button>
    </div>
    @if (isExplained()) {
      <div class="notice">
        @if (say(layer().description); as description) {
          <p>{{ description }}</p>
        }
        <p class="muted">{{ say(texts.source, { source: source() }) }}</p>
      </div>
    }
  `,
  styles: `
    :host {
      display: block;
      padding-left: 10px;
    }
    .notice {
      margin: 0 6px 8px 0;
    }
  `,
})
export class LayerRow {
  readonly layer = input.required<Layer>();
  readonly shown = input.required<boolean>();

  readonly #actions = inject(Actions);
  readonly #portal = inject(Portal);
  protected readonly say = this.#portal.say;
  protected readonly source = computed(() => describeSource(this.layer(), this.#portal.language()));
  protected readonly info = info;
  protected readonly isExplained = signal(false);
  protected readonly texts = {
    about: text('About {title}', 'À propos de {title}', 'Acerca de {title}'),
    source: text('Source: {source}', 'Source : {source}', 'Fuente: {source}'),
  };

  protected async toggle(box: HTMLInputElement): Promise<void> {
    const invocation = await this.#actions.run(box.checked ? 'show_layer' : 'hide_layer', { layer: this.layer().id });
    if (!invocation?.ok) box.checked = this.shown();
  }
}
