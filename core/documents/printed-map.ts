import { findLayer } from '../atlas/catalogue';
import { creditsOf } from '../cartography/credits';
import { intersects } from '../atlas/geometry/bounds';
import { printBounds, printLayout, type Box, type PrintLayout, type PrintSettings } from '../portal/print';
import { parcelName } from '../report/wording';
import { text } from '../text/text';
import type { OutputFile, RequestFor } from './documents';
import { caveats, credits, madeBy, today, toFile } from './imprint';
import { northArrow, scaleBar } from './paper/furniture';
import { circle, group, INK, rectangle, SOFT_INK, WHITE, type Mark, type Page } from './paper/marks';
import { writePdf } from './paper/pdf';
import { openPress, type Press } from './paper/press';
import { ACTUAL_SIZE, describeScale, PAPER_TITLES, PRINT_LABELS } from './print-wording';
import { legendItems, setLegend, type LegendItem } from './printed-legend';
import { Frame } from './sketch/frame';
import { nameTown } from './wording';
import type { Canvas, Job } from './workshop';

const MAP = text('Map', 'Carte', 'Mapa');
const TRUE_AT = text(
  'True at the center of the map, on {paper} paper.',
  'Exacte au centre de la carte, sur papier {paper}.',
  'Exacta en el centro del mapa, en papel {paper}.',
);
const MISSING = text(
  'Not included, because unavailable or not drawn at this scale: {titles}',
  'Non inclus, car indisponible ou non dessiné à cette échelle : {titles}',
  'No incluido, por no estar disponible o no dibujarse a esta escala: {titles}',
);
const CONTINUED = text('Legend, continued', 'Légende (suite)', 'Leyenda (continuación)');
const CONTINUES = text(
  'The legend continues on page 2.',
  'La légende continue en page 2.',
  'La leyenda sigue en la página 2.',
);

const SMALL = { size: 6.5, colour: SOFT_INK };

function heading(press: Press, box: Box, title: string): readonly Mark[] {
  const { type, say, catalogue } = press;
  const side = { x: box.x + 0.7 * box.width, y: box.y + 6, width: 0.3 * box.width, height: 14 };
  const left = type.fit(
    title,
    { ...box, y: 0, width: 0.68 * box.width, height: box.height - 6 },
    { size: 18, bold: true },
  );
  // The last line rests just above the map, however many there are.
  const drop = box.y + box.height - 11 - (left.at(-1)?.y ?? 0);
  const right = [
    ...type.fit(say(nameTown(catalogue)), side, { size: 9, bold: true, align: 'right' }),
    type.line(
      today(press),
      { x: box.x + box.width, y: box.y + box.height - 11 },
      { size: 8.5, colour: SOFT_INK, align: 'right' },
    ),
  ];
  return [
    group(
      left.map((words) => ({ ...words, y: words.y + drop })),
      { role: 'H1' },
    ),
    group(right, { role: 'P' }),
  ];
}

function footer(press: Press, box: Box, { paper, scale }: PrintSettings, warnings: readonly string[]): readonly Mark[] {
  const { type, say, catalogue, state } = press;
  const ratio = { x: box.x + 180, y: box.y + 7, width: box.width - 180 };
  const words = [
    ...type.block(`${say(PRINT_LABELS.scale)} ${say(describeScale(scale, press.units))}`, ratio, {
      size: 9,
      bold: true,
    }),
    ...type.fit(
      `${say(TRUE_AT, { paper: PAPER_TITLES[paper] })} ${say(ACTUAL_SIZE)}`,
      { ...ratio, y: ratio.y + 12, height: 9 },
      SMALL,
    ),
  ];
  const warning = { ...box, y: box.y + 31, height: warnings.length > 0 ? 18 : 0 };
  if (warnings.length > 0)
    words.push(...type.fit(warnings.join(' '), warning, { size: 6.9, bold: true, colour: '#a3231b' }));
  const notes = [caveats(press).join(' '), [...credits(press, creditsOf(catalogue, state)), madeBy(press)].join(' · ')];
  const top = (warnings.length > 0 ? (words.at(-1)?.y ?? 0) : warning.y) + 3;
  words.push(...type.fit(notes.join('\n'), { ...box, y: top, height: box.y + box.height + 6 - top }, SMALL));
  return [...scaleBar(press, { x: box.x + 2, y: box.y + 20 }, scale, 144), group(words, { role: 'P' })];
}

function furtherLegend(press: Press, layout: PrintLayout, items: readonly LegendItem[]): readonly Page[] {
  if (items.length === 0) return [];
  const box = { ...layout.map, width: layout.heading.width, height: layout.footer.y - layout.map.y };
  const { marks, rest } = setLegend(press, items, box);
  const page = { ...layout.page, marks: [...heading(press, layout.heading, press.say(CONTINUED)), ...marks] };
  return [page, ...furtherLegend(press, layout, rest)];
}

/** The selected parcel, where it is on the sheet. */
async function defaultTitle({ atlas, state, say }: Job, settings: PrintSettings): Promise<string> {
  const [lot] = state.parcel === null ? [] : await atlas.outlines([state.parcel]);
  return say(lot && intersects(lot.bounds, printBounds(settings, state.view.center)) ? parcelName(lot) : MAP);
}

export async function printedMapFile(
  job: Job,
  canvas: Canvas,
  { format, settings }: RequestFor<'map'>,
): Promise<OutputFile> {
  const { state, catalogue, say } = job;
  const [press, { bytes, missing }] = await Promise.all([
    openPress(job),
    canvas.renderMap(state, settings, job.signal),
  ]);
  const layout = printLayout(settings);
  const { map } = layout;
  const title = settings.title.trim() || (await defaultTitle(job, settings));

  const drawn = state.layers.filter(({ id, opacity }) => opacity > 0 && !missing.includes(id));
  const layers = drawn.flatMap(({ id }) => findLayer(catalogue, id) ?? []);
  const items = settings.legend
    ? await legendItems(press, new Frame(map, state.view.center, settings.scale), layers)
    : [];
  const legend = setLegend(press, items, layout.legend);
  const left = [...catalogue.baseMaps, ...catalogue.layers].filter(({ id }) => missing.includes(id));
  const warnings = [
    ...(left.length > 0 ? [`${say(MISSING, { titles: left.map((layer) => say(layer.title)).join(', ') })}.`] : []),
    ...(legend.rest.length > 0 ? [say(CONTINUES)] : []),
  ];

  const north = { x: map.x + map.width - 26, y: map.y + 12 };
  const marks = [
    ...heading(press, layout.heading, title),
    group([{ type: 'picture', ...map, bytes }], { role: 'Figure', alt: title }),
    rectangle(map, { stroke: INK, lineWidth: 0.75 }),
    circle({ x: north.x, y: north.y + 14 }, 18, { fill: WHITE, fillOpacity: 0.88 }),
    ...northArrow(press, north),
    ...legend.marks,
    ...footer(press, layout.footer, settings, warnings),
  ];
  const pages = [{ ...layout.page, marks }, ...furtherLegend(press, layout, legend.rest)];
  const file = format === 'pdf' ? writePdf(press, title, pages) : canvas.paintPng(pages, press.type.files);
  return toFile(job, title, format, await file);
}
