import type { Command } from '../../commands/command';
import type { Call } from '../protocol';
import type { Shortlist } from './shortlist';
import { traitsOf } from './traits';

/** A side effect needs more than a verb: "erase my reminders" is not about the drawings. */
const MIN_SCORES = { navigate: 0.5, toggle: 0.5, sideEffect: 1.15 };

/**
 * Of the commands that a steered model calls, those that the message bears out. Hints can talk a small model into a
 * command for a request on another topic, and it likes to add a second one that nobody asked for.
 */
export function backed(calls: readonly Pick<Call, 'tool'>[], likely: Shortlist): ReadonlySet<string> {
  const { isDoubtful, stretches, open } = likely;
  if (isDoubtful) return new Set();
  const tools = calls.map(({ tool }) => tool);
  const listed = stretches.flatMap(({ candidates }) => candidates);
  const scoreOf = (tool: string): number =>
    Math.max(0, ...listed.filter(({ command }) => command.id === tool).map(({ score }) => score));
  const [main] = tools.toSorted((a, b) => scoreOf(b) - scoreOf(a));
  const leads = (tool: string): boolean => stretches.some(({ candidates: [best] }) => best?.command.id === tool);
  // Whether a layer was named is for grounding to say.
  const isSaid = (command: Command): boolean =>
    scoreOf(command.id) >= MIN_SCORES[command.effect] || traitsOf(command).isDefaultForLayer;
  return new Set(
    tools.filter((tool) => (tool === main || leads(tool)) && open.some((it) => it.id === tool && isSaid(it))),
  );
}
