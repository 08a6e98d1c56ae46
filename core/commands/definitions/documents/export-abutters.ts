import * as v from 'valibot';

import { abutterDistance, abutterParameters } from '#core/commands/abutter-distance';
import { defineCommand } from '#core/commands/command';
import { deliver, describeLabels, format, labelSheet, reportDownload, savesFile } from '#core/commands/downloads';
import { isFailure } from '#core/commands/failure';
import { lotName, parcelWords, resolveOutline } from '#core/commands/parcels/answer';
import { resolveParcel } from '#core/commands/resolve';
import { countParcels, FORMAT_TITLES, NOT_CERTIFIED } from '#core/documents/wording';
import { defaultPaper } from '#core/portal/print';
import { fill, text } from '#core/text/text';

const QUESTION = text(
  'Export the abutters of {place}?',
  'Exporter les riverains de {place} ?',
  '¿Exportar los colindantes de {place}?',
);
const PREVIEW = text(
  '{format}: the abutters of {parcel}',
  '{format} : riverains, {parcel}',
  '{format}: colindantes de {parcel}',
);
const WITHIN = text(
  '{parcels} within {distance} of parcel {id}, boundary to boundary.',
  '{parcels} à {distance} au plus de la parcelle {id}, de limite à limite.',
  '{parcels} a {distance} o menos de la parcela {id}, de lindero a lindero.',
);

export default defineCommand({
  id: 'export_abutters',
  title: text('Export abutters', 'Exporter les riverains', 'Exportar los colindantes'),
  description: "Download a parcel's abutters as a spreadsheet (csv), mailing labels or a pdf list.",
  parameters: v.object({ format: format('csv', 'labels', 'pdf'), ...abutterParameters, sheet: labelSheet }),
  effect: 'sideEffect',
  offered: 'chat',
  menu: 'parcels',
  keywords: text('mailing labels neighbors notice', 'étiquettes voisins courrier', 'etiquetas vecinos notificación'),
  cues: [
    'export download abutters neighbors notice notify everyone around',
    'excel spreadsheet table merge => format=csv',
    'labels stickers envelopes mailing mail letters => format=labels',
    'document printable => format=pdf',
  ],
  phrases: {
    en: [
      '(<save>|print|give me|i (need|want)) [list of] [{parcel:it}] [{distance} {unit}] <abutters> [list] <aroundParcel>* (as|to|in|into|on) {format} [file] <aroundParcel>*',
      '[<save>|print|give me|get|i (need|want)] {format} [file|list] (of|for|with) [all] [{parcel:it}] [{distance} {unit}] (<abutters> [list]|everyone|everybody|<lots> <within>) <aroundParcel>*',
      '[<save>|print|give me|get|i (need|want)] <abutters> [list] {format} <aroundParcel>*',
      'after list_abutters: ((<save>|print|give me|i (need|want)|get) (them|those|these|that|it|[that|this] list) (as|to|in|on) {format}|[<save>|print|give me|i need] {format} [(for|of) (them|those|that|these)])',
      'after export_abutters: [as|in|do|use] {format}',
      '[<save>|print|give me|get] [mailing|address] labels [<within>] => format=labels',
    ],
    fr: [
      '<save> [liste] <abutters> <aroundParcel>* (en|format) {format}',
      '[<save>] {format} [pour] <abutters> <aroundParcel>*',
    ],
    es: [
      '<save> [lista] <abutters> <aroundParcel>* (en|como) {format}',
      '[<save>] {format} [para] <abutters> <aroundParcel>*',
    ],
  },
  preview: (args) => fill(PREVIEW, { format: FORMAT_TITLES[args.format], parcel: parcelWords(args.parcel) }),
  confirmsByHand: (args) => args.format === 'labels',
  async confirmation(args, context) {
    const reach = abutterDistance(args, context.catalogue);
    if (isFailure(reach)) return reach;
    const lot = await resolveOutline(context, args.parcel);
    if (isFailure(lot)) return lot;
    const ids = (await context.atlas.abutters(lot.id, reach.metres)).map(({ id }) => id);
    const sheet = args.sheet ?? defaultPaper(context.catalogue);
    const labels = args.format === 'labels' ? await describeLabels(context, ids, sheet) : [];
    if (isFailure(labels)) return labels;
    const within = fill(WITHIN, { parcels: countParcels(ids.length), distance: reach.label, id: lot.id });
    return {
      question: fill(QUESTION, { place: lotName(lot) }),
      consequences: [within, savesFile(args.format), ...labels, NOT_CERTIFIED],
    };
  },
  async run(args, context) {
    const reach = abutterDistance(args, context.catalogue);
    if (isFailure(reach)) return reach;
    const place = await resolveParcel(context, args.parcel);
    if (isFailure(place)) return place;
    const { distance, unit } = reach;
    const sheet = args.sheet ?? defaultPaper(context.catalogue);
    return deliver(context, { kind: 'abutters', format: args.format, parcel: place.parcel, distance, unit, sheet });
  },
  summarize: ({ request: { parcel, distance, unit, format: kind } }) =>
    `The abutters within ${distance} ${unit} of parcel ${parcel} were downloaded as ${kind}.`,
  report: ({ name }) => reportDownload(name),
});
