import * as v from 'valibot';
import { defineCommand, done } from '#core/commands/command';
import { layerTitle } from '#core/commands/layer-title';
import { layer } from '#core/commands/parameters';
import { isVisible, withLayer } from '#core/portal/state';
import { fill, text } from '#core/text/text';

export default defineCommand({
  id: 'compare_layer',
  title: text('Compare with a swipe', 'Comparer avec un rideau', 'Comparar con una cortina'),
  description: 'Show a layer on one side of a slider, to compare the map with and without it.',
  parameters: v.object({ layer: layer() }),
  effect: 'toggle',
  offered: 'chat',
  menu: 'layers',
  cues: [
    'compare comparison swipe slider slide split curtain wipe peel divider flip toggle forth side without before after versus difference',
  ],
  phrases: {
    en: [
      '(swipe|compare) [on|with|for|over|between] {layer} [(with|to|against|and) [base] (map|basemap)] [(with|using) (swipe|slider)|side by side]',
      '(use|start|open|<show>|i want) [before and after] (swipe|slider) [tool] (on|with|for|to compare) {layer}',
      '(compare|slide between|swipe between) [map] with and without {layer}',
    ],
    fr: ['(compare|comparez|comparer|balaye|balayer) {layer}'],
    es: ['(compara|comparar|desliza) {layer}'],
  },
  preview: (args, scene) =>
    fill(text('Compare {title}', 'Comparer : {title}', 'Comparar {title}'), { title: layerTitle(scene, args.layer) }),
  run: ({ layer: id }, context) =>
    done({ id, title: layerTitle(context, id) }, (state) => ({
      ...withLayer(state, id),
      tool: { type: 'compare', layer: id },
    })),
  summarize: ({ id }) => `Layer ${id} is shown to the left of a slider.`,
  report: ({ title }) => fill(text('Comparing {title}', 'Comparaison : {title}', 'Comparando {title}'), { title }),
  undo: (state, before, { id }) => ({
    ...state,
    tool: before.tool,
    layers: isVisible(before, id) ? state.layers : state.layers.filter((shown) => shown.id !== id),
  }),
});
