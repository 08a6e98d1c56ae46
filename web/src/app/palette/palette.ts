import {
  afterRenderEffect,
  Component,
  computed,
  DestroyRef,
  effect,
  ElementRef,
  inject,
  output,
  signal,
  untracked,
  viewChild,
} from '@angular/core';
import arrowLeft from '#icons/arrow-left';
import chevronRight from '#icons/chevron-right';
import layers from '#icons/layers';
import mapPin from '#icons/map-pin';
import search from '#icons/search';
import sparkles from '#icons/sparkles';
import zap from '#icons/zap';
import close from '#icons/x';
import { MAX_MESSAGE_CHARACTERS, type Call } from '#core/assistant/protocol';
import type { Command } from '#core/commands/command';
import { text } from '#core/text/text';
import { ChipList } from '../chat/chip-list';
import { Dialogue } from '../chat/dialogue';
import { FocusLost } from '../chat/focus-lost';
import { Presence } from '../chat/presence';
import { STOP } from '../chat/wording';
import { CommandForm } from '../menu/command-form';
import { Actions } from '../portal/actions';
import { Portal } from '../portal/portal';
import { Icon } from '../ui/icon';
import { IconButton } from '../ui/icon-button';
import { Modal } from '../ui/modal';
import { shortcutLabel } from '../ui/shortcut-label';
import { Finder } from './finder';
import { PaletteAnswer } from './palette-answer';
import { RecentRows } from './recent-rows';
import { RowPreview } from './row-preview';
import type { Row } from './rows';

const TEXTS = {
  title: text('Commands', 'Commandes', 'Comandos'),
  hint: text(
    'Type a command, a layer or a place',
    'Une commande, une couche ou un lieu',
    'Un comando, una capa o un lugar',
  ),
  back: text('Back to all commands', 'Retour à toutes les commandes', 'Volver a todos los comandos'),
  close: text('Close', 'Fermer', 'Cerrar'),
  stop: STOP,
  none: text('Nothing matches.', 'Aucun résultat.', 'No hay resultados.'),
  noPlaces: text(
    'Places could not be searched. Check your connection.',
    'La recherche de lieux a échoué. Vérifiez votre connexion.',
    'No se pudieron buscar lugares. Compruebe su conexión.',
  ),
  offline: text(
    'The answer could not be shown. Check your connection.',
    "La réponse n'a pas pu s'afficher. Vérifiez votre connexion.",
    'No se pudo mostrar la respuesta. Compruebe su conexión.',
  ),
};

/** The command palette. Only its last row ever sends anything to the gateway. */
@Component({
  selector: 'app-palette',
  imports: [Modal, Icon, IconButton, FocusLost, RowPreview, ChipList, CommandForm, PaletteAnswer],
  providers: [Finder, { provide: Dialogue, useFactory: () => new Dialogue('palette') }],
  templateUrl: './palette.html',
  styleUrl: './palette.css',
  host: { '(keydown.escape)': 'onEscape($event)' },
})
export class Palette {
  readonly closed = output();

  readonly #portal = inject(Portal);
  readonly #actions = inject(Actions);
  readonly #presence = inject(Presence);
  readonly #recent = inject(RecentRows);
  readonly #host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  /** Enter came before the rows for the last keystroke had. */
  readonly #isEntering = signal(false);
  private readonly field = viewChild.required<ElementRef<HTMLInputElement>>('field');

  protected readonly finder = inject(Finder);
  protected readonly dialogue = inject(Dialogue);
  protected readonly say = this.#portal.say;
  protected readonly texts = TEXTS;
  protected readonly icons = { search, close, arrowLeft };
  protected readonly rowIcons = {
    command: chevronRight,
    layer: layers,
    place: mapPin,
    words: zap,
    assistant: sparkles,
  };
  protected readonly shortcutLabel = shortcutLabel;
  protected readonly maxLength = MAX_MESSAGE_CHARACTERS;

