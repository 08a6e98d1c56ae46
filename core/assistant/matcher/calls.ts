import type { Parameter } from '../../commands/parameters';
import type { Call } from '../protocol';
import type { Filling } from './advance';
import { ASIDE } from './aside';
import type { Clause } from './clauses';
import { isPlaceKind, parametersOf, type Value } from './phrases';

/** What "it", "there" and "this parcel" would mean. */
export interface Focus {
  /** The last turn led to no command, so nothing is known of what it spoke of. */
  readonly isLost: boolean;
  readonly layers: readonly string[];
  readonly parcel?: string;
  /** What the person called it, where the last turn selected it. */
  readonly parcelWords?: string;
  /** A place that the last turn named without selecting it, if nothing has been selected since. */
  readonly recent?: string;
  readonly place?: string;
  /** A place that an earlier clause of this request named. It outranks the selection, which it may not have changed. */
  readonly named?: string;
}

/** The calls that the clauses stand for, or nothing where a reference has no antecedent. */
export function toCalls(clauses: readonly Clause[], start: Focus): Call[] | undefined {
  const calls: Call[] = [];
  let focus = start;
  for (const [index, { command, filled }] of clauses.entries()) {
    // In "the nearest park and library to the station", the place is said once for both.
    const shared = clauses.slice(index + 1).find((later) => later.command === command)?.filled;
    const before = focus;
    let variants: Record<string, Value>[] = [{}];
    for (const parameter of parametersOf(command).values()) {
      const { name, kind } = parameter;
      const values = settle(parameter, filled[name] ?? (kind === 'place' ? shared?.[name] : undefined), before);
      if (!values) return undefined;
      if (values.length === 0) continue;
      variants = variants.flatMap((args) => values.map((value) => ({ ...args, [name]: value })));
      if (kind === 'layer') focus = { ...focus, isLost: false, layers: values.map(String) };
      if (isPlaceKind(parameter)) focus = { ...focus, isLost: false, named: String(values[0]) };
    }
    if (command !== ASIDE) calls.push(...variants.map((args) => ({ tool: command.id, args })));
  }
  // "Too close, zoom out" asks for one thing twice.
  return [...new Map(calls.map((call) => [JSON.stringify(call), call])).values()];
}

/** No values leaves the parameter out, which for a place means the selected parcel. */
function settle(parameter: Parameter, filling: Filling | undefined, focus: Focus): readonly Value[] | undefined {
  const { kind, required } = parameter;
  if (filling && 'values' in filling) return filling.values;
  if (filling?.reference === 'pronoun' && focus.isLost) return undefined;
  if (kind === 'layer' && (filling ?? required)) return focus.layers.length > 0 ? focus.layers : undefined;
  if (!isPlaceKind(parameter)) return [];
  if (focus.named !== undefined) return [focus.named];
  if (!filling && !required && kind === 'place') return [];
  if (filling?.reference === 'pronoun' && focus.recent !== undefined) return [focus.recent];
  if (focus.parcel !== undefined) return required ? [focus.parcelWords ?? focus.parcel] : [];
  if (focus.place !== undefined) return [focus.place];
  // With nothing selected, only "near here" still has a meaning: the map's centre.
  return !required && kind === 'place' && filling?.reference === 'pointed' ? [] : undefined;
}
