import { NgComponentOutlet } from '@angular/common';
import { Component, computed, input, resource, type Type } from '@angular/core';
import { LoadFailure } from './load-failure';

export type ComponentLoader = () => Promise<{ default: Type<unknown> }>;

/** So that what has been shown once comes back at once, with no frame of skeleton. */
const known = new WeakMap<ComponentLoader, Type<unknown>>();

/** Loads a component's code when it is first shown. */
@Component({
  selector: 'app-lazy-outlet',
  imports: [NgComponentOutlet, LoadFailure],
  template: `
    @if (component(); as component) {
      <ng-container *ngComponentOutlet="component; inputs: inputs()" />
    } @else if (loaded.error()) {
      <app-load-failure (retry)="loaded.reload()" (window:online)="loaded.reload()" />
    } @else if (loader()) {
      <div class="skeleton"></div>
    }
  `,
  host: { style: 'display: contents' },
})
export class LazyOutlet {
  readonly loader = input<ComponentLoader>();
  readonly inputs = input<Record<string, unknown>>();
  protected readonly loaded = resource({
    params: this.loader,
    loader: async ({ params: load }) => known.set(load, (await load()).default),
  });
  protected readonly component = computed(() => {
    const loader = this.loader();
    // Looks again when a load ends.
    this.loaded.status();
    return loader && known.get(loader);
  });
}
