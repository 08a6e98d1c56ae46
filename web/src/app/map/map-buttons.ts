import { Component, computed, inject } from '@angular/core';
import house from '#icons/house';
import locate from '#icons/locate-fixed';
import map from '#icons/map';
import minus from '#icons/minus';
import plus from '#icons/plus';
import { text } from '#core/text/text';
import { Actions } from '../portal/actions';
import { Portal } from '../portal/portal';
import { Icon } from '../ui/icon';
import { IconButton } from '../ui/icon-button';

const GROUPS = [
  [
    {
      tool: 'zoom',
      args: { direction: 'home' },
      icon: house,
      label: text('Whole town', 'Toute la commune', 'Todo el municipio'),
    },
    { tool: 'locate_me', args: {}, icon: locate, label: text('Where am I?', 'Où suis-je ?', '¿Dónde estoy?') },
  ],
  [
    { tool: 'zoom', args: { direction: 'in' }, icon: plus, label: text('Zoom in', 'Zoomer', 'Acercar') },
    { tool: 'zoom', args: { direction: 'out' }, icon: minus, label: text('Zoom out', 'Dézoomer', 'Alejar') },
  ],
];

@Component({
  selector: 'app-map-buttons',
  imports: [Icon, IconButton],
  template: `
    @if (baseMaps.length > 0) {
      <div class="group icon-button">
        <app-icon [icon]="mapIcon" />
        <select #base [title]="say(texts.base)" [attr.aria-label]="say(texts.base)" (change)="setBase(base.value)">
          <option value="" [selected]="baseMap() === null">{{ say(texts.streets) }}</option>
          @for (option of baseMaps; track option.id) {
            <option [value]="option.id" [selected]="baseMap() === option.id">{{ say(option.title) }}</option>
          }
        </select>
      </div>
    }
    @for (group of groups; track $index) {
      <div class="group">
        @for (button of group; track $index) {
          <button
            [appIconButton]="button.icon"
            [label]="say(button.label)"
            (click)="actions.run(button.tool, button.args)"
          ></button>
        }
      </div>
    }
  `,
  styles: `
    :host {
      position: absolute;
      right: 12px;
      bottom: 30px;
      display: flex;
      flex-flow: column wrap-reverse;
      justify-content: end;
      gap: 8px;
      max-height: calc(100% - 42px);
      pointer-events: none;
    }
    .group {
      position: relative;
      display: grid;
      place-content: center;
      border-radius: var(--radius);
      background: var(--raised);
      box-shadow:
        0 0 0 1px light-dark(#0000000d, #48515c),
        var(--shadow);
      pointer-events: auto;
    }
    .icon-button {
      color: var(--ink);
    }
    .group:has(select:focus-visible) {
      outline: 2px solid var(--accent);
    }
    /* Above a phone's panel there is room only for the last group. The menu has the rest. */
    @container (height < 360px) {
      .group:nth-last-child(2) {
        display: none;
      }
    }
    select {
      position: absolute;
      width: 100%;
      opacity: 0;
      cursor: pointer;
    }
  `,
})
export class MapButtons {
  readonly #portal = inject(Portal);
  protected readonly actions = inject(Actions);
  protected readonly say = this.#portal.say;
  protected readonly groups = GROUPS;
  protected readonly mapIcon = map;
  protected readonly baseMaps = this.#portal.catalogue.baseMaps;
  protected readonly baseMap = computed(() => this.#portal.state().baseMap);
  protected readonly texts = {
    base: text('Base map', 'Fond de carte', 'Mapa base'),
    streets: text('Street map', 'Plan', 'Callejero'),
  };

  protected setBase(base: string): void {
    void this.actions.run('set_base_map', { base });
  }
}
