import * as v from 'valibot';
import { defineCommand, done, restore } from '#core/commands/command';
import { choice } from '#core/commands/parameters';
import { PANEL_TITLES, OPENED } from '#core/portal/panels';
import { fill, text } from '#core/text/text';

const { layers, legend, parcel_set, share, saved_views, settings, help } = PANEL_TITLES;
const PANELS = { layers, legend, parcel_set, share, import: PANEL_TITLES.import, saved_views, settings, help };

export default defineCommand({
  id: 'open_panel',
  title: text('Open a panel', 'Ouvrir un panneau', 'Abrir un panel'),
  description: 'Open a panel: the layer list, legend, parcel set, share, file import, saved views, settings or help.',
  parameters: v.object({ panel: choice(text('Panel', 'Panneau', 'Panel'), PANELS) }),
  effect: 'navigate',
  offered: 'chat',
  menu: 'tools',
  shortcuts: [
    { keys: 'Alt+L', args: { panel: 'layers' } },
    { keys: 'Alt+G', args: { panel: 'legend' } },
    { keys: 'Alt+Shift+H', args: { panel: 'help' } },
  ],
  cues: [
    'open panel',
    'layers catalog available datasets data kinds other else browse => panel=layers',
    'legend key colors symbols shading hatching icons mean stand represent => panel=legend',
    'set picked selected collected gathered far review => panel=parcel_set',
    'share sharing embed qr => panel=share',
    'import upload load own file kml kmz gpx shapefile geojson track => panel=import',
    'bookmarks saved views => panel=saved_views',
    'settings preferences options configure => panel=settings',
    'help instructions tutorial guide shortcuts works confused new => panel=help',
  ],
  phrases: {
    en: [
      '[<show>|browse|change|go to|take me to|where (is|are)|is there|with] [my] {panel} [panel|menu|list|tab|page|dialog|options]',
      'what [do|does] [all] [these|those|this|that] [different|{:remark}] (colors|colours|symbols|shading|icons|dots) [on map] (mean|stand for|represent) => panel=legend',
      '((what|which) [other] (layers|data) (are [there|available]|is available|do you have|can i (see|show|add))|<show> (all|available) layers|what [else] can i (put on|add to|see on) [this] map) => panel=layers',
      '(<show> (<set>|my (<lots>|list [of <lots>]))|(what|which <lots>) ([is|are] in <set>|have i (collected|picked|added|selected) [so far])) => panel=parcel_set',
      '(import|upload|load|bring in|add|i (have|ve got)) [my] [own] (file|data|(kml|kmz|gpx|csv|geojson|shapefile) [file]) => panel=import',
      'share [this|my] (map|view) => panel=share',
      '(how (do i use|to use) this [map|site|portal]|how does this (map|site) work|[<show>] keyboard shortcuts) => panel=help',
    ],
    fr: ['[<show>] [panneau|mes] {panel}'],
    es: ['[<show>] [panel|mis] {panel}'],
  },
  preview: ({ panel }) => PANELS[panel],
  run: ({ panel }) => done(panel, (state) => ({ ...state, panel })),
  summarize: (panel) => `The ${panel} panel is open.`,
  report: (panel) => fill(OPENED, { title: PANELS[panel] }),
  undo: restore('panel'),
});
