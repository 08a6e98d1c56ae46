// What the palette can list. A row says what it shows and what choosing it does, and holds no behavior.

import { describeCall } from '#core/assistant/client/describe-call';
import type { Call } from '#core/assistant/protocol';
import type { Place } from '#core/atlas/atlas';
import type { Layer } from '#core/atlas/catalogue';
import type { Command, Scene } from '#core/commands/command';
import { commands } from '#core/commands/commands';
import { MENU_GROUPS, menuEntries, type MenuEntry } from '#core/commands/menu';
import { PANEL_TITLES, type PanelId } from '#core/portal/panels';
import { callForPlace, PLACE_KINDS } from '#core/portal/places';
import { isVisible } from '#core/portal/state';
import { fill, inEachLanguage, text, verbatim, type Text } from '#core/text/text';

export type Choice =
  | { readonly type: 'run'; readonly calls: readonly Call[] }
  /** Goes on to the command's parameters. */
  | { readonly type: 'prompt'; readonly command: Command }
  | { readonly type: 'assistant' };

export interface Row {
  readonly key: string;
  readonly type: 'command' | 'layer' | 'place' | 'words' | 'assistant';
  readonly label: Text;
  /** What kind of thing it is. */
  readonly kind?: Text;
  readonly shortcut?: string;
  readonly unavailable?: Text;
  /** For the preview. */
  readonly about?: Text;
  /** Other words that find it. */
  readonly aliases?: readonly Text[];
  readonly choice: Choice;
}

/** The panels that no command of the menu opens. */
const OTHER_PANELS: readonly PanelId[] = ['find', 'history'];

const run = (...calls: readonly Call[]): Choice => ({ type: 'run', calls });

/** The everyday commands first, which are those that the chat is offered, and the unavailable ones last. */
function position({ command, unavailable }: MenuEntry): number {
  const groups = Object.keys(MENU_GROUPS);
  const tier = unavailable ? 2 : command.offered === 'chat' ? 0 : 1;
  return tier * groups.length + groups.indexOf(command.menu ?? '');
}

export function commandRows(scene: Scene, hasAssistant: boolean): readonly Row[] {
  const entries = menuEntries(commands, scene)
    .toSorted((a, b) => position(a) - position(b))
    .map(({ key, command, label, args, asks, shortcut, unavailable }): Row => ({
      key,
      type: 'command',
      label: asks ? inEachLanguage((language) => `${label[language]}…`) : label,
      kind: command.menu && MENU_GROUPS[command.menu],
      shortcut,
      unavailable,
      aliases: [command.title, command.keywords ?? []].flat(),
      choice: asks ? { type: 'prompt', command } : run({ tool: command.id, args }),
    }));
  const tool = { type: 'command', kind: MENU_GROUPS.tools } as const;
  const panels = OTHER_PANELS.map((panel): Row => ({
    ...tool,
    key: `show_panel:${panel}`,
    label: PANEL_TITLES[panel],
    choice: run({ tool: 'show_panel', args: { panel } }),
  }));
  const chat = commands.all
    .filter(({ id }) => id === 'open_chat' && hasAssistant)
    .map(({ id, title, shortcuts }): Row => ({
      ...tool,
      key: id,
      label: title,
      shortcut: shortcuts?.[0]?.keys,
      choice: run({ tool: id, args: {} }),
    }));
  return [...chat, ...entries, ...panels];
}

/** By default it shows a hidden layer, and hides a visible one. */
export function layerRow(layer: Layer, scene: Scene, call?: Call): Row {
  const toggle = { tool: isVisible(scene.state, layer.id) ? 'hide_layer' : 'show_layer', args: { layer: layer.id } };
  return {
    key: `layer:${layer.id}`,
    type: 'layer',
    label: layer.title,
    kind: isVisible(scene.state, layer.id) ? text('On the map', 'Sur la carte', 'En el mapa') : PLACE_KINDS.layer,
    about: layer.description,
    aliases: layer.keywords.map(verbatim),
    choice: run(call ?? toggle),
  };
}

export function placeRow(place: Place, call = callForPlace(place)): Row {
  return {
    key: `place:${place.kind}:${place.reference}`,
    type: 'place',
    label: verbatim([place.label, place.detail].filter(Boolean).join(' · ')),
    kind: PLACE_KINDS[place.kind],
    choice: run(call),
  };
}

export function describeCalls(calls: readonly Call[], scene: Scene): Text {
  return inEachLanguage((language) => calls.map((call) => describeCall(call, commands, scene)?.[language]).join(' · '));
}

/** The typed words, as calls that are ready to run. */
export function callsRow(calls: readonly Call[], scene: Scene): Row {
  const unavailable = commands.get(calls[0]?.tool ?? '')?.unavailable?.(scene);
  return { key: 'calls', type: 'words', label: describeCalls(calls, scene), unavailable, choice: run(...calls) };
}

export function assistantRow(words: string): Row {
  const label = text(
    'Ask the assistant: “{words}”',
    "Demander à l'assistant : « {words} »",
    'Preguntar al asistente: «{words}»',
  );
  return { key: 'assistant', type: 'assistant', label: fill(label, { words }), choice: { type: 'assistant' } };
}
