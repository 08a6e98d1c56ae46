/** Short enough to read without a pause that anyone would notice. */
export const PART_LENGTH = 200_000;

/** Comments and CDATA are matched only to be passed over. One left open runs to the end, so no text is scanned twice. */
const ELEMENTS = /<!--.*?(?:-->|$)|<!\[CDATA\[.*?(?:\]\]>|$)|<(Placemark|Schema)[\s>].*?(?:<\/\1>|$)/gs;

/**
 * Cuts a large KML file into small ones that hold its placemarks in order, and a last one with all the rest. Any other
 * text stays whole. A part can be malformed where the file is not, as when a folder declares a prefix.
 */
export function splitKml(content: string): string[] {
  const root = /<kml\b[^<>]*>/.exec(content)?.[0];
  if (!root || content.length <= PART_LENGTH) return [content];
  const batches: string[] = [];
  let batch = '';
  // They give the types of the placemarks' attributes.
  let schemas = '';
  const rest = content.replace(ELEMENTS, (element: string, name?: string) => {
    if (name === 'Schema') schemas += element;
    if (name !== 'Placemark') return element;
    if (batch.length > PART_LENGTH) {
      batches.push(batch);
      batch = '';
    }
    batch += element;
    return '';
  });
  return [...[...batches, batch].map((placemarks) => `${root}${schemas}${placemarks}</kml>`), rest];
}
