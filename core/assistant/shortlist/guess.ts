import type { Atlas } from '../../atlas/atlas';
import type { Command } from '../../commands/command';
import type { Parameter } from '../../commands/parameters';
import { validate } from '../../commands/validate';
import { parametersOf } from '../matcher/phrases';
import { isPlace } from '../matcher/places';
import type { Call } from '../protocol';
import { fillingsFor } from './fillings';
import { shortlist, type Candidate, type Message, type Part } from './shortlist';
import type { Findings } from './findings';
import { traitsOf } from './traits';

/** Below this score, a guess is more often wrong than right. */
const WORTH_OFFERING = 0.9;
const NEGATION = /\b(?:not|never|dont|pas|jamais|nunca|ya no)\b|n['’]t\b/i;

/** The calls that a message most likely asks for. They are to be offered to the person, never run. */
export async function guessCalls(message: Message, commands: readonly Command[], atlas: Atlas): Promise<Call[]> {
  const { catalogue } = atlas;
  const likely = NEGATION.test(message.text) ? undefined : shortlist(message, commands, catalogue);
  if (!likely || likely.isDoubtful) return [];
  const guesses = likely.parts.flatMap(bestCalls).filter(({ command, args }) => validate(command, args, catalogue).ok);
  const places = guesses.flatMap(({ command, args }) => traitsOf(command).places.map(({ name }) => args[name]));
  const exist = await Promise.all(
    places.filter((words) => typeof words === 'string').map((words) => isPlace(words, 'place', atlas)),
  );
  return exist.includes(false) ? [] : guesses.map(({ command, args }) => ({ tool: command.id, args }));
}

function bestCalls({ found, candidates: [best] }: Part): { command: Command; args: Call['args'] }[] {
  if (!best || best.score < WORTH_OFFERING) return [];
  const { command } = best;
  const [filling, rival] = fillingsFor(command, found) ?? [];
  // "2 acres" may be the least or the most, and a filter that is left out would be a different question.
  if (!filling || (rival && found.numbers.length > 0 && traitsOf(command).needsFilter)) return [];
  const given = Object.fromEntries(Object.entries(filling).map(([name, [value]]) => [name, value]));
  let variants: Call['args'][] = [given];
  for (const parameter of parametersOf(command).values()) {
    if (!parameter.required || parameter.name in filling) continue;
    const values = likelyValues(parameter, best, found);
    variants = variants.flatMap((args) => values.map((value) => ({ ...args, [parameter.name]: value })));
  }
  return variants.map((args) => ({ command, args }));
}

/** Several make one call each. */
function likelyValues(parameter: Parameter, { command, option }: Candidate, found: Findings): readonly unknown[] {
  const { layers, related, shown, named } = found;
  const { places, manners } = traitsOf(command);
  switch (parameter.kind) {
    case 'choice':
      return option ? [option] : [];
    case 'layer':
      if (layers.length > 0) return layers;
      return manners.has(`${parameter.name}:shown`) ? shown.slice(-1) : related.slice(0, 1);
    case 'place':
      return named
        .slice(places.indexOf(parameter))
        .slice(0, 1)
        .map(({ words }) => words);
    default:
      return [];
  }
}
