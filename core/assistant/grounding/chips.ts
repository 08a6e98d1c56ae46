import { findLayer, type Catalogue } from '../../atlas/catalogue';
import { PANEL_TITLES } from '../../portal/panels';
import { CHIP_KEYS, type ChipKey, type Chips } from '../protocol';

const MAX_LAYERS = 12;

const IS_WELL_FORMED: Readonly<Record<ChipKey, (value: string, catalogue: Catalogue) => boolean>> = {
  module: (value) => Object.hasOwn(PANEL_TITLES, value),
  view: (value) => /^(?:-?\d{1,3}(?:\.\d{1,3})?,){3}-?\d{1,3}(?:\.\d{1,3})?$/.test(value),
  // An id may hold spaces, as cadastral ones do, but not enough of them to make a sentence.
  parcel: (value) => value.length <= 64 && /^[\p{L}\p{N}._/:#-]+(?: +[\p{L}\p{N}._/-]{1,6}){0,4}$/u.test(value),
  place: (value) => /^[\p{L}\p{M}\p{N} .,'’&@#/()°+–-]{1,120}$/u.test(value),
  layers(value, catalogue) {
    const ids = value.split(',');
    return ids.length <= MAX_LAYERS && ids.every((id) => findLayer(catalogue, id));
  },
  set_size: (value) => /^\d{1,6}$/.test(value),
};

/** The chips in a run's AG-UI `context`. Unknown and malformed ones are dropped. */
export function readChips(
  context: readonly { readonly description: string; readonly value: string }[],
  catalogue: Catalogue,
): Chips {
  const chips: Partial<Record<ChipKey, string>> = {};
  for (const key of CHIP_KEYS) {
    const value = context.find(({ description }) => description === key)?.value;
    if (value !== undefined && IS_WELL_FORMED[key](value, catalogue)) chips[key] = value;
  }
  return chips;
}

export function visibleLayers({ layers }: Chips): readonly string[] {
  return layers?.split(',') ?? [];
}

/** Those that are on, but for those that the map opens with. */
export function addedLayers(chips: Chips, catalogue: Catalogue): string[] {
  return visibleLayers(chips).filter((id) => !findLayer(catalogue, id)?.visible);
}

export function hasSelection({ parcel, place }: Chips): boolean {
  return (parcel ?? place) !== undefined;
}
