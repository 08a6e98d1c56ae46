import * as v from 'valibot';
import { defineCommand } from '#core/commands/command';
import { deliver, describeLabels, format, labelSheet, reportDownload, savesFile } from '#core/commands/downloads';
import { isFailure } from '#core/commands/failure';
import { whenSetIsEmpty } from '#core/commands/parcels/parcel-set';
import { countParcels, NOT_CERTIFIED } from '#core/documents/wording';
import { defaultPaper } from '#core/portal/print';
import { fill, text } from '#core/text/text';

const QUESTION = text(
  'Export the parcel set ({parcels})?',
  'Exporter la sélection ({parcels}) ?',
  '¿Exportar la selección ({parcels})?',
);

export default defineCommand({
  id: 'export_set',
  title: text('Export the parcel set', 'Exporter la sélection', 'Exportar la selección'),
  description: 'Download the parcel set as a spreadsheet (csv), a GIS file or mailing labels.',
  parameters: v.object({ format: format('csv', 'geojson', 'kml', 'labels'), sheet: labelSheet }),
  effect: 'sideEffect',
  offered: 'chat',
  menu: 'parcels',
  keywords: text('mailing labels', 'étiquettes', 'etiquetas'),
  cues: [
    'export download file set list selection selected picked collected these',
    'excel spreadsheet sheets table merge => format=csv',
    'gis qgis arcgis => format=geojson',
    'google earth => format=kml',
    'labels stickers envelopes mailing => format=labels',
  ],
  phrases: {
    en: [
      '(<save>|send|open|give me|i (need|want)) [all [of]] (<set>|my list|(my [selected]|selected|these) <lots>|it|them|these) [first] (as|to|in|into|for|so i can open (it|them) in) {format} [file|format]',
      '[<save>|print|give me|i (need|want)] {format} [file] (of|for|from) ([(all|everything|<lots>) in] <set>|my list|(my [selected]|selected|these) <lots>)',
      'export (as|to) {format}',
      'after export_set: [as|in] {format}',
    ],
    fr: ['<save> <set> (en|format) {format}'],
    es: ['<save> <set> (en|como|formato) {format}'],
  },
  unavailable: whenSetIsEmpty,
  confirmsByHand: (args) => args.format === 'labels',
  async confirmation(args, context) {
    const { parcelSet } = context.state;
    const sheet = args.sheet ?? defaultPaper(context.catalogue);
    const labels = args.format === 'labels' ? await describeLabels(context, parcelSet, sheet) : [];
    if (isFailure(labels)) return labels;
    return {
      question: fill(QUESTION, { parcels: countParcels(parcelSet.length) }),
      consequences: [savesFile(args.format), ...labels, NOT_CERTIFIED],
    };
  },
  run: (args, context) =>
    deliver(context, { kind: 'parcel-set', format: args.format, sheet: args.sheet ?? defaultPaper(context.catalogue) }),
  summarize: ({ request }) => `The parcel set was downloaded as ${request.format}.`,
  report: ({ name }) => reportDownload(name),
});
