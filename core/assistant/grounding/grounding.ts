import { findLayer, type Catalogue } from '../../atlas/catalogue';
import type { Command } from '../../commands/command';
import { listParameters } from '../../commands/parameters';
import type { Call, HistoryEntry } from '../protocol';
import { tokenize } from '../words/tokens';
import { layerNames } from '../words/town-names';
import { visibleLayers } from './chips';
import { quotesPlace } from './quotes-place';

export type Grounding =
  | { readonly kind: 'grounded' }
  /** Its layer exists, but nobody named it: offer the call as a suggestion. */
  | { readonly kind: 'inferred' }
  | { readonly kind: 'invented'; readonly parameter: string };

/** Whether each parcel, place and layer in a proposed call comes from the person's text, a chip or an earlier result. */
export function ground(
  command: Command,
  args: Call['args'],
  history: readonly HistoryEntry[],
  catalogue: Catalogue,
): Grounding {
  // What grounds a call is nearly always the last thing said.
  const latestFirst = history.toReversed();
  let inferred = false;
  for (const { name, kind } of listParameters(command.parameters)) {
    const value = args[name];
    if (typeof value !== 'string') continue;
    if (kind === 'layer') {
      if (!findLayer(catalogue, value)) return { kind: 'invented', parameter: name };
      inferred ||= !latestFirst.some((entry) => namesLayer(entry, value, catalogue));
    } else if (kind === 'place' || kind === 'parcel') {
      const isQuoted = latestFirst
        .flatMap(placeSources)
        .some((source) => source !== '' && quotesPlace(source, value, catalogue.name));
      if (!isQuoted) return { kind: 'invented', parameter: name };
    }
  }
  return { kind: inferred ? 'inferred' : 'grounded' };
}

/** A model's own words ground nothing, and neither does an error, which may repeat them. */
function resultText(entry: HistoryEntry): string {
  return entry.role === 'tool' && !entry.text.startsWith('Error') ? entry.text : '';
}

function placeSources(entry: HistoryEntry): string[] {
  return entry.role === 'user' ? [entry.text, entry.chips.parcel ?? '', entry.chips.place ?? ''] : [resultText(entry)];
}

function namesLayer(entry: HistoryEntry, id: string, catalogue: Catalogue): boolean {
  if (entry.role === 'user' && visibleLayers(entry.chips).includes(id)) return true;
  const tokens = tokenize(entry.role === 'user' ? entry.text : resultText(entry));
  return layerNames(catalogue)
    .find(tokens)
    .some(({ all }) => all.includes(id));
}
