import { EndType, FillRule, inflatePathsD, JoinType, unionD } from 'clipper2-ts';
import type { Parcel } from '../atlas/atlas';
import { widen } from '../atlas/geometry/bounds';
import { defaultPaper, groundLength } from '../portal/print';
import { describeNames } from '../report/parcel-report';
import { parcelLabel, parcelName } from '../report/wording';
import { text } from '../text/text';
import { METRES_IN, quantity, UNIT_SYMBOLS, type DistanceUnit } from '../text/units';
import { loadAbutters, type AbuttersList } from './abutters';
import type { OutputFile, RequestFor } from './documents';
import { toFile } from './imprint';
import { beginReport, endReport } from './letterhead';
import { addressLine, OWNER_OR_RESIDENT, planMailing } from './mailing';
import { BODY, type Flow } from './paper/flow';
import { polygon, SOFT_INK, type Mark } from './paper/marks';
import { writePdf } from './paper/pdf';
import { openPress, type Press } from './paper/press';
import type { Frame } from './sketch/frame';
import { spotsOn } from './sketch/lot-spots';
import { addSketch, SUBJECT } from './sketch/sketch';
import { countParcels, HEADINGS } from './wording';
import type { Job } from './workshop';

const KIND = text('List of abutters', 'Liste des riverains', 'Lista de colindantes');
const WITHIN = text(
  '{parcels} within {distance}, boundary to boundary',
  '{parcels} à {distance} au plus, de limite à limite',
  '{parcels} a {distance} o menos, de lindero a lindero',
);
const TOUCHING = text('{parcels} on its boundary', '{parcels} en limite', '{parcels} en su lindero');
const CAPTION = text(
  'Yellow: the parcel. Blue: its abutters, numbered as in the list where there is room.',
  'En jaune : la parcelle. En bleu : ses riverains, numérotés comme dans la liste si la place le permet.',
  'Amarillo: la parcela. Azul: sus colindantes, numerados como en la lista donde caben.',
);
const RED_LINE = text(
  'Red line: {distance} from its boundary.',
  'Trait rouge : {distance} de sa limite.',
  'Línea roja: {distance} desde su lindero.',
);
const ADDRESSED = text(
  'Mailing addresses, without duplicates: {count}.',
  'Adresses postales, sans doublons : {count}.',
  'Direcciones postales, sin duplicados: {count}.',
);
const UNADDRESSED = text(
  'Parcels with no mailing address: {count}.',
  'Parcelles sans adresse postale : {count}.',
  'Parcelas sin dirección postal: {count}.',
);
const NO_OWNERS = text(
  "Owners' names are not published here: mail goes to “{addressee}” at the property.",
  "Les noms des propriétaires ne sont pas publiés ici : le courrier est adressé à « {addressee} », à l'adresse du bien.",
  'Aquí no se publican los nombres de los propietarios: el correo va a «{addressee}» en el inmueble.',
);

const ABUTTER = { fill: '#2f7fd1', fillOpacity: 0.16, stroke: '#2b5f94' };
const REACH = { stroke: '#c92a2a', lineWidth: 0.75 };

/** The line that runs at this distance around a parcel. */
function reachOf(frame: Frame, { geometry }: Parcel, metres: number): Mark {
  // The union winds holes against their outlines, as the offset needs.
  const lot = unionD(
    frame.rings(geometry).map((ring) => [...ring]),
    FillRule.EvenOdd,
  );
  return polygon(inflatePathsD(lot, metres / groundLength(1, frame.scale), JoinType.Round, EndType.Polygon), REACH);
}

function addMap(
  press: Press,
  flow: Flow,
  { title, subject, abutters, metres }: AbuttersList,
  distance: string,
): Promise<void> {
  return addSketch(press, flow, {
    bounds: widen(subject.bounds, 1.15 * metres + 15),
    height: 330,
    margin: 6,
    alt: title,
    caption: [press.say(CAPTION), ...(metres > 0 ? [press.say(RED_LINE, { distance })] : [])].join(' '),
    draw(frame, lettering) {
      for (const [index, abutter] of abutters.entries()) {
        lettering.write(String(index + 1), spotsOn(frame, abutter, 2), {
          size: frame.scale > 2500 ? 5.5 : 7,
          bold: true,
        });
      }
      return [
        ...abutters.map(({ geometry }) => polygon(frame.rings(geometry), { ...ABUTTER, lineWidth: frame.lotLine })),
        ...(metres > 0 ? [reachOf(frame, subject, metres)] : []),
        polygon(frame.rings(subject.geometry), { ...SUBJECT, fillOpacity: 0.6 }),
      ];
    },
  });
}

async function addList(press: Press, flow: Flow, { abutters }: AbuttersList, unit: DistanceUnit): Promise<void> {
  const { atlas, type, say, catalogue, language } = press;
  const ids = abutters.map(({ id }) => id);
  const [parcels, { recipients, unaddressed }] = await Promise.all([atlas.parcels(ids), planMailing(atlas, ids)]);
  const mail = new Map(parcels.map((parcel) => [parcel.id, parcel.recipients]));
  const figure = new Intl.NumberFormat(language, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  const totals = [
    say(ADDRESSED, { count: recipients.length }),
    ...(unaddressed.length > 0 ? [say(UNADDRESSED, { count: unaddressed.length })] : []),
  ].join(' ');
  // In points, so that no id is broken.
  const idWidth = Math.min(150, Math.max(40, ...ids.map((id) => type.width(id, { ...BODY, bold: true }) + 4)));
  flow.heading(say(KIND));
  flow.paragraph(
    catalogue.parcels.hasOwners ? totals : `${totals} ${say(NO_OWNERS, { addressee: OWNER_OR_RESIDENT })}`,
  );
  flow.table(
    [
      { title: '#', weight: 22, align: 'right' },
      { title: say(HEADINGS.parcel), weight: idWidth },
      { title: say(HEADINGS.address), weight: 120 },
      { title: `${say(HEADINGS.distance)} (${say(UNIT_SYMBOLS[unit])})`, weight: 60, align: 'right' },
      { title: say(HEADINGS.mail), weight: flow.width - idWidth - 242 },
    ],
    abutters.map(({ id, address, distanceM }, index) => [
      { text: String(index + 1), colour: SOFT_INK },
      { text: id, bold: true },
      address,
      figure.format(distanceM / METRES_IN[unit]),
      mail.get(id)?.map((recipient) => addressLine(recipient, language)) ?? [],
    ]),
  );
}

export async function abuttersReportFile(job: Job, request: RequestFor<'abutters'>): Promise<OutputFile> {
  const { say } = job;
  const [press, list] = await Promise.all([openPress(job), loadAbutters(job, request)]);
  const { subject, abutters, title } = list;
  const distance = say(quantity(request.distance, request.unit));
  const within = say(list.metres > 0 ? WITHIN : TOUCHING, { parcels: countParcels(abutters.length), distance });
  const flow = beginReport(press, defaultPaper(job.catalogue), {
    kind: say(KIND),
    title: say(parcelName(subject)),
    subtitle: subject.address ? `${say(parcelLabel(subject.shortId ?? subject.id))} · ${within}` : within,
    also: describeNames(subject, job.language).also,
  });
  await addMap(press, flow, list, distance);
  await addList(press, flow, list, request.unit);
  return toFile(job, title, 'pdf', await writePdf(press, title, endReport(press, flow, title)));
}
