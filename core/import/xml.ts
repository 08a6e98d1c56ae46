import { gpx, kml } from '@tmcw/togeojson';
import type { Document } from '@xmldom/xmldom';
import { decodeHTML } from 'entities/decode';
import type { Feature, Geometry } from 'geojson';
import { ImportError, parsing } from './import-error';
import type { Source, SourceRecord } from './source';
import { splitKml } from './split-kml';

/** The browser's own parser, since one in script needs gigabytes for a large file. Throws where the XML is malformed. */
export type ParseXml = (content: string) => Document;

export interface XmlReader {
  readonly parseXml: ParseXml;
  /** Awaited between the parts of a large file, so that the page goes on answering. */
  readonly pause?: () => Promise<void>;
}

/** Google Earth and GPS units use these prefixes without always declaring them. */
const USUAL_PREFIXES = {
  xsi: 'http://www.w3.org/2001/XMLSchema-instance',
  gx: 'http://www.google.com/kml/ext/2.2',
  atom: 'http://www.w3.org/2005/Atom',
};

/** What the converter adds about a feature's look, beside the file's own attributes. */
const STYLING =
  /^(style(Url|Hash|MapHash)|(stroke|fill|icon)(-.+)?|label-.+|visibility|coordinateProperties|_gpxType)$/;

/** A KML description is HTML, often a table of attributes. It is read as lines of text, and never rendered. */
function plainText(html: string): string {
  const lines = html
    .replace(/>\s+</g, '> <')
    .replace(/<\/t[dh]> ?<t[dh]\b[^<>]*>/gi, ': ')
    .replace(/<(br|\/tr|\/p|\/div|\/li)\b[^<>]*>/gi, '\n')
    .replace(/<[/!a-z][^<>]*>/gi, '');
  return decodeHTML(lines)
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
    .join('\n');
}

function toRecord({ geometry, properties }: Feature<Geometry | null>): SourceRecord {
  // A picture laid on the ground is reported as left out, since its frame alone would mislead.
  if (properties?.['@geometry-type'] === 'groundoverlay') return {};
  const own = Object.fromEntries(Object.entries(properties ?? {}).filter(([key]) => !STYLING.test(key)));
  const description = own.description as string | { value: string } | undefined;
  if (description) own.description = plainText(typeof description === 'object' ? description.value : description);
  return { geometry, properties: own };
}

const count = (document: Document, ...tags: string[]): number =>
  tags.reduce((sum, tag) => sum + document.getElementsByTagName(tag).length, 0);

function readKml(document: Document): Source {
  if (count(document, 'Placemark') === 0 && count(document, 'NetworkLink') > 0) throw new ImportError('network-link');
  return { records: kml(document).features.map(toRecord) };
}

function readGpx(document: Document): Source {
  const records = gpx(document).features.map(toRecord);
  // The converter passes over a track or route without a line, and the visitor should hear of those.
  const passedOver = count(document, 'wpt', 'rte', 'trk') - records.length;
  return { records: records.concat(Array.from({ length: passedOver }, () => ({}))) };
}

function withUsualPrefixes(content: string): string {
  return content.replace(/<(kml|gpx)\b[^<>]*?(?=\/?>)/, (tag) => {
    const missing = Object.entries(USUAL_PREFIXES).filter(([prefix]) => !tag.includes(`xmlns:${prefix}`));
    return tag + missing.map(([prefix, name]) => ` xmlns:${prefix}="${name}"`).join('');
  });
}

function readDocument(content: string, parseXml: ParseXml): Source {
  const document = parsing('XML', () => parseXml(content));
  const root = document.documentElement?.localName ?? '';
  if (root === 'gpx') return parsing('GPX', () => readGpx(document));
  if (/^(kml|Document|Folder|Placemark)$/.test(root)) return parsing('KML', () => readKml(document));
  throw new ImportError(root.endsWith('Capabilities') ? 'service' : 'unknown-format');
}

/** KML or GPX. */
export async function readXml(content: string, { parseXml, pause }: XmlReader): Promise<Source> {
  if (/^<(!doctype )?html/i.test(content)) throw new ImportError('unknown-format');
  const whole = withUsualPrefixes(content);
  const parts = splitKml(whole);
  const sources: Source[] = [];
  try {
    for (const part of parts) {
      await pause?.();
      sources.push(readDocument(part, parseXml));
    }
  } catch (error) {
    if (parts.length === 1 || !(error instanceof ImportError)) throw error;
    // Only the whole file can tell whether anything is wrong with it, and on which line.
    return readDocument(whole, parseXml);
  }
  return { records: sources.flatMap(({ records }) => records) };
}
