import { Component, computed, inject } from '@angular/core';
import trash from '#icons/trash';
import { NO_VIEWS } from '#core/commands/saved-views';
import { text } from '#core/text/text';
import { Actions } from '../portal/actions';
import { Portal } from '../portal/portal';
import { IconButton } from '../ui/icon-button';

@Component({
  selector: 'app-saved-views-panel',
  imports: [IconButton],
  template: `
    <form class="row" (submit)="save(name); $event.preventDefault()">
      <label class="field grow">
        {{ say(texts.name) }}
        <input #name required maxlength="70" autocomplete="off" />
      </label>
      <button class="button">{{ say(texts.save) }}</button>
    </form>
    @if (views().length) {
      <ul>
        @for (view of views(); track view.name) {
          <li class="row">
            <button type="button" class="option grow" (click)="actions.run('open_view', { name: view.name })">
              <span class="grow">{{ view.name }}</span>
            </button>
            <button
              [appIconButton]="trash"
              [label]="say(texts.remove, { name: view.name })"
              (click)="actions.run('delete_view', { name: view.name })"
            ></button>
          </li>
        }
      </ul>
    } @else {
      <p class="muted small">{{ say(texts.none) }} {{ say(texts.kept) }}</p>
    }
  `,
  styles: `
    form.row {
      align-items: end;
    }
    li {
      border-top: 1px solid var(--line);
    }
  `,
  host: { class: 'stack' },
})
export default class SavedViewsPanel {
  readonly #portal = inject(Portal);
  protected readonly actions = inject(Actions);
  protected readonly say = this.#portal.say;
  protected readonly views = computed(() => this.#portal.state().savedViews);
  protected readonly trash = trash;
  protected readonly texts = {
    name: text('Name for this view', 'Nom de cette vue', 'Nombre de esta vista'),
    save: text('Save', 'Enregistrer', 'Guardar'),
    remove: text('Delete {name}', 'Supprimer {name}', 'Eliminar {name}'),
    none: NO_VIEWS,
    kept: text('They are kept on this device.', 'Elles restent sur cet appareil.', 'Se guardan en este dispositivo.'),
  };

  protected async save(field: HTMLInputElement): Promise<void> {
    if ((await this.actions.run('save_view', { name: field.value }))?.ok) field.value = '';
  }
}
