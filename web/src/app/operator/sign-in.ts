import { afterNextRender, Component, inject, signal, viewChild, type ElementRef } from '@angular/core';
import { OperatorApi } from './operator-api';

@Component({
  selector: 'app-sign-in',
  template: `
    <form class="card stack" (submit)="$event.preventDefault(); submit(token.value)">
      <h2>Sign in</h2>
      <!-- A password manager files a password under a name, and a filled-in token is the quick way to the switch. -->
      <input hidden autocomplete="username" value="operator" />
      <label class="field">
        Operator token
        <input
          #token
          type="password"
          autocomplete="current-password"
          required
          aria-describedby="token-help"
          [attr.aria-invalid]="problem() ? true : null"
        />
      </label>
      @if (problem(); as problem) {
        <p class="notice problem" role="alert">{{ problem }}</p>
      }
      <button class="button primary">Sign in</button>
      <p id="token-help" class="muted small">
        This is the portal's <code>OPERATOR_TOKEN</code>. <code>lotline start</code> prints it, and the first
        <code>lotline deploy</code> keeps it under <code>.lotline/deploy</code>. You stay signed in for 12 hours.
      </p>
    </form>
  `,
  styles: `
    form {
      padding: 20px;
    }
  `,
})
export class SignIn {
  readonly #api = inject(OperatorApi);
  private readonly token = viewChild.required<ElementRef<HTMLInputElement>>('token');
  protected readonly problem = signal<string | undefined>(undefined);

  constructor() {
    afterNextRender(() => this.token().nativeElement.focus());
  }

  protected async submit(token: string): Promise<void> {
    this.problem.set(undefined);
    const answer = await this.#api.signIn(token);
    if (!answer.ok) this.problem.set(answer.error === 'login-required' ? 'That is not the token.' : answer.message);
  }
}
