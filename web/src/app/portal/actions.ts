import { inject, Injectable, signal } from '@angular/core';
import type { Call } from '#core/assistant/protocol';
import type { Engine } from '#core/commands/engine';
import type { Invocation, Question, Succeeded } from '#core/commands/invocation';
import { text } from '#core/text/text';
import { Toasts, type Toast } from '../ui/toasts';
import { Portal } from './portal';

const OFFLINE = text(
  'This part of the portal could not be loaded. Check your connection.',
  "Cette partie du portail ne s'est pas chargée. Vérifiez votre connexion.",
  'No se pudo cargar esta parte del portal. Compruebe su conexión.',
);
export const RETRY = text('Try again', 'Réessayer', 'Reintentar');
export const UNDO = text('Undo', 'Annuler', 'Deshacer');

export interface RunOptions {
  /**
   * By default a failure and a side effect get a toast. With `toast` any success does, for a caller that closes itself.
   * With `form` only a success does, and with `caller` nothing: those show a failure themselves.
   */
  readonly feedback?: 'toast' | 'form' | 'caller';
  /** A side effect is put to the person first. For a click that settles only a detail of it, as in a picker. */
  readonly asksFirst?: boolean;
}

interface Asking {
  readonly question: Question;
  readonly answer: (yes: boolean) => void;
}

/** Runs commands for the person: origin `user`, with the confirmation dialog and a word on how it went. */
@Injectable({ providedIn: 'root' })
export class Actions {
  readonly #portal = inject(Portal);
  readonly #toasts = inject(Toasts);
  readonly #asking = signal<Asking | null>(null);
  /** The last failure shown. The next success makes it old news. */
  #failure?: Toast;
  readonly asking = this.#asking.asReadonly();

  /** Resolves to nothing if the person declined, or the commands could not be loaded. */
  async run(tool: string, args: Call['args'] = {}, options: RunOptions = {}): Promise<Invocation | undefined> {
    const retry = { label: RETRY, run: () => void this.run(tool, args, options) };
    const engine = await this.#portal.engine().catch(() => {
      this.#toasts.show({ message: OFFLINE, problem: true, action: retry });
    });
    if (!engine) return undefined;

    const { panel, tool: inHand } = this.#portal.state();
    const command = engine.commands.get(tool);
    const asks = options.asksFirst && command?.effect === 'sideEffect';
    let invocation = await (asks ? engine.ask(tool, args, 'user') : engine.invoke(tool, args, 'user'));
    while (!invocation.ok && invocation.question) {
      if (!(await this.#ask(invocation.question))) return undefined;
      invocation = await engine.invoke(tool, args, 'user', { approved: invocation.question });
    }

    // A panel or a tool bar that has just opened speaks for itself.
    const now = this.#portal.state();
    const hasOpened = ![panel, null].includes(now.panel) || (inHand === null && now.tool !== null);
    if (invocation.ok) this.#tellSuccess(engine, invocation, hasOpened ? { feedback: 'caller' } : options);
    else if (invocation.card) this.#toasts.announce(invocation.message);
    else if (options.feedback !== 'caller' && options.feedback !== 'form') {
      const mayPass = invocation.code === 'blocked' || invocation.code === 'data-unavailable';
      this.#failure = { message: invocation.message, problem: true, action: mayPass ? retry : undefined };
      this.#toasts.show(this.#failure);
    }
    return invocation;
  }

  #tellSuccess(
    engine: Engine,
    { command: id, key, message, warning, card }: Succeeded,
    { feedback }: RunOptions,
  ): void {
    const command = engine.commands.get(id);
    if (warning) this.#toasts.show({ message: warning, problem: true, stays: true });
    if (command?.quiet) return;
    if (this.#failure) this.#toasts.dismiss(this.#failure);
    const isShown = feedback ? feedback !== 'caller' && !card : command?.effect === 'sideEffect';
    const action = engine.canUndo(key) ? { label: UNDO, run: () => engine.undo(key) } : undefined;
    if (isShown) this.#toasts.show({ message, action });
    else this.#toasts.announce(message);
  }

  #ask(question: Question): Promise<boolean> {
    this.#asking()?.answer(false);
    return new Promise((resolve) => {
      const answer = (yes: boolean): void => {
        this.#asking.set(null);
        resolve(yes);
      };
      this.#asking.set({ question, answer });
    });
  }
}
