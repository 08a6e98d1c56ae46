// What the turn before leaves for a follow-up to refer to.
import type { Catalogue } from '../../atlas/catalogue';
import type { Command } from '../../commands/command';
import { addedLayers } from '../grounding/chips';
import type { Call, Chips, HistoryEntry } from '../protocol';
import type { Focus } from './calls';
import { asFillings, placesIn, type Clause } from './clauses';

export function focusOf(
  chips: Chips,
  lastTurn: readonly HistoryEntry[],
  last: Clause | undefined,
  catalogue: Catalogue,
): Focus {
  const { parcel } = chips;
  const parcelBefore = lastTurn.find((entry) => entry.role === 'user')?.chips.parcel;
  const named = new Set(callsIn(lastTurn).flatMap(({ args: { layer } }) => (typeof layer === 'string' ? [layer] : [])));
  const added = addedLayers(chips, catalogue);
  const place = last && placesIn(last).at(-1)?.words;
  const selectedIt =
    parcel !== undefined && lastTurn.some(({ role, text }) => role === 'tool' && text.includes(parcel));
  return {
    isLost: lastTurn.length > 0 && !last,
    layers: named.size > 0 ? [...named] : added.length === 1 ? added : [],
    parcel,
    parcelWords: selectedIt ? place : undefined,
    recent: !selectedIt && parcel === parcelBefore ? place : undefined,
    place: place ?? chips.place,
  };
}

export function callsIn(entries: readonly HistoryEntry[]): (Call & { readonly id: string })[] {
  return entries.flatMap((entry) => (entry.role === 'assistant' ? entry.calls : []));
}

export function asClause(call: Call | undefined, commands: readonly Command[]): Clause | undefined {
  const command = commands.find(({ id }) => id === call?.tool);
  return call && command && { command, filled: asFillings(call.args) };
}

/** Those that were only suggested, or that the person declined. */
export function unrunCalls(turn: readonly HistoryEntry[]): Call[] {
  const isUnrun = (id: string): boolean =>
    turn.some(
      (entry) => entry.role === 'tool' && entry.callId === id && /^(Not run|The person declined)/.test(entry.text),
    );
  return callsIn(turn).flatMap(({ id, tool, args }) => (isUnrun(id) ? [{ tool, args }] : []));
}
