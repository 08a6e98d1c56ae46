import { Component, computed, input, model } from '@angular/core';
import left from '#icons/chevron-left';
import right from '#icons/chevron-right';
import { text } from '#core/text/text';
import { injectSay } from '../portal/portal';
import { IconButton } from '../ui/icon-button';

/** Its buttons are never `disabled`, which would drop the focus on reaching an end. */
@Component({
  selector: 'app-pager',
  imports: [IconButton],
  template: `
    <button
      [appIconButton]="icons.left"
      [label]="say(texts.previous)"
      [attr.aria-disabled]="page() === 0"
      (click)="turn(-1)"
    ></button>
    <p class="muted small figure" aria-live="polite">{{ say(texts.range, range()) }}</p>
    <button
      [appIconButton]="icons.right"
      [label]="say(texts.next)"
      [attr.aria-disabled]="range().last === total()"
      (click)="turn(1)"
    ></button>
  `,
  host: { class: 'row', style: 'justify-content: space-between' },
})
export class Pager {
  readonly total = input.required<number>();
  readonly size = input.required<number>();
  /** From 0. */
  readonly page = model.required<number>();

  protected readonly say = injectSay();
  protected readonly icons = { left, right };
  protected readonly texts = {
    previous: text('Previous page', 'Page précédente', 'Página anterior'),
    next: text('Next page', 'Page suivante', 'Página siguiente'),
    range: text('{first} to {last} of {total}', '{first} à {last} sur {total}', '{first} a {last} de {total}'),
  };
  protected readonly range = computed(() => {
    const [start, total] = [this.page() * this.size(), this.total()];
    return { first: start + 1, last: Math.min(start + this.size(), total), total };
  });

  protected turn(pages: number): void {
    const page = this.page() + pages;
    if (page >= 0 && page * this.size() < this.total()) this.page.set(page);
  }
}
