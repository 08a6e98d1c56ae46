import { Component, input } from '@angular/core';
import type { IconNode } from 'lucide';
import { Icon } from './icon';

/** A button whose name is for screen readers and the tooltip: `<button [appIconButton]="x" [label]="say(close)">`. */
@Component({
  selector: 'button[appIconButton]',
  imports: [Icon],
  template: '<app-icon [icon]="appIconButton()" />',
  host: { type: 'button', class: 'icon-button', '[title]': 'label()', '[attr.aria-label]': 'label()' },
})
export class IconButton {
  readonly appIconButton = input.required<IconNode>();
  readonly label = input.required<string>();
}
