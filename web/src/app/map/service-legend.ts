import { Component, computed, input, signal } from '@angular/core';
import type { Service } from '#core/atlas/catalogue';
import { text } from '#core/text/text';
import { injectSay } from '../portal/portal';

/** A WMS server's own picture of its legend. The request is optional in the standard, so a refusal shows nothing. */
@Component({
  selector: 'app-service-legend',
  template: `
    @for (picture of pictures(); track picture.url) {
      <img [src]="picture.url" [alt]="say(alt, picture)" (error)="refuse(picture.url)" />
    }
  `,
  styles: `
    img {
      display: block;
      max-width: 100%;
      margin-block: 4px;
      /* Servers draw dark lettering, often on a clear ground. */
      background: #fff;
    }
  `,
})
export class ServiceLegend {
  readonly service = input.required<Service & { type: 'wms' }>();

  readonly #refused = signal<readonly string[]>([]);
  protected readonly say = injectSay();
  protected readonly alt = text('Legend of {name}', 'Légende de {name}', 'Leyenda de {name}');

  protected readonly pictures = computed(() => {
    const { url, layers, version } = this.service();
    const request = { SERVICE: 'WMS', REQUEST: 'GetLegendGraphic', VERSION: version, FORMAT: 'image/png' };
    const pictures = layers.split(',').map((name) => {
      const address = new URL(url);
      // The operator may have pasted the address of the capabilities, and WMS ignores the case of a name.
      const own = [...address.searchParams].filter(([key]) => !(key.toUpperCase() in request));
      address.search = String(
        new URLSearchParams({ ...Object.fromEntries(own), ...request, SLD_VERSION: '1.1.0', LAYER: name }),
      );
      return { name, url: address.href };
    });
    return pictures.filter((picture) => !this.#refused().includes(picture.url));
  });

  protected refuse(url: string): void {
    this.#refused.update((urls) => [...urls, url]);
  }
}
