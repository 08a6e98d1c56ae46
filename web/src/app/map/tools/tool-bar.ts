import { afterRenderEffect, Component, computed, effect, inject, input } from '@angular/core';
import close from '#icons/x';
import { findLayer } from '#core/atlas/catalogue';
import type { DrawingShape } from '#core/portal/drawing';
import { isVisible } from '#core/portal/state';
import type { Tool } from '#core/portal/tool';
import { text } from '#core/text/text';
import { Actions } from '../../portal/actions';
import { Portal } from '../../portal/portal';
import { IconButton } from '../../ui/icon-button';
import { Surface } from '../live/surface';
import { Editing } from './editing';
import { Swipe } from './swipe';
import { Tracing } from './tracing';

function tracedShape(tool: Tool): DrawingShape | undefined {
  if (tool.type === 'draw') return tool.shape;
  if (tool.type === 'measure') return tool.kind === 'area' ? 'polygon' : 'line';
  return tool.type === 'pick' && tool.by === 'area' ? 'polygon' : undefined;
}

/** The tool in hand, over the map: what to do next, the figure so far, and the way out. It needs no open panel. */
@Component({
  selector: 'app-tool-bar',
  imports: [Editing, IconButton, Swipe, Tracing],
  template: `
    @if (compared(); as layer) {
      <app-swipe [label]="say(texts.swipe, { title: layer.title })" />
    }
    <div class="bar" role="group" [attr.aria-label]="say(texts.tool)">
      @if (shape(); as shape) {
        <app-tracing [shape]="shape" />
      } @else if (tool().type === 'edit') {
        <app-editing />
      } @else if (compared(); as layer) {
        <p class="grow">{{ say(texts.swipe, { title: layer.title }) }}</p>
      } @else {
        <p class="grow muted small">{{ say(texts.pick) }}</p>
      }
      <button [appIconButton]="closeIcon" [label]="say(texts.end)" (click)="end()"></button>
    </div>
  `,
  styles: `
    .bar {
      position: absolute;
      inset: 10px 10px auto;
      display: flex;
      align-items: center;
      gap: 4px;
      max-width: 580px;
      min-height: 50px;
      margin-inline: auto;
      padding: 4px 4px 4px 14px;
      border: 1px solid var(--line);
      border-radius: var(--radius-large);
      background: var(--raised);
      box-shadow: var(--shadow-high);
    }
  `,
})
export default class ToolBar {
  readonly tool = input.required<Tool>();

  readonly #portal = inject(Portal);
  readonly #actions = inject(Actions);
  readonly #surface = inject(Surface);
  protected readonly say = this.#portal.say;
  protected readonly closeIcon = close;
  protected readonly texts = {
    tool: text('Current tool', 'Outil en cours', 'Herramienta actual'),
    end: text('Put the tool away', "Quitter l'outil", 'Salir de la herramienta'),
    swipe: text('{title}, left of the line', '{title}, à gauche du trait', '{title}, a la izquierda de la línea'),
    pick: text(
      'Choose parcels to add them to the set, or to take them out.',
      'Choisissez des parcelles pour les ajouter à la sélection ou les en retirer.',
      'Elija parcelas para añadirlas a la selección o quitarlas.',
    ),
  };

  protected readonly shape = computed(() => tracedShape(this.tool()));
  protected readonly compared = computed(() => {
    const tool = this.tool();
    return tool.type === 'compare' ? findLayer(this.#portal.catalogue, tool.layer) : undefined;
  });

  constructor() {
    effect(() => {
      const layer = this.compared();
      if (layer && !isVisible(this.#portal.state(), layer.id)) queueMicrotask(() => void this.#actions.run('end_tool'));
    });
    // The work is on the map, so the keyboard goes there, unless the visitor is in the middle of chatting.
    afterRenderEffect(() => {
      const isForMap = this.tool().type !== 'edit' && this.tool().type !== 'compare';
      if (isForMap && !document.activeElement?.closest('app-chat')) this.#surface.element.focus();
    });
  }

  protected end(): void {
    this.#surface.element.focus();
    void this.#actions.run('end_tool');
  }
}
