import * as v from 'valibot';
import { covers, middleOf } from '#core/atlas/geometry/bounds';
import { boundsOfView, type LonLat } from '#core/atlas/mercator';
import { defineCommand, done, restore, type Context } from '#core/commands/command';
import { choice, number } from '#core/commands/parameters';
import { roomOnMap } from '#core/commands/parcels/answer';
import { describePage, nameScale, ORIENTATION_TITLES, PAPER_TITLES, PRINT_LABELS } from '#core/documents/print-wording';
import {
  MAX_SCALE,
  MIN_SCALE,
  printBounds,
  printSettings,
  scaleOfView,
  viewOfFrame,
  type PrintSettings,
} from '#core/portal/print';
import { isSketching } from '#core/portal/tool';
import { fill, inEachLanguage, text } from '#core/text/text';

const TITLE = text('Print the map', 'Imprimer la carte', 'Imprimir el mapa');

/** The selected parcel's middle, where it is wholly in sight now and the new frame would cut it. */
async function centerToKeepParcel(
  print: PrintSettings,
  { atlas, state, mapSize }: Context,
): Promise<LonLat | undefined> {
  const [lot] = state.parcel === null ? [] : await atlas.outlines([state.parcel]);
  const { center } = state.view;
  const inSight =
    state.panel === 'print' && state.print ? printBounds(state.print, center) : boundsOfView(state.view, mapSize());
  return lot && covers(inSight, lot.bounds) && !covers(printBounds(print, center), lot.bounds)
    ? middleOf(lot.bounds)
    : undefined;
}

export default defineCommand({
  id: 'open_print',
  title: TITLE,
  description: 'Open the print panel for a map to scale. `scale` is the n of 1:n.',
  parameters: v.object({
    paper: v.optional(choice(PRINT_LABELS.paper, PAPER_TITLES)),
    orientation: v.optional(choice(PRINT_LABELS.orientation, ORIENTATION_TITLES)),
    scale: v.optional(number(PRINT_LABELS.scale, MIN_SCALE, MAX_SCALE)),
  }),
  effect: 'navigate',
  offered: 'chat',
  menu: 'share',
  shortcuts: [{ keys: 'Mod+P' }],
  endsTurn: true,
  cues: [
    'print printout printer printable paper hard copy sheet page poster handout scale landscape portrait a3 a4 tabloid',
  ],
  phrases: {
    en: [
      '(print [out]|(open|set up) print [dialog|panel]|i (need|want) (printout|print|(paper|hard) copy)|get (this|it) ready to print|(<save>|give me) (printout|printable)) [of] [this|it|that] [map|view] [out] <printOption>*',
      '((make|create|generate) pdf of [this] (map|view)|(save|export) [this] (map|view) (as|to) pdf) <printOption>*',
      'after print: [make it] <printOption> <printOption>*',
    ],
    fr: ['(imprime|imprimez|imprimer) [cette] [carte] <printOption>*'],
    es: ['(imprime|imprimir|imprima) [este] [mapa] <printOption>*'],
  },
  preview: (args) => {
    const choices = [
      args.paper && PAPER_TITLES[args.paper],
      args.orientation && ORIENTATION_TITLES[args.orientation],
      args.scale !== undefined && nameScale(args.scale),
    ];
    return inEachLanguage((language) =>
      [TITLE, ...choices].flatMap((words) => (words ? words[language] : [])).join(' · '),
    );
  },
  async run(args, context) {
    const screen = context.mapSize();
    const page = { ...printSettings(context, screen), ...args };
    // A scale from an earlier print would frame some other extent than the one now on the screen.
    const keepsScale = args.scale !== undefined || context.state.panel === 'print';
    const print = keepsScale ? page : { ...page, scale: scaleOfView(page, context, screen) };
    const center = await centerToKeepParcel(print, context);
    return done(print, (state) => {
      // A title typed, or a paper chosen, while the parcel was loading still holds.
      const latest = state.panel === 'print' && state.print ? { ...state.print, ...args } : print;
      const view = { ...state.view, center: center ?? state.view.center };
      return {
        ...state,
        panel: 'print',
        print: latest,
        view: keepsScale ? viewOfFrame(latest, view, roomOnMap(context)) : view,
        // The map is now moved to place the frame, and a tap must not draw.
        tool: isSketching(state.tool) ? null : state.tool,
      };
    });
  },
  summarize: ({ paper, orientation, scale }) =>
    `The print panel is open: ${paper}, ${orientation}, 1:${scale}. Nothing is printed until the person asks there.`,
  report: (print) =>
    fill(text('Ready to print: {page}', 'Prêt à imprimer : {page}', 'Listo para imprimir: {page}'), {
      page: describePage(print),
    }),
  undo: restore('panel', 'print', 'view', 'tool'),
});
