import { inject, signal } from '@angular/core';
import type { Call } from '#core/assistant/protocol';
import type { Text } from '#core/text/text';
import { Actions } from './actions';

/** Runs a command with a form's fields as its parameters, and keeps the reason if it is refused. */
export class Submission {
  readonly #actions = inject(Actions);

  readonly problem = signal<Text | null>(null);

  /** `choosing` is when several places match, and a card asks which. */
  async submit(
    command: string,
    form: HTMLFormElement,
    fixed: Call['args'] = {},
  ): Promise<'done' | 'choosing' | 'not-done'> {
    const fields = [...form.querySelectorAll<HTMLInputElement>('[name]')];
    const given = fields.filter(({ value }) => value.trim() !== '');
    const args = Object.fromEntries(
      given.map(({ name, type, value }) => [name, type === 'number' ? Number(value) : value]),
    );
    this.problem.set(null);
    const invocation = await this.#actions.run(command, { ...args, ...fixed }, { feedback: 'form' });
    if (!invocation) return 'not-done';
    if (invocation.ok) return 'done';
    if (invocation.card) return 'choosing';
    this.problem.set(invocation.message);
    fields.find(({ name }) => name === invocation.parameter)?.focus();
    return 'not-done';
  }
}
