import * as v from 'valibot';
import { defineCommand } from '#core/commands/command';
import { deliver, reportDownload, savesFile } from '#core/commands/downloads';
import { isFailure } from '#core/commands/failure';
import { parcel } from '#core/commands/parameters';
import { resolveParcel } from '#core/commands/resolve';
import { NOT_CERTIFIED } from '#core/documents/wording';
import { fill, text } from '#core/text/text';

const QUESTION = text(
  'Download the report on {place}?',
  'Télécharger la fiche de {place} ?',
  '¿Descargar el informe de {place}?',
);
const CONTENT = text(
  'It shows the lot lines of parcel {id}, its record and what applies there.',
  "Elle montre les limites de la parcelle {id}, ses données et ce qui s'y applique.",
  'Muestra los linderos de la parcela {id}, sus datos y lo que le es aplicable.',
);

export default defineCommand({
  id: 'download_parcel_report',
  title: text(
    'Download the parcel report',
    'Télécharger la fiche de la parcelle',
    'Descargar el informe de la parcela',
  ),
  description: "Download a parcel's report as a PDF.",
  parameters: v.object({ parcel: v.optional(parcel()) }),
  effect: 'sideEffect',
  offered: 'chat',
  menu: 'parcels',
  cues: ['pdf report document download printable copy summary sheet attach file records'],
  phrases: {
    en: [
      '(download|export|save|generate|print) [{parcel:it}] [full] [pdf] [<lot>] (report|record|card|record card|summary) [as pdf|pdf] [(for|on|of|about) {parcel}] [as pdf]',
      '[give me|get [me]|i (need|want)|<save>] ((pdf|printable|downloadable) [<lot>] (report|summary|version|copy)|[<lot>] report (as pdf|pdf)|<lot> pdf) [(for|on|of|about) {parcel}]',
      '[give me|get [me]|i (need|want)|<save>] pdf (for|of|on|about) {parcel}',
      'after show_parcel: ((download|save) (it|that|this|pdf) [as pdf]|[give me|get [me]|i (need|want)] [(it|that) as] pdf [of (it|that)])',
    ],
    fr: ['(télécharge|téléchargez|télécharger|exporte) (fiche|rapport) [pdf] [parcelle] [{parcel}] [en pdf]'],
    es: ['(descarga|descargar|descargue|exporta) (informe|ficha) [pdf] [parcela] [{parcel}] [en pdf]'],
  },
  async confirmation(args, context) {
    const place = await resolveParcel(context, args.parcel);
    if (isFailure(place)) return place;
    return {
      question: fill(QUESTION, { place: place.label }),
      consequences: [fill(CONTENT, { id: place.parcel }), savesFile('pdf'), NOT_CERTIFIED],
    };
  },
  async run(args, context) {
    const place = await resolveParcel(context, args.parcel);
    return isFailure(place) ? place : deliver(context, { kind: 'parcel-report', parcel: place.parcel });
  },
  summarize: ({ request }) => `The report on parcel ${request.parcel} was downloaded.`,
  report: ({ name }) => reportDownload(name),
});