  protected readonly rows = computed(() => (this.dialogue.turn() ? [] : this.finder.rows()));
  protected readonly chosenKey = signal<string | undefined>(undefined);
  protected readonly active = computed(
    () => this.rows().find(({ key }) => key === this.chosenKey()) ?? this.rows().at(0),
  );
  protected readonly form = computed(() => (this.finder.parameter() ? undefined : this.finder.command()));
  protected readonly hint = computed(() => this.finder.parameter()?.label ?? TEXTS.hint);
  protected readonly remark = computed(() => {
    if (this.finder.hasFailed()) return this.say(TEXTS.noPlaces);
    if (!this.finder.query().trim()) return this.finder.command() && !this.active() ? this.say(this.hint()) : '';
    // With the assistant switched off, the operator's words stand where its row would.
    return [this.active() ? '' : this.say(TEXTS.none), this.#presence.status()?.message].join(' ').trim();
  });

  constructor() {
    effect(() => {
      if (this.#isEntering() && !this.finder.isLooking()) untracked(() => this.#enterLate());
    });
    afterRenderEffect(() => {
      this.active();
      this.#host.querySelector('[aria-selected="true"]')?.scrollIntoView({ block: 'nearest' });
    });
    afterRenderEffect(() => {
      const field = this.form()
        ? this.#host.querySelector<HTMLElement>('form :is(input, select)')
        : this.field().nativeElement;
      field?.focus();
    });
    this.#closeAfterCardCommands();
  }

  protected type(words: string): void {
    if (this.dialogue.turn()) this.dialogue.session.reset();
    this.finder.query.set(words);
    this.chosenKey.set(undefined);
    this.#isEntering.set(false);
  }

  protected onKey(event: KeyboardEvent): void {
    const rows = this.rows();
    const active = this.active();
    if (event.isComposing) return;
    if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      const next = (active ? rows.indexOf(active) : 0) + (event.key === 'ArrowDown' ? 1 : -1);
      this.chosenKey.set(rows.at(next % rows.length)?.key);
    } else if (event.key === 'Enter') {
      if (this.finder.isLooking() && this.chosenKey() === undefined) this.#isEntering.set(true);
      else if (active) this.choose(active);
    } else if (event.key === 'Backspace' && this.finder.command() && !this.finder.query()) this.goBack();
    else return;
    event.preventDefault();
  }

  /** Stops a turn, or else steps back from a prompt, or else lets the dialog close. */
  protected onEscape(event: Event): void {
    if (this.#host.querySelector('dialog dialog')) return;
    if (this.dialogue.isLive()) this.dialogue.session.stop();
    else if (this.finder.command()) this.goBack();
    else return;
    event.preventDefault();
    this.field().nativeElement.focus();
  }

  protected goBack(): void {
    this.#prompt(undefined);
  }

  protected choose({ key, type, choice, unavailable }: Row): void {
    if (unavailable) return;
    if (choice.type === 'assistant') return void this.dialogue.session.send(this.finder.query().trim());
    if (!this.finder.command() && (type === 'command' || type === 'layer')) this.#recent.note(key);
    if (choice.type === 'prompt') this.#prompt(choice.command);
    else void this.#run(choice.calls);
  }

  #prompt(command: Command | undefined): void {
    this.finder.command.set(command);
    this.field().nativeElement.value = '';
    this.type('');
  }

  /** A place that the person has not seen in the list is not picked for them. */
  #enterLate(): void {
    this.#isEntering.set(false);
    const [first, second] = this.rows();
    if (first && ![first, second].every((row) => row?.type === 'place')) this.choose(first);
  }

  async #run(calls: readonly Call[]): Promise<void> {
    this.closed.emit();
    for (const { tool, args } of calls) {
      if (!(await this.#actions.run(tool, args, { feedback: 'toast' }))?.ok) return;
    }
  }

  /** A button on one of the answer's cards acts on the page behind the dialog. */
  #closeAfterCardCommands(): void {
    const listening = this.#portal.engine().then(
      (engine) =>
        engine.onInvocation(({ origin, ok }) => {
          if (origin === 'user' && ok && this.dialogue.turn()) this.closed.emit();
        }),
      // Choosing a row says so if the commands cannot be loaded.
      () => undefined,
    );
    inject(DestroyRef).onDestroy(() => void listening.then((stop) => stop?.()));
  }
}
