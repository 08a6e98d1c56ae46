import type { Atlas } from '../../atlas/atlas';
import type { Catalogue } from '../../atlas/catalogue';
import { DataError } from '../../atlas/load';
import type { Command } from '../../commands/command';
import { validate } from '../../commands/validate';
import type { Call, Chips, HistoryEntry } from '../protocol';
import { toCalls } from './calls';
import { isAssent, parseRequest, placesIn } from './clauses';
import { asClause, callsIn, focusOf, unrunCalls } from './last-turn';
import { narrowAll } from './narrow';
import { isPlace } from './places';
import { readRequest, type Request } from './request';

export interface MatchOptions {
  readonly commands: readonly Command[];
  readonly catalogue: Catalogue;
  readonly chips: Chips;
  readonly atlas: Pick<Atlas, 'resolvePlace' | 'nearest'>;
  /** The conversation so far, for "hide it" and "what about 500 feet?" */
  readonly history?: readonly HistoryEntry[];
}

/** A longer message is not a phrase. */
const MAX_CHARACTERS = 240;

/**
 * The calls that a message asks for, valid and in order, or none unless that is sure.
 *
 * @example
 * await matchPhrases('hide the wetlands and zoom out', options);
 * // [{ tool: 'hide_layer', args: { layer: 'wetlands' } }, { tool: 'zoom', args: { direction: 'out' } }]
 */
export async function matchPhrases(text: string, options: MatchOptions): Promise<readonly Call[]> {
  if (text.length > MAX_CHARACTERS) return [];
  const { commands, catalogue, chips, atlas } = options;
  const request = readRequest(text, commands, catalogue, chips);
  try {
    return await narrowAll(await readCalls(request, options), request, commands, atlas);
  } catch (error) {
    // A shard that would not load: the matcher is then not sure.
    if (error instanceof DataError) return [];
    throw error;
  }
}

async function readCalls(
  request: Request,
  { commands, catalogue, chips, atlas, history = [] }: MatchOptions,
): Promise<readonly Call[]> {
  const lastTurn = history.slice(history.findLastIndex(({ role }) => role === 'user'));
  const isValid = ({ tool, args }: Call): boolean =>
    commands.some((command) => command.id === tool && validate(command, args, catalogue).ok);
  const unrun = unrunCalls(lastTurn);
  if (unrun.length > 0 && isAssent(request)) return unrun.filter(isValid);

  const last = asClause(callsIn(lastTurn).at(-1), commands);
  const focus = focusOf(chips, lastTurn, last, catalogue);
  let sure: { readonly calls: readonly Call[]; readonly doubt: number } | undefined;
  for (const { clauses, doubt } of parseRequest(request, last)) {
    if (sure && doubt > sure.doubt) break;
    const calls = toCalls(clauses, focus);
    if (!calls?.length || !calls.every(isValid) || JSON.stringify(calls) === JSON.stringify(sure?.calls)) continue;
    if (calls.length === 1 && request.tokens.some(({ word }) => word === 'both')) continue;
    const found = await Promise.all(clauses.flatMap(placesIn).map(({ words, kind }) => isPlace(words, kind, atlas)));
    if (found.includes(false)) continue;
    // Two readings that are equally good and disagree.
    if (sure) return [];
    sure = { calls, doubt };
  }
  return sure?.calls ?? [];
}
