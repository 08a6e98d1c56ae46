import { afterNextRender, Component, computed, inject, Injector } from '@angular/core';
import down from '#icons/arrow-down';
import up from '#icons/arrow-up';
import compare from '#icons/columns-2';
import hide from '#icons/x';
import { layerTitle } from '#core/commands/layer-title';
import { text } from '#core/text/text';
import { Actions } from '../portal/actions';
import { Portal } from '../portal/portal';
import { IconButton } from '../ui/icon-button';

const TEXTS = {
  up: text('Move {title} up', 'Monter {title}', 'Subir {title}'),
  down: text('Move {title} down', 'Descendre {title}', 'Bajar {title}'),
  hide: text('Hide {title}', 'Masquer {title}', 'Ocultar {title}'),
  compare: text('Swipe {title}', 'Comparer {title}', 'Comparar {title}'),
  opacity: text('Opacity of {title}', 'Opacité de {title}', 'Opacidad de {title}'),
  hideAll: text('Hide all layers', 'Masquer toutes les couches', 'Ocultar todas las capas'),
  none: text('No layer is on the map.', "Aucune couche n'est affichée.", 'No hay capas en el mapa.'),
};

/** The visible layers from the top down, with their order, opacity and swipe. */
@Component({
  selector: 'app-shown-layers',
  imports: [IconButton],
  template: `
    @for (layer of layers(); track layer.id) {
      @let title = { title: layer.title };
      <div class="card">
        <div class="row">
          <h3 class="grow">{{ say(layer.title) }}</h3>
          <button
            [appIconButton]="icons.up"
            [label]="say(texts.up, title)"
            [attr.aria-disabled]="$first"
            (click)="$first || move(layer.id, 'up', $event)"
          ></button>
          <button
            [appIconButton]="icons.down"
            [label]="say(texts.down, title)"
            [attr.aria-disabled]="$last"
            (click)="$last || move(layer.id, 'down', $event)"
          ></button>
          <button
            [appIconButton]="icons.hide"
            [label]="say(texts.hide, title)"
            (click)="actions.run('hide_layer', { layer: layer.id })"
          ></button>
        </div>
        <div class="row">
          <input
            #slider
            class="grow"
            type="range"
            min="0"
            max="100"
            step="10"
            [attr.aria-label]="say(texts.opacity, title)"
            [value]="layer.opacity"
            (input)="
              actions.run(
                'set_layer_opacity',
                { layer: layer.id, percent: slider.valueAsNumber },
                { feedback: 'caller' }
              )
            "
          />
          <span class="percent figure muted small">{{ layer.opacity }}%</span>
          <button
            [appIconButton]="icons.compare"
            [label]="say(texts.compare, title)"
            [attr.aria-pressed]="layer.isCompared"
            (click)="layer.isCompared ? actions.run('end_tool') : actions.run('compare_layer', { layer: layer.id })"
          ></button>
        </div>
      </div>
    }
    @if (layers().length) {
      <div class="row">
        <button type="button" class="button small" (click)="actions.run('hide_all_layers')">
          {{ say(texts.hideAll) }}
        </button>
      </div>
    } @else {
      <p class="empty">{{ say(texts.none) }}</p>
    }
  `,
  styles: `
    .card {
      padding: 4px 4px 4px 12px;
    }
    .card .row {
      gap: 0;
    }
    h3 {
      font-size: inherit;
    }
    input {
      height: 24px;
    }
    .percent {
      width: 52px;
      padding-right: 8px;
      text-align: end;
    }
  `,
  host: { class: 'stack tight' },
})
export class ShownLayers {
  readonly #portal = inject(Portal);
  readonly #injector = inject(Injector);
  protected readonly actions = inject(Actions);
  protected readonly say = this.#portal.say;
  protected readonly texts = TEXTS;
  protected readonly icons = { up, down, hide, compare };

  protected readonly layers = computed(() => {
    const state = this.#portal.state();
    return state.layers.toReversed().map((layer) => ({
      ...layer,
      title: layerTitle({ state, catalogue: this.#portal.catalogue }, layer.id),
      isCompared: state.tool?.type === 'compare' && state.tool.layer === layer.id,
    }));
  });

  protected async move(layer: string, direction: 'up' | 'down', { currentTarget }: Event): Promise<void> {
    await this.actions.run('move_layer', { layer, direction });
    // An element that is moved in the document loses focus.
    afterNextRender(() => (currentTarget as HTMLElement).focus(), { injector: this.#injector });
  }
}
