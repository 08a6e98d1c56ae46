import type { Command } from '../../commands/command';
import type { Findings } from './findings';
import { offersFor, type Filling, type Offer } from './offers';
import { traitsOf } from './traits';

const MAX_FILLINGS = 32;

/**
 * Every way in which a request's own values can fill a command's optional parameters, the plainest first. Nothing where
 * there are too many to list.
 */
export function fillingsFor(command: Command, found: Findings): readonly Filling[] | undefined {
  let fillings: readonly Filling[] = [{}];
  for (const offer of offersFor(command, found)) {
    fillings = fillings.flatMap((filling) => take(offer, filling));
    if (fillings.length > MAX_FILLINGS) return undefined;
  }
  const carried = carriedOver(command, found);
  if (carried) fillings = [...(found.refersBack ? [] : fillings), ...fillings.map((own) => ({ ...carried, ...own }))];
  return traitsOf(command).needsFilter ? fillings.filter((filling) => Object.keys(filling).length > 0) : fillings;
}

function take({ ways, isSure }: Offer, filling: Filling): Filling[] {
  const taken = ways.map((way) => ({ ...filling, ...way }));
  const added = taken.filter((next) => Object.keys(next).length > Object.keys(filling).length);
  // Where its parameters are filled already, as by the first of two distances, either value may be the one.
  if (added.length === 0) return [filling, ...taken];
  return isSure ? added : [filling, ...added];
}

/** The arguments of the latest call that this command takes too: "only the old ones", "now as labels". */
function carriedOver(command: Command, { earlier }: Findings): Filling | undefined {
  const args = earlier.call?.args ?? {};
  const shared = traitsOf(command).optional.filter(({ name }) => name in args);
  return shared.length > 0 ? Object.fromEntries(shared.map(({ name }) => [name, [args[name]]])) : undefined;
}
