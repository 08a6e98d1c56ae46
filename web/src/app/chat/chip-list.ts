import { Component, computed, inject, input, signal } from '@angular/core';
import close from '#icons/x';
import type { ChipKey } from '#core/assistant/protocol';
import { shortenId, type Catalogue } from '#core/atlas/catalogue';
import { PANEL_TITLES, type PanelId } from '#core/portal/panels';
import { parcelLabel } from '#core/report/wording';
import { counted, fill, text, verbatim, type Text } from '#core/text/text';
import { Portal } from '../portal/portal';
import { Icon } from '../ui/icon';
import { ContextChips } from './context-chips';
import { FocusLost } from './focus-lost';
import { OutgoingDialog } from './outgoing-dialog';

const LABELS: Readonly<Record<ChipKey, (value: string, catalogue: Catalogue) => Text>> = {
  module: (id) => fill(text('In {panel}', 'Dans {panel}', 'En {panel}'), { panel: PANEL_TITLES[id as PanelId] }),
  view: () => text('Map view', 'Vue', 'Vista'),
  parcel: (id, catalogue) => parcelLabel(shortenId(catalogue, id) ?? id),
  place: verbatim,
  layers: (ids) =>
    counted(
      ids.split(',').length,
      text('{count} layer', '{count} couche', '{count} capa'),
      text('{count} layers', '{count} couches', '{count} capas'),
    ),
  set_size: (size) => fill(text('Set of {size}', 'Sélection de {size}', 'Selección de {size}'), { size }),
};

/** What would go with the message: each chip removes itself, and the whole request is one click away. */
@Component({
  selector: 'app-chip-list',
  imports: [Icon, FocusLost, OutgoingDialog],
  template: `
    <div role="group" [attr.aria-label]="say(texts.label)" (appFocusLost)="show.focus()">
      <div class="chips">
        @for (chip of chips(); track chip.key) {
          <button
            type="button"
            class="chip"
            [attr.aria-label]="say(texts.remove, { chip: chip.label })"
            [title]="say(texts.remove, { chip: chip.label })"
            (click)="remove(chip.key)"
          >
            <span>{{ say(chip.label) }}</span>
            <app-icon [icon]="close" />
          </button>
        }
        @if (removed().length > 0) {
          <button type="button" class="link" (click)="removed.set([])">{{ say(texts.restore) }}</button>
        }
      </div>
      <button #show type="button" class="link" aria-haspopup="dialog" (click)="isShowing.set(true)">
        {{ say(texts.show) }}
      </button>
    </div>
    @if (isShowing()) {
      <app-outgoing-dialog [message]="message()" (closed)="isShowing.set(false)" />
    }
  `,
  styles: `
    [role='group'] {
      display: flex;
      flex-wrap: wrap;
      gap: 4px;
      color: var(--ink-soft);
      font-size: 0.75rem;
    }

    .chips {
      display: contents;
    }
    /* One row that scrolls, since each line is taken from the conversation. */
    @media (width < 620px) {
      .chips {
        display: flex;
        flex: 1;
        gap: inherit;
        min-width: 0;
        overflow-x: auto;
        mask: linear-gradient(to left, transparent, #000 16px);
        padding-right: 16px;
        scrollbar-width: none;
      }
    }
    button {
      flex: none;
      min-height: 24px;
      outline-offset: -2px;
      border-radius: 12px;
      &:hover {
        color: var(--ink);
      }
    }
    .chip {
      --icon-size: 12px;
      display: inline-flex;
      align-items: center;
      gap: 4px;
      padding: 0 6px 0 9px;
      border: 1px solid var(--line);
      & span {
        max-width: 18ch;
        overflow: hidden;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
    }
    .link {
      padding: 0 4px;
      text-decoration: underline dotted;
      text-underline-offset: 3px;
      &:last-child {
        margin-left: auto;
      }
    }
  `,
})
export class ChipList {
  readonly message = input.required<string>();

  readonly #context = inject(ContextChips);
  readonly #portal = inject(Portal);
  protected readonly say = this.#portal.say;
  protected readonly close = close;
  protected readonly removed = this.#context.removed;
  protected readonly isShowing = signal(false);
  protected readonly chips = computed(() =>
    Object.entries(this.#context.visible()).map(([key, value]) => ({
      key,
      label: LABELS[key as ChipKey](value, this.#portal.catalogue),
    })),
  );
  protected readonly texts = {
    label: text('Sent with your message', 'Envoyé avec votre message', 'Se envía con su mensaje'),
    remove: text('Do not send: {chip}', 'Ne pas envoyer : {chip}', 'No enviar: {chip}'),
    restore: text('Restore', 'Rétablir', 'Restablecer'),
    show: text('Show what I send', "Voir ce que j'envoie", 'Ver lo que envío'),
  };

  protected remove(key: string): void {
    this.removed.update((keys) => [...keys, key]);
  }
}
