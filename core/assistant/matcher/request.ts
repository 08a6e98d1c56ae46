import type { Catalogue } from '../../atlas/catalogue';
import type { Chips } from '../protocol';
import type { Mention } from '../words/names';
import type { Vocabulary } from '../words/spelling';
import { stemsOf, tokenize, type Token } from '../words/tokens';
import { layerNames, useNames } from '../words/town-names';
import type { Input } from './advance';
import { A_LAYER, A_NUMBER, phraseBookOf } from './phrase-book';
import type { Phrase, Speakable } from './phrases';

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
  /** The phrases whose words it holds, in whatever order. */
  readonly phrases: readonly Phrase[];
}

export function readRequest(text: string, commands: readonly Speakable[], catalogue: Catalogue, chips: Chips): Request {
  const tokens = tokenize(text);
  const book = phraseBookOf(commands);
  const { vocabulary } = book;
  const town = stemsOf(catalogue.name);
  const stems = tokens.map(({ stem }) => (town.includes(stem) ? [stem, 'town'] : vocabulary.read(stem)));
  const layers = layerNames(catalogue).find(tokens);
  const uses = useNames(catalogue).find(tokens);
  const held = new Set(stems.flat());
  if (layers.length > 0) held.add(A_LAYER);
  if (/\d/.test(text)) held.add(A_NUMBER);
  return { text, tokens, stems, catalogue, chips, layers, uses, vocabulary, phrases: book.phrasesFor(held) };
}
