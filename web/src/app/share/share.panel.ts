import { Component, computed, inject } from '@angular/core';
import copy from '#icons/copy';
import share from '#icons/share-2';
import { writeLink } from '#core/portal/link';
import { PANEL_TITLES } from '#core/portal/panels';
import { text } from '#core/text/text';
import { Actions } from '../portal/actions';
import { Portal } from '../portal/portal';
import { Icon } from '../ui/icon';
import SavedViewsPanel from './saved-views.panel';

@Component({
  selector: 'app-share-panel',
  imports: [Icon, SavedViewsPanel],
  template: `
    <label class="field">
      {{ say(texts.link) }}
      <input #field readonly [value]="link()" (focus)="field.select()" />
    </label>
    <div class="row">
      @if (hasShareSheet) {
        <button type="button" class="button primary" (click)="actions.run('send_link')">
          <app-icon [icon]="icons.share" />
          {{ say(texts.send) }}
        </button>
      }
      <button type="button" class="button" [class.primary]="!hasShareSheet" (click)="actions.run('copy_link')">
        <app-icon [icon]="icons.copy" /> {{ say(texts.copy) }}
      </button>
    </div>
    <p class="muted small">{{ say(texts.holds) }}</p>
    <h3>{{ say(texts.savedViews) }}</h3>
    <app-saved-views-panel />
  `,
  styles: `
    h3 {
      padding-top: 16px;
      border-top: 1px solid var(--line);
    }
  `,
  host: { class: 'stack' },
})
export default class SharePanel {
  readonly #portal = inject(Portal);
  protected readonly actions = inject(Actions);
  protected readonly say = this.#portal.say;
  protected readonly link = computed(() => `${this.#portal.origin}/${writeLink(this.#portal.state())}`);
  protected readonly hasShareSheet = !ngServerMode && 'share' in navigator;
  protected readonly icons = { copy, share };
  protected readonly texts = {
    link: text('Link to this map', 'Lien vers cette carte', 'Enlace a este mapa'),
    send: text('Send…', 'Envoyer…', 'Enviar…'),
    copy: text('Copy the link', 'Copier le lien', 'Copiar el enlace'),
    holds: text(
      'The link holds the view, the layers, the selected parcel and your drawings. Drawings travel in the link itself and never reach our server. Imported files are not shared.',
      "Le lien contient la vue, les couches, la parcelle choisie et vos dessins. Les dessins voyagent dans le lien et n'atteignent jamais notre serveur. Les fichiers importés ne sont pas partagés.",
      'El enlace contiene la vista, las capas, la parcela elegida y sus dibujos. Los dibujos viajan en el propio enlace y nunca llegan a nuestro servidor. Los archivos importados no se comparten.',
    ),
    savedViews: PANEL_TITLES.saved_views,
  };
}
