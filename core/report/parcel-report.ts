import type { Overlap, Parcel, Related } from '../atlas/atlas';
import { findLayer, type Catalogue, type Layer } from '../atlas/catalogue';
import { HEADINGS, NOT_CERTIFIED } from '../documents/wording';
import { say, text, type Language } from '../text/text';
import { formatArea, formatDistance, type UnitSystem } from '../text/units';
import { describeAttributes, formatDate, webLink, type Fact } from './attributes';
import { orientSides } from './orient-sides';
import { NOT_HERE, parcelLabel, parcelName } from './wording';

const FULL_ID = text('Parcel id', 'Identifiant', 'Identificador');
const PERIMETER = text('Perimeter', 'Périmètre', 'Perímetro');
const RECORDS = text('Records on this lot', 'Fiches sur cette parcelle', 'Fichas en esta parcela');
const ALSO = text('Also here: {names}', 'Également ici : {names}', 'También aquí: {names}');
const RECORDED_AS = text('On record as {address}', 'Enregistrée sous {address}', 'Registrada como {address}');
const MORE = text('{count} more', '{count} autres', '{count} más');
const OTHER_ADDRESSES = text('Other addresses', 'Autres adresses', 'Otras direcciones');
const PLACES = text('Named places', 'Lieux nommés', 'Lugares con nombre');
const WHOLE = text('Whole lot', 'Toute la parcelle', 'Toda la parcela');
const SHARE = text('{percent}% of the lot', '{percent}\u00a0% de la parcelle', '{percent}\u00a0% de la parcela');
const TINY = text('Under 1% of the lot', 'Moins de 1\u00a0% de la parcelle', 'Menos del 1\u00a0% de la parcela');
const EDGE = text('Only touches the edge', 'Touche seulement la limite', 'Solo toca el lindero');

/** Of addresses, and of places, under the title. A campus has hundreds. */
const NAMES_IN_BRIEF = 3;

/** All that is said of a parcel, in one language. The card, the page and the PDF only lay it out. */
export interface ParcelReport {
  /** The name that was asked for, or else its address, or else its id. */
  readonly title: string;
  /** Its id, unless that is the title, and the town. */
  readonly subtitle: string;
  /** A sentence that gives its own address, where the title is another name. */
  readonly recordedAs?: string;
  /** The first of its other addresses and named places, as a sentence. Empty where it has none. */
  readonly also: string;
  /** All of them, where `also` had to leave some out. */
  readonly otherNames: readonly Fact[];
  readonly area: string;
  readonly facts: readonly Fact[];
  readonly source: string;
  /** In the order of the parcel's `sides`, numbered from 1. */
  readonly sides: readonly { readonly number: number; readonly facing: string; readonly length: string }[];
  /** Zoning, the key layers (with no overlaps where absent), what else lies on the lot, and what only touches its edge. */
  readonly findings: readonly Finding[];
  /** The other layers that were checked, and are not here. */
  readonly clear: readonly CheckedLayer[];
  readonly related: readonly (Omit<Related, 'title'> & { readonly title: string })[];
  readonly notices: readonly string[];
}

export interface CheckedLayer {
  readonly layer: string;
  readonly title: string;
  /** Its publisher and date. */
  readonly source: string;
}

export interface Finding extends CheckedLayer {
  readonly overlaps: readonly {
    readonly name: string;
    readonly meaning?: string;
    /** "Whole lot", "62% of the lot" or "Only touches the edge". */
    readonly extent: string;
    readonly isWhole: boolean;
    readonly edge: boolean;
    readonly link?: string;
  }[];
}

export function describeSource({ source, date }: Layer, language: Language): string {
  return [source, formatDate(date[language], language)].filter(Boolean).join(', ');
}

function describeExtent({ share, edge }: Overlap, language: Language): string {
  const percent = Math.round(share * 100);
  if (edge) return EDGE[language];
  if (percent === 100) return WHOLE[language];
  return share < 0.01 ? TINY[language] : say(SHARE, language, { percent });
}

function check(layer: Layer, overlaps: readonly Overlap[], language: Language): Finding {
  const title = layer.title[language];
  return {
    layer: layer.id,
    title,
    source: describeSource(layer, language),
    overlaps: overlaps.map((overlap) => ({
      name: overlap.name || title,
      meaning: overlap.meaning?.[language],
      extent: describeExtent(overlap, language),
      isWhole: describeExtent(overlap, language) === WHOLE[language],
      edge: overlap.edge,
      link: webLink(overlap.link),
    })),
  };
}

