import { Component, input, type ResourceRef } from '@angular/core';
import { text } from '#core/text/text';
import { injectSay } from '../portal/portal';
import { LoadFailure } from '../ui/load-failure';

/** Stands in for a resource that has no value yet: it is loading, or it failed and can be tried again. */
@Component({
  selector: 'app-pending',
  imports: [LoadFailure],
  template: `
    @if (resource().status() === 'error') {
      <app-load-failure (retry)="resource().reload()" (window:online)="resource().reload()" />
    } @else {
      <div class="skeleton">
        <span class="visually-hidden">{{ say(loading) }}</span>
      </div>
    }
  `,
})
export class Pending {
  readonly resource = input.required<Pick<ResourceRef<unknown>, 'status' | 'reload'>>();
  protected readonly say = injectSay();
  protected readonly loading = text('Loading', 'Chargement', 'Cargando');
}
