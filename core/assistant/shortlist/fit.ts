import type { Command } from '../../commands/command';
import type { Findings } from './findings';
import { traitsOf, type Traits } from './traits';
import type { Tally } from './votes';

// On the scale of the votes, where a word that points to one command alone counts 1.
const PLACE = { taken: 0.8, alone: 0.3, pair: 0.4, unused: -0.5, missing: -1, noParcel: -0.7 };
const LAYER = { taken: 0.6, related: 0.25, unused: -0.3, missing: -0.3, shown: 0.4, notShown: -0.6, byDefault: 0.3 };
const VALUE_TAKEN = 0.7;
const FOLLOW_UP = { possible: 0.4, repeats: 0.3 };
const NO_OPTION = -0.3;
/** A name suits many commands, but asks only for the plainest of them unless other words say so. */
const UNSAID = { below: 0.35, cost: -0.5 };

/** How well the values in a request suit a command's parameters. */
export function fit(command: Command, { total, option }: Tally, found: Findings): number {
  const traits = traitsOf(command);
  const { numbers, uses, earlier, request } = found;
  const isFollowUp = traits.follows.has(request.chips.module ?? '') || traits.follows.has(earlier.call?.tool ?? '');
  // "And for 12 Elm St?" and "only the old ones" ask for the same again.
  const repeats =
    earlier.call?.tool === command.id && traits.optional.length > 0 && (found.refersBack || found.named.length > 0);
  const takesNumber = numbers.some(({ value }) => takes(traits, value));
  const takesUse = traits.manners.has('use:use') && uses.some(({ isSure }) => isSure);
  const needsWords =
    traits.needsFilter || (traits.layer !== undefined && traits.places.length === 0 && !traits.isDefaultForLayer);
  const isUnsaid = needsWords && total < UNSAID.below && !takesNumber && !takesUse && !repeats;
  return (
    placeFit(traits, found) +
    layerFit(traits, found) +
    VALUE_TAKEN * (Number(takesNumber) + Number(takesUse)) +
    FOLLOW_UP.possible * Number(isFollowUp) +
    FOLLOW_UP.repeats * Number(repeats) +
    UNSAID.cost * Number(isUnsaid) +
    NO_OPTION * Number(traits.choice !== undefined && option === undefined)
  );
}

function takes({ numbers }: Traits, value: number): boolean {
  return numbers.some(({ min, max }) => min <= value && value <= max);
}

function placeFit({ places: slots, placesNeeded }: Traits, found: Findings): number {
  const { places, named, layers, related, hasPlaceInMind } = found;
  let score = 0;
  if (named.length > 0) {
    const isTaken = named.some(({ kind }) => slots.some((slot) => slot.kind === 'place' || kind === 'address'));
    score += isTaken ? PLACE.taken : PLACE.unused;
    if (placesNeeded === 1 && layers.length + related.length === 0) score += PLACE.alone;
  }
  if (placesNeeded > 1 && places.length > 1) score += PLACE.pair;
  if (placesNeeded > places.length + Number(hasPlaceInMind && placesNeeded > 1)) score += PLACE.missing;
  if (slots[0]?.kind === 'parcel' && places.length === 0 && !hasPlaceInMind) score += PLACE.noParcel;
  return score;
}

function layerFit({ layer, manners, isDefaultForLayer }: Traits, { layers, related, shown }: Findings): number {
  if (!layer?.required) return layers.length > 0 && !layer && !manners.has(':layer') ? LAYER.unused : 0;
  const meant = [...layers, ...related];
  let score = layers.length > 0 ? LAYER.taken : related.length > 0 ? LAYER.related : LAYER.missing;
  if (manners.has(`${layer.name}:shown`)) {
    const isShown = meant.length > 0 ? meant.some((id) => shown.includes(id)) : shown.length > 0;
    score += isShown ? LAYER.shown : LAYER.notShown;
  }
  if (isDefaultForLayer) score += layers.some((id) => shown.includes(id)) ? -LAYER.byDefault : LAYER.byDefault;
  return score;
}
