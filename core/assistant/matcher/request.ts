import type { Catalogue } from '../../atlas/catalogue';
import type { Chips } from '../protocol';
import type { Mention } from '../words/names';
import type { Vocabulary } from '../words/spelling';
import { tokenize, type Token } from '../words/tokens';
import { layerNames, townStems, useNames } from '../words/town-names';
import type { Input } from './advance';
import { phraseBookOf, type PhraseBook } from './phrase-book';
import type { Speakable } from './phrases';

/** A message, ready to be read. */
export interface Request extends Input {
  readonly text: string;
  readonly tokens: readonly Token[];
  readonly catalogue: Catalogue;
  readonly chips: Chips;
  readonly layers: readonly Mention[];
  readonly uses: readonly Mention[];
  /** The words of the commands' phrases. */
  readonly vocabulary: Vocabulary;
  readonly book: PhraseBook;
}

/** A turn's chips are its own object, so the matcher and the prompt share one reading, which goes when the turn does. */
const latest = new WeakMap<Chips, Request>();

export function readRequest(text: string, commands: readonly Speakable[], catalogue: Catalogue, chips: Chips): Request {
  const book = phraseBookOf(commands);
  const known = latest.get(chips);
  if (known?.text === text && known.book === book && known.catalogue === catalogue) return known;
  const tokens = tokenize(text);
  const { vocabulary } = book;
  const town = townStems(catalogue);
  const stems = tokens.map(({ stem }) => (town.includes(stem) ? [stem, 'town'] : vocabulary.read(stem)));
  const layers = layerNames(catalogue).find(tokens);
  const uses = useNames(catalogue).find(tokens);
  const request = { text, tokens, stems, catalogue, chips, layers, uses, vocabulary, book };
  latest.set(chips, request);
  return request;
}
