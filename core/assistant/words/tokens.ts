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
  /(\b[ld]['’](?=\p{L})|(?<=\p{L})['’]s\b)|\d[\d.]*[a-z]?(?:-\d+[a-z]?)+\b|(?:(?<![^\s,])[-.])?\d+(?:[.,/]\d+|\s000\b)*|\p{L}[\p{L}\p{M}\p{N}]*|[%&½¼]/giu;

const ARTICLES = new Set('the teh a an le la les un une de du des au aux el los las una unos unas del al'.split(' '));

export function stemOf(word: string): string {
  if (!/[esxy]$/.test(word)) return word;
  return word
    .replace(/[sx]$(?<=\p{L}{4})/u, '')
    .replace(/e$(?<=\p{L}{5})/u, '')
    .replace(/y$(?<=\p{L}{4})/u, 'i');
}

/** The words that carry meaning, in any of the three languages: articles are left out. */
export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  for (const { 0: piece, 1: elision, index: start } of text.matchAll(PIECE)) {
    // Folding is slow, and most words have no accent to lose.
    const word = /[^ -~]/.test(piece) && /^\p{L}/u.test(piece) ? fold(piece) : piece.toLowerCase();
    const previous = tokens.at(-1);
    // A capital A among lower case is a name, as in "zone A".
    const isName = piece === 'A' && previous !== undefined && text !== text.toUpperCase();
    if (elision !== undefined || (ARTICLES.has(word) && !isName)) continue;
    const gap = text.slice(previous?.end ?? start, start);
    const afterPause = gap !== ' ' && /[,.;!?\n—]|\s-\s/.test(gap);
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
