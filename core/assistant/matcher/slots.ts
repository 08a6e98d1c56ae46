import type { Parameter } from '../../commands/parameters';
import { LANGUAGES } from '../../text/text';
import { typedBetween } from '../words/tokens';
import { advance, readingAt, type Filling } from './advance';
import { readLayers } from './layer-slot';
import { readNumber } from './numbers';
import { optionsOf } from './options';
import { term } from './pattern';
import type { Request } from './request';

export interface Span {
  readonly end: number;
  readonly doubt: number;
}

export interface Filled extends Span {
  readonly filling: Filling;
}

const MAX_OPEN_TOKENS = 9;
/** Where a word names both a layer and a land use, as "schools" may, it means the layer. */
const USE_DOUBT = 0.05;
const ZONING_CODE = /^(?:[A-Z]{1,4}|[a-zA-Z]{1,4}[- ]?\d{1,2}[a-zA-Z]?|[a-z]{1,2})$/;

/** Every way of reading a parameter's value from a token on. `Command.phrases` lists the manners. */
export function readSlot(request: Request, start: number, parameter: Parameter, manner?: string): Filled[] {
  switch (parameter.kind) {
    case 'layer':
      return [
        ...(manner === 'it' ? [] : readLayers(request, start, manner)),
        ...(manner === 'each' ? [] : readReferences(request, start, ['thisLayer'])),
      ];
    case 'place':
    case 'parcel':
      return readPlace(request, start, parameter.kind, manner);
    case 'number':
      return readQuantity(request, start, parameter.max, manner);
    case 'choice':
      return optionsOf(parameter).flatMap(([value, pattern]) =>
        advance(pattern, readingAt(start), request).map(({ at, doubt }) => ({
          end: at,
          doubt,
          filling: { values: [value] },
        })),
      );
    case 'words':
      return readWords(request, start, manner);
    case 'data':
      return [];
  }
}

function readPlace(request: Request, start: number, kind: 'place' | 'parcel', manner?: string): Filled[] {
  if (manner === 'address') return /^-?\d/.test(request.tokens[start]?.word ?? '') ? readAnything(request, start) : [];
  if (manner === 'proper') {
    const isProper = ({ end }: Span): boolean =>
      /^\p{Lu}\S+ \p{Lu}/u.test(typedBetween(request.text, request.tokens, start, end));
    return readAnything(request, start).filter(isProper);
  }
  // Alone, a word such as "city" or "library" is not a name, even if City Hall starts with it.
  const isCommon =
    request.vocabulary.has(request.tokens[start]?.stem ?? '') ||
    request.layers.some((layer) => layer.start === start && layer.end === start + 1);
  const named = manner === 'it' ? [] : readAnything(request, start).slice(isCommon ? 1 : 0);
  const pointing = kind === 'place' && manner !== 'it' ? ['thisParcel', 'here'] : ['thisParcel'];
  return manner === 'named' ? named : [...named, ...readReferences(request, start, pointing)];
}

function readReferences(request: Request, start: number, pointing: readonly string[]): Filled[] {
  return [...pointing, 'pronoun'].flatMap((name) => {
    const filling = { reference: name === 'pronoun' ? name : 'pointed' } as const;
    const readings = LANGUAGES.flatMap((language) => advance(term(name, language), readingAt(start), request));
    // "Which parcels" is not about the selected one.
    const isPlural = (at: number): boolean =>
      name === 'thisParcel' && /[^s]s$/.test(request.tokens[at - 1]?.word ?? '');
    return readings.flatMap(({ at, doubt }) => (isPlural(at) ? [] : [{ end: at, doubt, filling }]));
  });
}

function readQuantity({ tokens }: Request, start: number, max: number, manner?: string): Filled[] {
  const number = readNumber(tokens, start);
  if (!number) return [];
  const isShare = max === 100 && number.value < 1 && tokens[number.end]?.word !== '%';
  const value = isShare ? number.value * 100 : number.value;
  return [{ end: number.end, doubt: 0, filling: { values: [manner === 'rest' ? max - value : value] } }];
}

function readWords(request: Request, start: number, manner?: string): Filled[] {
  const { text, tokens, uses } = request;
  const spans = readAnything(request, start);
  if (manner === 'code') return spans.filter(({ end }) => ZONING_CODE.test(typedBetween(text, tokens, start, end)));
  if (manner === 'use') {
    const isUse = ({ end }: Span): boolean => uses.some((use) => use.start === start && use.end === end);
    return spans.filter(isUse).map((span) => ({ ...span, doubt: USE_DOUBT / (span.end - start) }));
  }
  // A name keeps its article, and loses its quotation marks.
  return spans.map((span) => {
    const name = text.slice(tokens[start - 1]?.end, tokens[span.end - 1]?.end).replace(/^[\s:"“«'‘]+/, '');
    return { ...span, filling: { values: [name] } };
  });
}

function readAnything({ text, tokens }: Request, start: number): Filled[] {
  let doubt = 0;
  return tokens.slice(start, start + MAX_OPEN_TOKENS).map(({ word }, index) => {
    // So that "Main and Water" is tried as one place before it is tried as two.
    if (word !== 'and' && word !== '&') doubt++;
    const end = start + index + 1;
    return { end, doubt, filling: { values: [typedBetween(text, tokens, start, end)] } };
  });
}
