import { fold } from '../../text/fold';

export interface Token {
  /** Lower case, without accents. A number keeps its punctuation. */
  readonly word: string;
  /** The same for singular and plural. */
  readonly stem: string;
  readonly start: number;
  readonly end: number;
  /** Whether punctuation that can end a clause comes before it. */
  readonly afterPause: boolean;
}

// In order: an elision (l'école, what's), an id (118-33, 252A-141), a number, a word, and signs that are read aloud.
const PIECE =
  /(?<elision>\b[ld]['’](?=\p{L})|(?<=\p{L})['’]s\b)|\d[\d.]*[a-z]?(?:-\d+[a-z]?)+\b|(?:(?<![^\s,])[-.])?\d+(?:[.,/]\d+|\s000\b)*|\p{L}[\p{L}\p{M}\p{N}]*|[%&½¼]/giu;

const ARTICLES = new Set('the teh a an le la les un une de du des au aux el los las una unos unas del al'.split(' '));

export function stemOf(word: string): string {
  return word
    .replace(/(?<=\p{L}{3})[sx]$/u, '')
    .replace(/(?<=\p{L}{4})e$/u, '')
    .replace(/(?<=\p{L}{3})y$/u, 'i');
}

/** The words that carry meaning, in any of the three languages: articles are left out. */
export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  for (const { 0: piece, index: start, groups } of text.matchAll(PIECE)) {
    const word = /^\p{L}/u.test(piece) ? fold(piece) : piece.toLowerCase();
    const previous = tokens.at(-1);
    // A capital A among lower case is a name, as in "zone A".
    const isName = piece === 'A' && previous !== undefined && text !== text.toUpperCase();
    if (groups?.elision || (ARTICLES.has(word) && !isName)) continue;
    const afterPause = /[,.;!?\n—]|\s-\s/.test(text.slice(previous?.end ?? start, start));
    tokens.push({ word, stem: stemOf(word), start, end: start + piece.length, afterPause });
  }
  return tokens;
}

export function stemsOf(text: string): string[] {
  return tokenize(text).map(({ stem }) => stem);
}

/** What was typed from one token up to, and not including, another. */
export function typedBetween(text: string, tokens: readonly Token[], from: number, to: number): string {
  return text.slice(tokens[from]?.start, tokens[to - 1]?.end);
}
