import { fold } from '#core/text/fold';

/** Where one word of a file's or a column's name ends: `CDDZones`, `ownerName`, `Flood100Year`, `LAND_USE`. */
const WORD_BREAK =
  /[^\p{L}\p{M}\d']+|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})|(?<=\p{L})(?=\d)|(?<=\d)(?=\p{L}{2})/u;

/** GIS offices file a layer under its department, as in `INFRA_Hydrants`. */
const DEPARTMENT = /^\p{Lu}+_(?=.*\p{Ll})/u;

const split = (name: string): string[] => name.normalize().split(WORD_BREAK).filter(Boolean);

/** For matching: `OwnerName` and `OWNER_NAME` both become "owner name". */
export const wordsOf = (name: string): string => fold(split(name).join(' '));

export const toId = (name: string): string =>
  wordsOf(name)
    .replace(/[^a-z0-9]+/g, '-')
    .replace(/^-|-$/g, '');

/** For people: sentence case, with its accents. Capitals among other letters are an acronym, and stay. */
export function labelOf(name: string): string {
  const keepsCapitals = /\p{Ll}/u.test(name);
  return split(name)
    .map((word) => (keepsCapitals && /^\p{Lu}{2,}$/u.test(word) ? word : word.toLowerCase()))
    .join(' ')
    .replace(/^./u, (letter) => letter.toUpperCase());
}

/** What visitors would call the layer in a file of this name. */
export const titleOf = (name: string): string => labelOf(name.replace(DEPARTMENT, ''));
