import {
  afterRenderEffect,
  Component,
  computed,
  effect,
  ElementRef,
  inject,
  linkedSignal,
  untracked,
  viewChild,
} from '@angular/core';
import chevronsDown from '#icons/chevrons-down';
import chevronsUp from '#icons/chevrons-up';
import squarePen from '#icons/square-pen';
import close from '#icons/x';
import { text } from '#core/text/text';
import { Actions } from '../portal/actions';
import { injectSay } from '../portal/portal';
import { IconButton } from '../ui/icon-button';
import { callForAttention } from './call-for-attention';
import { Composer } from './composer';
import { Dialogue } from './dialogue';
import { FocusLost } from './focus-lost';
import { FollowsEnd } from './follows-end';
import { KeptConversation } from './kept-conversation';
import { Presence } from './presence';
import { Announcer } from './turn/announcer';
import { TurnView } from './turn/turn-view';
import { Welcome } from './welcome';
import { caveatOf, NEW_CONVERSATION } from './wording';

/** Once opened it stays in the page, hidden when closed, so that a turn can go on out of sight. */
@Component({
  selector: 'app-chat',
  imports: [IconButton, Composer, Welcome, TurnView, Announcer, FocusLost, FollowsEnd],
  providers: [{ provide: Dialogue, useFactory: () => new Dialogue('chat', inject(KeptConversation).conversation()) }],
  templateUrl: './chat.html',
  styleUrl: './chat.css',
  host: {
    role: 'region',
    'aria-labelledby': 'chat-title',
    '[class.tall]': 'isTall()',
    '(document:keydown.escape)': 'onEscape($event)',
  },
})
export class Chat {
  readonly #actions = inject(Actions);
  readonly #kept = inject(KeptConversation);
  readonly #host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly composer = viewChild.required(Composer);
  private readonly transcript = viewChild.required<ElementRef<HTMLElement>>('transcript');

  protected readonly dialogue = inject(Dialogue);
  protected readonly presence = inject(Presence);
  protected readonly say = injectSay();
  protected readonly icons = { close, squarePen, chevronsUp, chevronsDown };
  protected readonly texts = {
    title: text('Assistant', 'Assistant', 'Asistente'),
    transcript: text('Conversation', 'Conversation', 'Conversación'),
    you: text('You:', 'Vous :', 'Usted:'),
    fresh: NEW_CONVERSATION,
    grow: text('Enlarge the assistant', "Agrandir l'assistant", 'Ampliar el asistente'),
    shrink: text('Show more of the map', 'Voir plus de carte', 'Ver más mapa'),
    close: text('Close the assistant', "Fermer l'assistant", 'Cerrar el asistente'),
  };
  /** A phone's sheet grows for a decision, so that the question and its buttons are seen together. */
  protected readonly isTall = linkedSignal(computed(() => this.dialogue.turn()?.status.type === 'deciding'));
  protected readonly turns = computed(() => this.dialogue.conversation().turns);
  protected readonly caveat = computed(() => {
    const status = this.presence.status();
    // A failed turn says the same, and has a button.
    const isSaid = status?.state !== 'ready' && this.dialogue.turn()?.status.type === 'failed';
    return status && !isSaid ? caveatOf(status) : undefined;
  });

  constructor() {
    callForAttention();
    effect(() => {
      // Not for every token.
      if (this.dialogue.turn()?.status.type !== 'answering') this.#kept.conversation.set(this.dialogue.conversation());
    });
    effect(() => {
      if (this.presence.isOpen()) untracked(() => void Promise.all([this.presence.uncover(), this.presence.refresh()]));
    });
    afterRenderEffect(() => {
      if (this.presence.isInView()) untracked(() => this.focus());
    });
  }

  /** On a touch screen the field is left alone, since its keyboard would cover the answer. */
  protected focus(): void {
    if (matchMedia('(pointer: coarse)').matches) this.transcript().nativeElement.focus({ preventScroll: true });
    else this.composer().focus();
  }

  protected reword(message: string): void {
    this.#kept.draft.update((draft) => draft || message);
    this.composer().focus();
  }

  protected startAfresh(): void {
    this.dialogue.session.reset();
    this.focus();
  }

  protected close(): void {
    document.querySelector<HTMLElement>('app-assistant-button button')?.focus();
    void this.#actions.run('close_chat');
  }

  /** Stops the turn from anywhere in the page. With none to stop, it closes the chat from within. */
  protected onEscape(event: Event): void {
    if (document.querySelector(':modal')) return;
    if (this.dialogue.isLive()) {
      const isInCard = this.#host.querySelector('app-decision-card:focus-within');
      this.dialogue.session.stop();
      if (isInCard) this.focus();
    } else if (this.#host.contains(event.target as Node)) this.close();
  }
}
