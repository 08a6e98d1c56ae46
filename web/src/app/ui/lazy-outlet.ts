import { NgComponentOutlet } from '@angular/common';
import { Component, input, resource, type Type } from '@angular/core';
import { LoadFailure } from './load-failure';

export type ComponentLoader = () => Promise<{ default: Type<unknown> }>;

/** Loads a component's code when it is first shown. */
@Component({
  selector: 'app-lazy-outlet',
  imports: [NgComponentOutlet, LoadFailure],
  template: `
    @if (loaded.hasValue()) {
      <ng-container *ngComponentOutlet="loaded.value().default; inputs: inputs()" />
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
  protected readonly loaded = resource({ params: this.loader, loader: ({ params: load }) => load() });
}
