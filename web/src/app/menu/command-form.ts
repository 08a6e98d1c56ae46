import { Component, computed, DestroyRef, inject, input, output } from '@angular/core';

import type { Command } from '#core/commands/command';
import { listParameters } from '#core/commands/parameters';
import { parcelLabel } from '#core/report/wording';
import { text } from '#core/text/text';

import { Portal } from '../portal/portal';
import { Submission } from '../portal/submission';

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
      @if (submission.problem(); as problem) {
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

  /** It ran, or its answer is a card. */
  readonly done = output();

  readonly #portal = inject(Portal);

  #isShown = true;
  protected readonly say = this.#portal.say;
  protected readonly optional = text('(optional)', '(facultatif)', '(opcional)');
  /** What a parcel left empty stands for. */
  protected readonly selected = computed(() => {
    const { parcel } = this.#portal.state();
    return parcel === null ? '' : this.say(parcelLabel(parcel));
  });
  protected readonly submission = new Submission();

  protected readonly parameters = computed(() => {
    const layers = this.#portal.catalogue.layers
      .map(({ id, title }) => ({ value: id, label: this.say(title) }))
      .sort((a, b) => a.label.localeCompare(b.label));
    return listParameters(this.command().parameters)
      .filter(({ kind }) => kind !== 'data')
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
    const outcome = await this.submission.submit(this.command().id, form);
    if (outcome !== 'not-done' && this.#isShown) this.done.emit();
  }
}
