import { afterNextRender, DestroyRef, Directive, effect, ElementRef, inject, input } from '@angular/core';

const NEAR_END_PX = 32;

/**
 * Keeps the end of a growing transcript in view, or the head of a last card that is too tall to fit. Scrolling back by
 * hand suspends it, until the person returns to the end or `restartOn` changes.
 */
@Directive({ selector: '[appFollowsEnd]', host: { '(scroll)': 'onScroll()' } })
export class FollowsEnd {
  readonly restartOn = input<unknown>();

  readonly #scroller = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  #isFollowing = true;
  #lastTop = 0;

  constructor() {
    const observer = new ResizeObserver(() => this.#follow());
    afterNextRender(() => {
      for (const element of [this.#scroller, ...this.#scroller.children]) observer.observe(element);
    });
    inject(DestroyRef).onDestroy(() => observer.disconnect());
    effect(() => {
      this.restartOn();
      this.#isFollowing = true;
    });
  }

  protected onScroll(): void {
    const { scrollTop, scrollHeight, clientHeight } = this.#scroller;
    if (scrollHeight - scrollTop - clientHeight < NEAR_END_PX) this.#isFollowing = true;
    else if (scrollTop < this.#lastTop) this.#isFollowing = false;
    this.#lastTop = scrollTop;
  }

  #follow(): void {
    // The progress line under a card is soon gone, and must not scroll the card's head away.
    const latest = this.#scroller.querySelector<HTMLElement>(
      'article:last-child app-turn > :nth-last-child(1 of :not(app-progress))',
    );
    if (!this.#isFollowing || !this.#scroller.querySelector('article')) return;
    const limit = latest?.matches('app-action-card, app-decision-card') ? latest.offsetTop - NEAR_END_PX / 4 : Infinity;

    this.#scroller.scrollTop = Math.max(this.#scroller.scrollTop, Math.min(this.#scroller.scrollHeight, limit));
    this.#lastTop = this.#scroller.scrollTop;
  }
}
