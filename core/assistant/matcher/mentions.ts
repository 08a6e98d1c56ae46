import { findLayer } from '../../atlas/catalogue';
import { stemsOf } from '../words/tokens';
import type { Request } from './request';
import type { Span } from './slots';

const MAX_REMARK_TOKENS = 12;
/** Twice that of a name, so that a place is read as one where it can be. */
const REMARK_WORD_DOUBT = 2;
/** These may limit or take back the request. */
const TELLING = new Set(
  stemsOf('not don dont never if unless only except without kidding joking want need like and then'),
);
const LOCATIVES = new Set(stemsOf('at near around on in by from within'));

/** Words that fill no parameter: a layer that the parcel card reports on, or a remark that changes nothing. */
export function readMention(request: Request, start: number, manner?: string): Span[] {
  return manner === 'layer' ? readAppliedLayer(request, start) : readRemark(request, start);
}

function readAppliedLayer({ layers, catalogue }: Request, start: number): Span[] {
  const applies = (id: string): boolean => {
    const content = findLayer(catalogue, id)?.content;
    return content?.type === 'vector' && content.applies;
  };
  return layers
    .filter((layer) => layer.start === start && layer.best.some(applies))
    .map(({ end }) => ({ end, doubt: 0 }));
}

/** It stops before anything that could be a place, a number or a layer. */
function readRemark({ layers, tokens, text, vocabulary }: Request, start: number): Span[] {
  const spans: Span[] = [];
  for (const [offset, { word, stem, afterPause, start: index }] of tokens
    .slice(start, start + MAX_REMARK_TOKENS)
    .entries()) {
    const at = start + offset;
    const isName = word !== 'i' && /^[\p{Lu}\d]/u.test(text.slice(index));
    const leadsToName = LOCATIVES.has(stem) && !vocabulary.has(tokens[at + 1]?.stem ?? stem);
    if (afterPause || isName || leadsToName || TELLING.has(stem) || layers.some((layer) => layer.start === at)) break;
    spans.push({ end: at + 1, doubt: REMARK_WORD_DOUBT * (offset + 1) });
  }
  return spans;
}
