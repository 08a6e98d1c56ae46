import {
  afterRenderEffect,
  Component,
  computed,
  DestroyRef,
  ElementRef,
  inject,
  input,
  viewChild,
} from '@angular/core';
import back from '#icons/arrow-left';
import close from '#icons/x';
import { PANEL_TITLES, type PanelId } from '#core/portal/panels';
import { text } from '#core/text/text';
import panels from '../panels.generated';
import { Actions } from '../portal/actions';
import { Portal } from '../portal/portal';
import { IconButton } from '../ui/icon-button';
import { LazyOutlet } from '../ui/lazy-outlet';

/** The frame of the open panel. Its content is the default export of `ID.panel.ts`, and its headings start at h3. */
@Component({
  selector: 'app-panel-host',
  imports: [IconButton, LazyOutlet],
  template: `
    <header class="sheet-header">
      @if (hasResultBehind()) {
        <button [appIconButton]="backIcon" class="back" [label]="say(backLabel)" (click)="showResult()"></button>
      }
      <h2 #title id="panel-title" tabindex="-1">{{ say(titles[panel()]) }}</h2>
      <button [appIconButton]="closeIcon" [label]="say(closeLabel)" (click)="close()"></button>
    </header>
    <div #body class="body" role="group" aria-labelledby="panel-title" tabindex="0">
      <app-lazy-outlet [loader]="loader()" />
    </div>
  `,
  styles: `
    :host {
      display: flex;
      flex-direction: column;
    }
    .back {
      margin-left: -10px;
    }
    .body {
      position: relative;
      flex: 1;
      padding: 16px;
      overflow-y: auto;
      overscroll-behavior: contain;
      /* A focused field stays clear of a bar that sticks to the foot. */
      scroll-padding-bottom: 80px;
      outline-offset: -2px;
    }
  `,
  host: { role: 'region', 'aria-labelledby': 'panel-title', '(keydown.escape)': 'onEscape($event)' },
})
export class PanelHost {
  readonly panel = input.required<PanelId>();

  readonly #actions = inject(Actions);
  readonly #portal = inject(Portal);
  readonly #host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  #opener: HTMLElement | undefined;
  private readonly title = viewChild.required<ElementRef<HTMLElement>>('title');
  private readonly body = viewChild.required<ElementRef<HTMLElement>>('body');

  protected readonly say = this.#portal.say;
  protected readonly titles = PANEL_TITLES;
  protected readonly closeIcon = close;
  protected readonly closeLabel = text('Close the panel', 'Fermer le panneau', 'Cerrar el panel');
  protected readonly backIcon = back;
  protected readonly backLabel = text('Back to the result', 'Retour au résultat', 'Volver al resultado');
  protected readonly hasResultBehind = computed(
    () => this.panel() !== 'result' && this.#portal.state().result !== null,
  );
  protected readonly loader = computed(() => panels[this.panel()]);

  constructor() {
    const content = computed(() => (this.panel() === 'result' ? this.#portal.state().result : this.panel()));
    afterRenderEffect(() => {
      content();
      this.body().nativeElement.scrollTop = 0;
      this.#takeFocus();
    });
    inject(DestroyRef).onDestroy(() => {
      if (this.#opener && [null, document.body].includes(this.#focusOutside())) this.#opener.focus();
    });
  }

  protected close(): void {
    void this.#actions.run('close_panel');
  }

  protected showResult(): void {
    void this.#actions.run('show_panel', { panel: 'result' });
  }

  protected onEscape(event: Event): void {
    if (!event.defaultPrevented) this.close();
  }

  /** Follows the person into the panel, unless they are in the middle of chatting or working on the map. */
  #takeFocus(): void {
    const focused = this.#focusOutside();
    if (!navigator.userActivation.hasBeenActive || focused?.closest('app-chat, app-map-frame')) return;
    if (focused instanceof HTMLElement && focused !== document.body) this.#opener = focused;
    this.title().nativeElement.focus({ preventScroll: true });
  }

  #focusOutside(): HTMLElement | null {
    return this.#host.contains(document.activeElement) ? null : (document.activeElement as HTMLElement | null);
  }
}
