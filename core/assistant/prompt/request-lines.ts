// What goes before and after a request. Every token of it delays the answer.
import type { Catalogue } from '../../atlas/catalogue';
import { addedLayers } from '../grounding/chips';
import type { Chips } from '../protocol';
import type { Candidate, Part, Shortlist } from '../shortlist/shortlist';
import { traitsOf } from '../shortlist/traits';

const MAX_HINTS = 3;
/** A hint must score this much, and be this near to the best. */
const HINTED = { score: 0.5, margin: 0.4 };

export function dress(text: string, chips: Chips, catalogue: Catalogue, likely?: Shortlist): string {
  return [contextLine(chips, catalogue), text, likely && hintLine(likely)].filter(Boolean).join('\n');
}

/** It leaves out the view, which no command takes, and the layers that the map opens with. */
function contextLine(chips: Chips, catalogue: Catalogue): string {
  const { parcel, place, module, set_size: size } = chips;
  const layers = addedLayers(chips, catalogue);
  const facts = [
    parcel && `parcel ${parcel} is selected`,
    place && `last place: ${JSON.stringify(place)}`,
    layers.length > 0 && `layers on: ${layers.join(', ')}`,
    module && `${module} is open`,
    size && `${size} in the parcel set`,
  ].filter(Boolean);
  return facts.length > 0 ? `[Context: ${facts.join('; ')}]` : '';
}

/** A small model loses its way in the full list of commands. */
function hintLine({ found, parts }: Shortlist): string {
  const each = parts.map((part) => hinted(part).slice(0, parts.length > 1 ? 1 : MAX_HINTS));
  const nameOf = ({ command, option }: Candidate): string => (option ? `${command.id} ${option}` : command.id);
  const wanted = each.map((candidates) => candidates.map(nameOf).join(' or ')).join(' and ');
  const takesLayer = each.flat().some(({ command }) => traitsOf(command).layer);
  const layers = takesLayer ? [...found.layers, ...found.related].join(', ') : '';
  return wanted && `[Maybe: ${wanted}${layers && `; ${layers}`}]`;
}

function hinted({ candidates }: Part): Candidate[] {
  const floor = Math.max(HINTED.score, (candidates[0]?.score ?? 0) - HINTED.margin);
  return candidates.filter(({ score }) => score >= floor);
}
