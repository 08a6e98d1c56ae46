import * as v from 'valibot';
import { clampZoom, fitView } from '#core/atlas/mercator';
import { defineCommand, done, restore } from '#core/commands/command';
import { choice } from '#core/commands/parameters';
import { withView } from '#core/portal/state';
import { text } from '#core/text/text';

const DIRECTIONS = {
  in: text('Zoom in', 'Zoomer', 'Acercar'),
  out: text('Zoom out', 'Dézoomer', 'Alejar'),
  home: text('Show the whole town', 'Voir toute la commune', 'Ver todo el municipio'),
};
const REPORTS = {
  in: text('Zoomed in', 'Zoom avant', 'Mapa acercado'),
  out: text('Zoomed out', 'Zoom arrière', 'Mapa alejado'),
  home: text('Showing the whole town', 'Toute la commune est affichée', 'Se muestra todo el municipio'),
};

export default defineCommand({
  id: 'zoom',
  title: text('Zoom', 'Zoom', 'Zoom'),
  description: 'Zoom the map in or out, or home to the whole town.',
  parameters: v.object({ direction: choice(text('Direction', 'Sens', 'Dirección'), DIRECTIONS) }),
  effect: 'navigate',
  offered: 'chat',
  menu: 'navigate',
  cues: [
    'zoom scale view',
    'in closer nearer bigger larger tighter detail detailed tiny small magnify enlarge barely squint street level blow => direction=in',
    'out wider broader farther further away smaller surroundings context bird higher pull close bigger picture => direction=out',
    'whole entire citywide overview home reset start beginning original default lost => direction=home',
  ],
  phrases: {
    en: [
      '(zoom [map] [back|way] in [<little>]|[zoom|get|go|move|look] [<little>] closer [in]|get in closer|magnify|enlarge map|too (far [out|away]|zoomed out)) => direction=in',
      '(zoom [map] [back|way] out [<little>]|(pull|back|step) (back|out|up) [<little>]|wider view|too (close|zoomed in)|<show> (wider|bigger|larger) area) => direction=out',
      '(reset (map|view|zoom|map view)|[go|zoom|return|take me] [back] [to] (home|default|starting|initial|original|full) (view|extent)) => direction=home',
      '(<show>|(zoom|go) [all way] [back] [out] to [see|show|fit]|back to) ((whole|entire|full) (<town>|map)|all of <town>) => direction=home',
      'zoom (home|all way out) => direction=home',
      'after zoom: (<little>|again|once more|keep going)',
      'go back to (start|beginning|where [map|i|we] started) => direction=home',
    ],
    fr: [
      '(zoom avant|zoome|zoomer|zoomez|rapproche [toi]|agrandis) [<little>] => direction=in',
      '(zoom arrière|dézoome|dézoomer|dézoomez|éloigne [toi]|recule) [<little>] => direction=out',
      '(<show> toute <town>|[reviens|retour] vue (ensemble|initiale)) => direction=home',
    ],
    es: [
      '(acerca|acercar|acércate|amplía|ampliar) [mapa|zoom] [<little>] => direction=in',
      '(aleja|alejar|aléjate) [mapa|zoom] [<little>] => direction=out',
      '(<show> (toda|todo) <town>|[vuelve] vista inicial) => direction=home',
    ],
  },
  preview: ({ direction }) => DIRECTIONS[direction],
  run: ({ direction }, { catalogue, mapSize }) =>
    done(direction, (state) => {
      if (direction === 'home') return withView(state, fitView(catalogue.bounds, mapSize()));
      return { ...state, view: { ...state.view, zoom: clampZoom(state.view.zoom + (direction === 'in' ? 1 : -1)) } };
    }),
  summarize: (direction) => `Zoomed ${direction}.`,
  report: (direction) => REPORTS[direction],
  undo: restore('view', 'position'),
});
