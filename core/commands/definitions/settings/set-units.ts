import * as v from 'valibot';
import { defineCommand, done } from '#core/commands/command';
import { choice } from '#core/commands/parameters';
import { withSetting, restoreSetting } from '#core/commands/settings';
import { UNIT_LABELS } from '#core/portal/setting-labels';
import { fill, text } from '#core/text/text';

const UNITS = text('Units: {system}', 'Unités : {system}', 'Unidades: {system}');

export default defineCommand({
  id: 'set_units',
  title: text('Change the units', 'Changer les unités', 'Cambiar las unidades'),
  description: 'Show measurements in metric or imperial units.',
  parameters: v.object({ system: choice(text('Units', 'Unités', 'Unidades'), UNIT_LABELS) }),
  effect: 'toggle',
  offered: 'chat',
  menu: 'settings',
  cues: [
    'units measurements prefer rather think switch',
    'metric meters kilometers european => system=metric',
    'imperial feet miles american => system=imperial',
  ],
  phrases: {
    en: [
      '[<switch>] [(units|measurements) [back] [to|in]] {system} [units|system|measurements] [(instead of|not|rather than) (feet|meters|miles|metric|imperial)]',
      '(<show>|i (want|think)) [distances|measurements|areas|units|everything|things] in {system} [units]',
      '(in|give me) {system}',
    ],
    fr: ['[<switch>] [unités [en]|système] {system}'],
    es: ['[<switch>] [unidades [en]|sistema] {system}'],
  },
  preview: ({ system }) => fill(UNITS, { system: UNIT_LABELS[system] }),
  run: ({ system }) => done(system, withSetting('units', system)),
  summarize: (system) => `Units are ${system}.`,
  report: (system) => fill(UNITS, { system: UNIT_LABELS[system] }),
  undo: restoreSetting('units'),
});
