import { fold } from '../../text/fold';

const groups = (list: string): string[][] => list.split(/\s*,\s*/).map((group) => group.split(' '));

/** Kinds of street, each with its other spellings and translations. "St" is also how "Saint" is shortened. */
const TYPES = groups(
  `st street str rue calle saint, ave avenue av avenida avda, rd road route rte carretera ctra,
  blvd boulevard bd bld bulevar, dr drive, ln lane, ct court cour, pl place, sq square plaza, ter terrace terr,
  cir circle, pkwy parkway pky, hwy highway, tpke turnpike, pk park parc parque, gdns gardens, way, path sentier,
  aly alley allee callejon, cres crescent, trl trail, ext extension, lndg landing, ch chemin chem camino, imp impasse,
  quai, paseo, psge passage pasaje, ruelle, row, mews, ctr center centre centro`.replaceAll('\n', ''),
);

const DIRECTIONS = groups('n north nord norte, s south sud sur, e east est este, w west ouest oeste');

const OTHERS = groups(
  `mt mount mont, ft fort, ste sainte, univ university, bldg building, apts apartments,
  hq headquarters, dept department, hts heights, fbg faubourg, gen general, 1 one, 2 two, 3 three, 4 four, 5 five, 6 six, 7 seven, 8 eight, 9 nine,
  10 ten, 1st first, 2nd second, 3rd third, 4th fourth, 5th fifth, 6th sixth, 7th seventh, 8th eighth, 9th ninth,
  10th tenth, 11th eleventh, 12th twelfth`.replaceAll('\n', ''),
);

/** Words that people put for one another: "police station" for "Police Headquarters", "town hall" for "City Hall". */
const KINDRED = groups('station hq dept office, city town village borough');

/** What joins the two streets of an intersection. */
export const CONNECTORS = new Set('and at et y con'.split(' '));

const FILLERS = new Set([...CONNECTORS, ...'the of in de du des d la le les l au aux en el los las del'.split(' ')]);

const byForm = (all: string[][]): Map<string, string[]> =>
  new Map(all.flatMap((forms) => forms.map((form) => [form, forms] as const)));

const FORMS = byForm([...TYPES, ...DIRECTIONS, ...OTHERS]);
const TYPE_FORMS = new Set(TYPES.flat());
const DIRECTION_FORMS = new Set(DIRECTIONS.flat());

export const isFiller = (word: string): boolean => FILLERS.has(word);
export const isType = (word: string): boolean => TYPE_FORMS.has(word);
export const isDirection = (word: string): boolean => DIRECTION_FORMS.has(word);
export const isNumber = (word: string): boolean => /^\d+$/.test(word);

/** Whether the word is one of those that tell a name from others. */
export const isDistinctive = (word: string): boolean => !isFiller(word) && !isType(word);

/** Every way to write the word, itself included. */
export const formsOf = (word: string): readonly string[] => FORMS.get(word) ?? [word];

export const canonical = (word: string): string => FORMS.get(word)?.[0] ?? word;

export const areKindred = (a: string, b: string): boolean =>
  KINDRED.some((group) => group.includes(canonical(a)) && group.includes(canonical(b)));

/** Cuts a name or a query into plain lower-case words. */
export function wordsOf(text: string): string[] {
  const spelt = text
    .replace(/½|(?<=\d)\.5(?!\d)/g, ' 1/2')
    .replace(/\bn[º°]/gi, 'no ')
    .replace(/(?<!\S)c\//gi, 'calle ')
    .replace(/(?<!\S)r\.?(?= (?:d[eu]s? |d['’]))/gi, 'rue')
    .replace(/[&@+]|(?<!\d)\/|\/(?!\d)/g, ' and ')
    // "l'Église" is two words, and "O'Brien" and "Peter's" are one.
    .replace(/(?<!(?<!\p{L})[dl])['’`]/giu, '')
    .replace(/(?<!\p{L})(?:\p{L}\.){2,}/gu, (initials) => `${initials.replaceAll('.', '')} `);
  return fold(spelt).split(' ').filter(Boolean);
}

/** Equal for names that differ only in case, accents, abbreviations and small words. */
export function nameKey(words: readonly string[]): string {
  const telling = words.filter((word) => !isFiller(word));
  return (telling.length > 0 ? telling : words).map(canonical).join(' ');
}
