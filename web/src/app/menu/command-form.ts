import { Component, computed, DestroyRef, inject, input, output, signal } from '@angular/core';
import type { Call } from '#core/assistant/protocol';
import type { Command } from '#core/commands/command';
import { listParameters } from '#core/commands/parameters';
import { parcelLabel } from '#core/report/wording';
import { text, type Text } from '#core/text/text';
import { Actions } from '../portal/actions';
import { Portal } from '../portal/portal';

/** Asks for a command's parameters, and runs it. Nothing in it knows any one command. */
@Component({
  selector: 'app-command-form',
  template: `
    <form #form class="stack" (submit)="submit(form); $event.preventDefault()">
      @for (parameter of parameters(); track parameter.name) {
        @let id = command().id + '-' + parameter.name;
        <label class="field" [for]="id">
          <span>
            {{ say(parameter.label) }}
            @if (!parameter.required) {
              <span class="muted">{{ say(optional) }}</span>
            }
          </span>
          @if (parameter.options; as options) {
            <select [id]="id" [name]="parameter.name" [required]="parameter.required">
              @if (!parameter.required || parameter.kind === 'layer') {
                <option value=""></option>
              }
              @for (option of options; track option.value) {
                <option [value]="option.value">{{ option.label }}</option>
              }
            </select>
          } @else if (parameter.kind === 'number') {
            <input
              type="number"
              step="any"
              [id]="id"
              [name]="parameter.name"
              [required]="parameter.required"
              [min]="parameter.min"
              [max]="parameter.max"
            />
          } @else {
            <input
              autocomplete="off"
              [id]="id"
              [name]="parameter.name"
              [required]="parameter.required"
              [placeholder]="parameter.kind === 'parcel' ? selected() : ''"
            />
          }
        </label>
      }
      @if (problem(); as problem) {
        <p class="notice problem" role="alert">{{ say(problem) }}</p>
      }
      <div class="row">
        <button class="button primary">{{ say(command().title) }}</button>
      </div>
    </form>
  `,
})
export class CommandForm {
  readonly command = input.required<Command>();
  /** Parameters that are settled already, and so not asked for. */
  readonly preset = input<Call['args']>({});
  /** It ran, or its answer is a card. */
  readonly done = output();

  readonly #portal = inject(Portal);
  readonly #actions = inject(Actions);
  #isShown = true;
  protected readonly say = this.#portal.say;
  protected readonly optional = text('(optional)', '(facultatif)', '(opcional)');
  /** What a parcel left empty stands for. */
  protected readonly selected = computed(() => {
    const { parcel } = this.#portal.state();
    return parcel === null ? '' : this.say(parcelLabel(parcel));
  });
  protected readonly problem = signal<Text | null>(null);

  protected readonly parameters = computed(() => {
    const layers = this.#portal.catalogue.layers
      .map(({ id, title }) => ({ value: id, label: this.say(title) }))
      .sort((a, b) => a.label.localeCompare(b.label));
    return listParameters(this.command().parameters)
      .filter(({ name, kind }) => kind !== 'data' && !(name in this.preset()))
      .map((parameter) => {
        if (parameter.kind !== 'choice')
          return { ...parameter, options: parameter.kind === 'layer' ? layers : undefined };
        const options = Object.entries(parameter.options).map(([value, label]) => ({ value, label: this.say(label) }));
        return { ...parameter, options };
      });
  });

  constructor() {
    inject(DestroyRef).onDestroy(() => (this.#isShown = false));
  }

  protected async submit(form: HTMLFormElement): Promise<void> {
    const typed = new FormData(form);
    const args = Object.fromEntries(
      this.parameters().map(({ name, kind }) => {
        const value = typed.get(name);
        return [name, kind === 'number' && value ? Number(value) : value];
      }),
    );
    this.problem.set(null);
    const invocation = await this.#actions.run(this.command().id, { ...args, ...this.preset() }, { feedback: 'form' });
    if (!invocation || !this.#isShown) return;
    if (invocation.ok || invocation.card) this.done.emit();
    else this.problem.set(invocation.message);
  }
}
