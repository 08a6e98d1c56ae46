import { inject, signal } from '@angular/core';
import type { Call } from '#core/assistant/protocol';
import type { Text } from '#core/text/text';
import { Actions } from '../portal/actions';

/** Runs a command with a form's fields as its parameters, and keeps the reason if it is refused. */
export class Submission {
  readonly #actions = inject(Actions);
  readonly #command: string;
  readonly problem = signal<Text | null>(null);

  constructor(command: string) {
    this.#command = command;
  }

  async submit(form: HTMLFormElement, fixed: Call['args'] = {}): Promise<boolean> {
    const fields = [...form.querySelectorAll<HTMLInputElement>('[name]')];
    const given = fields.filter(({ value }) => value.trim() !== '');
    const args = Object.fromEntries(
      given.map(({ name, type, value }) => [name, type === 'number' ? Number(value) : value]),
    );
    this.problem.set(null);
    const invocation = await this.#actions.run(this.#command, { ...args, ...fixed }, { feedback: 'form' });
    // With a card, the person is choosing among several places.
    if (invocation && !invocation.ok && !invocation.card) {
      this.problem.set(invocation.message);
      fields.find(({ name }) => name === invocation.parameter)?.focus();
    }
    return invocation?.ok === true;
  }
}