/** Two precincts may vote in one hall, which is then named once. */
function describeRelated(all: readonly Related[], language: Language): ParcelReport['related'] {
  const keyOf = ({ layer, name }: Related): string => `${layer} ${name}`;
  return [...new Map(all.map((related) => [keyOf(related), related]))].map(([key, related]) => {
    const details = new Set(all.flatMap((other) => (keyOf(other) === key ? (other.detail ?? []) : [])));
    return { ...related, title: related.title[language], detail: [...details].join('; ') };
  });
}

/** `asked` is the address or place that led the person here, and it is what they expect to read first. */
export function describeNames(
  parcel: Parcel,
  language: Language,
  asked?: string,
): Pick<ParcelReport, 'title' | 'recordedAs' | 'also' | 'otherNames'> {
  const { address, otherAddresses, places } = parcel;
  const unsaid = [otherAddresses, places].map((names) => names.filter((name) => name !== asked));
  const all = unsaid.flat();
  const first = unsaid.flatMap((names) => names.slice(0, NAMES_IN_BRIEF));
  const isCut = all.length > first.length + 1;
  const names = isCut ? [...first, say(MORE, language, { count: all.length - first.length })] : all;
  const lists = [
    { label: OTHER_ADDRESSES[language], value: otherAddresses.join(' · ') },
    { label: PLACES[language], value: places.join(' · ') },
  ];
  return {
    title: asked ?? parcelName(parcel)[language],
    recordedAs: asked && address ? say(RECORDED_AS, language, { address }) : undefined,
    also: all.length > 0 ? say(ALSO, language, { names: names.join(' · ') }) : '',
    otherNames: isCut ? lists.filter(({ value }) => value) : [],
  };
}

export function parcelReport(
  parcel: Parcel,
  catalogue: Catalogue,
  { language, units }: { readonly language: Language; readonly units: UnitSystem },
  asked?: string,
): ParcelReport {
  const own = findLayer(catalogue, catalogue.parcels.layer);
  const attributes = own?.content.type === 'vector' ? own.content.attributes : [];
  const area = formatArea(parcel.areaSqm, units)[language];
  const perimeterM = parcel.sides.reduce((sum, side) => sum + side.lengthM, 0);

  const checked = catalogue.layers
    .filter(({ content }) => content.type === 'vector' && content.applies)
    .map((layer) => check(layer, parcel.applies[layer.id] ?? [], language));
  const { zoningLayer, keyLayers = [] } = catalogue.parcels;
  const isListed = ({ layer, overlaps }: Finding): boolean => overlaps.length > 0 || keyLayers.includes(layer);
  const rank = ({ layer, overlaps }: Finding): number => {
    if (keyLayers.includes(layer)) return 1;
    if (overlaps.every(({ edge }) => edge)) return 3;
    return layer === zoningLayer ? 0 : 2;
  };

  return {
    subtitle:
      (asked ?? parcel.address)
        ? `${parcelLabel(parcel.shortId ?? parcel.id)[language]}, ${catalogue.name}`
        : catalogue.name,
    ...describeNames(parcel, language, asked),
    area,
    facts: [
      ...(parcel.shortId ? [{ label: FULL_ID[language], value: parcel.id }] : []),
      { label: HEADINGS.area[language], value: area },
      { label: PERIMETER[language], value: formatDistance(perimeterM, units)[language] },
      ...describeAttributes(attributes, parcel.attributes, language),
      ...(parcel.units > 1 ? [{ label: RECORDS[language], value: parcel.units.toLocaleString(language) }] : []),
    ],
    source: own ? describeSource(own, language) : '',
    sides: orientSides(parcel).map(({ lengthM, facing }, index) => ({
      number: index + 1,
      facing: facing[language],
      length: formatDistance(lengthM, units)[language],
    })),
    findings: checked.filter(isListed).sort((a, b) => rank(a) - rank(b)),
    clear: checked.filter((finding) => !isListed(finding)),
    related: describeRelated(parcel.related, language),
    notices: [NOT_CERTIFIED[language], ...(catalogue.disclaimer ? [catalogue.disclaimer[language]] : [])],
  };
}

/** A line a layer, without sources or rules, for where room is short. */
export function findingsInBrief({ findings, related }: ParcelReport, language: Language): Fact[] {
  return [
    ...findings.map(({ title, overlaps }) => ({
      label: title,
      value:
        overlaps.length === 0
          ? NOT_HERE[language]
          : overlaps
              .map(({ name, extent, isWhole }) => (isWhole ? name : `${name} (${extent.toLowerCase()})`))
              .join(' · '),
    })),
    ...related.map(({ title, name }) => ({ label: title, value: name })),
  ];
}
