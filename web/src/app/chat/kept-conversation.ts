import { effect, inject, Injectable, signal, untracked } from '@angular/core';
import * as v from 'valibot';
import { isLive, type Conversation } from '#core/assistant/client/conversation';
import { keep } from '../portal/device';
import { Portal } from '../portal/portal';
import { Presence } from './presence';

// Only this tab writes it, under a format version, so its outline is check enough.
const Outline = v.object({
  serial: v.number(),
  owed: v.object({ actions: v.array(v.string()) }),
  turns: v.array(v.object({ parts: v.array(v.unknown()), status: v.object({ type: v.string() }) })),
});
const KeptSchema = v.nullable(
  v.object({ conversation: v.optional(v.custom<Conversation>((value) => v.is(Outline, value))), draft: v.string() }),
);

/** The conversation and the half-typed message, in the tab's session storage for as long as the setting allows. */
@Injectable({ providedIn: 'root' })
export class KeptConversation {
  readonly #kept = keep('conversation', KeptSchema, null, 'sessionStorage');
  readonly conversation = signal(this.#kept.value()?.conversation);
  readonly draft = signal(this.#kept.value()?.draft ?? '');

  constructor() {
    const { settings } = inject(Portal);
    effect(() => {
      const [conversation, draft] = [this.conversation(), this.draft()];
      if (settings().retention === 'tab' && (conversation?.turns.length || draft))
        this.#kept.set({ conversation, draft });
      else if (untracked(this.#kept.value)) this.#kept.set(null);
    });
  }
}

/**
 * Makes the retention setting hold even on a page where the chat is never opened. Where a reload interrupted a turn,
 * it shows the chat again, once the link has opened whatever panel it opens.
 */
export function resumeConversation(linkOpened: Promise<void>): void {
  const presence = inject(Presence);
  if (isLive(inject(KeptConversation).conversation()?.turns.at(-1))) void linkOpened.then(() => presence.showChat());
}
