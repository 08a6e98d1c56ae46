import type { Parcel } from '../atlas/atlas';
import { findLayer, shortenId } from '../atlas/catalogue';
import { defaultPaper } from '../portal/print';
import type { Fact } from '../report/attributes';
import { describeSource, parcelReport, type ParcelReport } from '../report/parcel-report';
import { NOT_HERE, parcelPath, REPORT_HEADINGS } from '../report/wording';
import { text } from '../text/text';
import { loadParcel } from './abutters';
import type { OutputFile } from './documents';
import { toFile } from './imprint';
import { beginReport, endReport } from './letterhead';
import { NOTE, type Flow, type Row, type Run } from './paper/flow';
import { polygon, SOFT_INK } from './paper/marks';
import { writePdf } from './paper/pdf';
import { openPress, type Press } from './paper/press';
import { spotsOn } from './sketch/lot-spots';
import { labelSides } from './sketch/side-labels';
import { addSketch, SUBJECT } from './sketch/sketch';
import { HEADINGS } from './wording';
import type { Job } from './workshop';

const ALT = text(
  'Plan of parcel {id}. The lengths of its sides are listed below.',
  'Plan de la parcelle {id}. Les longueurs de ses côtés figurent plus bas.',
  'Plano de la parcela {id}. Las longitudes de sus lados figuran más abajo.',
);
const CAPTION = text(
  'Numbers in parentheses refer to the lot lines listed below.',
  'Les numéros entre parenthèses renvoient aux limites listées plus bas.',
  'Los números entre paréntesis remiten a los linderos listados más abajo.',
);
const COLUMNS = [
  [text('Layer', 'Couche', 'Capa'), 22],
  [text('Finding', 'Constat', 'Resultado'), 33],
  [text('Extent', 'Étendue', 'Extensión'), 19],
  [HEADINGS.source, 26],
] as const;
const NOTHING = text(
  'None of the layers checked lies on this lot.',
  'Aucune des couches vérifiées ne concerne cette parcelle.',
  'Ninguna de las capas comprobadas afecta a esta parcela.',
);

const LINK = '#0b57b0';
const NEIGHBOUR = { size: 6, colour: SOFT_INK };

function inRowsOf<Item>(size: number, items: readonly Item[]): (readonly Item[])[] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, row) => items.slice(row * size, (row + 1) * size));
}

function addPlan(press: Press, flow: Flow, parcel: Parcel, report: ParcelReport): Promise<void> {
  return addSketch(press, flow, {
    bounds: parcel.bounds,
    height: 250,
    margin: 26,
    alt: press.say(ALT, { id: parcel.id }),
    caption: press.say(CAPTION),
    draw(frame, lettering, lots) {
      labelSides(press, frame, lettering, parcel, report.sides);
      lettering.write(parcel.shortId ?? parcel.id, [frame.place(parcel.center)], { size: 9, bold: true });
      for (const lot of lots.filter(({ id }) => id !== parcel.id)) {
        const name = shortenId(press.catalogue, lot.id) ?? lot.id;
        lettering.write(name, spotsOn(frame, lot, 0.4 * press.type.width(name, NEIGHBOUR)), NEIGHBOUR);
      }
      return [polygon(frame.rings(parcel.geometry), SUBJECT)];
    },
  });
}

function addRecord({ say }: Press, flow: Flow, { facts, source }: ParcelReport): void {
  const cells = ({ label, value, link }: Fact): Row => [
    { text: label, colour: SOFT_INK },
    link ? { text: value, link, colour: LINK } : value,
  ];
  flow.heading(say(REPORT_HEADINGS.record));
  flow.table(
    [5, 6, 5, 6].map((weight) => ({ weight })),
    inRowsOf(2, facts).map((pair) => pair.flatMap(cells)),
  );
  flow.paragraph(source, NOTE);
}

function addFindings({ say, catalogue, language }: Press, flow: Flow, { findings, related }: ParcelReport): void {
  const rows = findings.flatMap(({ title, source, overlaps }): Row[] =>
    overlaps.length === 0
      ? [[title, { text: say(NOT_HERE), bold: true }, '', { ...NOTE, text: source }]]
      : overlaps.map(({ name, meaning, extent, edge, link }): Row => {
          const finding: Run[] = [edge ? { text: name, colour: SOFT_INK } : { text: name, bold: true }];
          if (meaning) finding.push({ text: meaning, colour: SOFT_INK });
          // Spelt out, because the report is read on paper too.
          if (link) finding.push({ ...NOTE, text: link, link, colour: LINK });
          return [title, finding, edge ? { text: extent, colour: SOFT_INK } : extent, { ...NOTE, text: source }];
        }),
  );
  const relatedRows = related.map(({ title, name, detail, layer: id }): Row => {
    const layer = findLayer(catalogue, id);
    const finding = [{ text: name, bold: true }, ...(detail ? [{ text: detail, colour: SOFT_INK }] : [])];
    return [title, finding, '', { ...NOTE, text: layer ? describeSource(layer, language) : '' }];
  });
  flow.heading(say(REPORT_HEADINGS.applies));
  if (rows.length === 0) flow.paragraph(say(NOTHING));
  else
    flow.table(
      COLUMNS.map(([title, weight]) => ({ title: say(title), weight })),
      [...rows, ...relatedRows],
    );
}

function addClear({ say }: Press, flow: Flow, { clear }: ParcelReport): void {
  if (clear.length === 0) return;
  flow.heading(say(REPORT_HEADINGS.clear));
  const cells = clear.map(({ title, source }) => [title, { ...NOTE, text: source }]);
  flow.table(
    [1, 1, 1].map((weight) => ({ weight })),
    inRowsOf(3, cells),
  );
}

function addOtherNames(_: Press, flow: Flow, { otherNames }: ParcelReport): void {
  for (const { label, value } of otherNames) {
    flow.heading(label);
    flow.paragraph(value);
  }
}

function addSides({ say }: Press, flow: Flow, { sides }: ParcelReport): void {
  flow.heading(say(REPORT_HEADINGS.sides));
  const cells = sides.map(({ number, length, facing }) => [`(${number}) ${length}`, { ...NOTE, text: facing }]);
  flow.table(
    Array.from({ length: 6 }, () => ({ weight: 1 })),
    inRowsOf(6, cells),
  );
}

export async function parcelReportFile(job: Job, id: string): Promise<OutputFile> {
  const [press, parcel] = await Promise.all([openPress(job), loadParcel(job, id)]);
  const report = parcelReport(parcel, job.catalogue, job);
  const kind = job.say(REPORT_HEADINGS.report);
  const flow = beginReport(press, defaultPaper(job.catalogue), { kind, ...report });
  await addPlan(press, flow, parcel, report);
  for (const add of [addFindings, addRecord, addOtherNames, addSides, addClear]) add(press, flow, report);
  const title = `${kind} ${id}`;
  const pages = endReport(press, flow, `${title} · ${job.origin}${parcelPath(id)}`);
  return toFile(job, title, 'pdf', await writePdf(press, title, pages));
}
