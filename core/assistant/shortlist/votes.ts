import type { Command } from '../../commands/command';
import { optionsOf } from '../matcher/options';
import { stemsIn } from '../matcher/pattern';
import { parametersOf, phrasesOf } from '../matcher/phrases';
import { memoize } from '../words/memoize';
import { stemsOf } from '../words/tokens';
import { pairsIn } from './pairs';
import { traitsOf } from './traits';

/** What a stem, or a pair of them, says for a command or for one option of its required choice. */
interface Vote {
  readonly command: Command;
  readonly option?: string;
  readonly weight: number;
}

export interface Tally {
  readonly total: number;
  /** The option that got the most. */
  readonly option?: string;
}

type Source = readonly [cues: readonly string[], weight: number, option?: string];

const WEIGHTS = { cue: 1, option: 1, title: 0.7, phrase: 0.3 };
/** Words of any sentence. They count only in pairs. */
const EMPTY = new Set(
  stemsOf(`i m ve d ll t s me my we our you your it its this that these those there here is are was be do does don can
    could would will have has to of for in on at by with and or so what how please want need like get give let make just
    some any up now`),
);

function sourcesOf(command: Command): Source[] {
  const choices = [...parametersOf(command).values()].filter(({ kind }) => kind === 'choice');
  const main = traitsOf(command).choice;
  return [
    ...(command.cues ?? []).map((line): Source => {
      const [words = '', option] = line.split(/ => \w+=/);
      return [stemsOf(words), WEIGHTS.cue, option];
    }),
    ...choices.flatMap((choice) =>
      optionsOf(choice).map(([option, pattern]): Source =>
        choice === main ? [stemsIn(pattern), WEIGHTS.option, option] : [stemsIn(pattern), WEIGHTS.phrase],
      ),
    ),
    [stemsOf([command.title, command.keywords ?? {}].flatMap(Object.values<string>).join(' ')), WEIGHTS.title],
    ...phrasesOf(command).map((phrase): Source => {
      const fixed = main && phrase.fixed[main.name];
      return [
        [...stemsIn(phrase.pattern), ...pairsIn(phrase)],
        WEIGHTS.phrase,
        typeof fixed === 'string' ? fixed : undefined,
      ];
    }),
  ];
}

/** A cue counts once, at its strongest. If it speaks as strongly for two options, it speaks for neither. */
const ownVotes = memoize((command: Command): ReadonlyMap<string, Vote> => {
  const votes = new Map<string, Vote>();
  for (const [cues, weight, option] of sourcesOf(command)) {
    for (const cue of cues) {
      const known = votes.get(cue);
      if (!known || known.weight < weight) votes.set(cue, { command, option, weight });
      else if (known.weight === weight && known.option !== option) votes.set(cue, { command, weight });
    }
  }
  return votes;
});

const votesByCue = memoize((commands: readonly Command[]): ReadonlyMap<string, readonly Vote[]> => {
  const byCue = new Map<string, Vote[]>();
  for (const command of commands)
    for (const [cue, vote] of ownVotes(command)) if (!EMPTY.has(cue)) byCue.set(cue, [...(byCue.get(cue) ?? []), vote]);
  return byCue;
});

/** An unknown "fading" or "printed" counts as "fade" or "print". */
function votesFor(cue: string, commands: readonly Command[]): readonly Vote[] {
  const byCue = votesByCue(commands);
  const known = byCue.get(cue);
  if (known) return known;
  const root = /(?:ing|ed)$/.test(cue) ? /^(\p{L}{3,}?)(?:ing|ed)$/u.exec(cue)?.[1] : undefined;
  return root === undefined ? [] : (byCue.get(root) ?? byCue.get(`${root}e`) ?? []);
}

export function isCue(stem: string, commands: readonly Command[]): boolean {
  return EMPTY.has(stem) || votesFor(stem, commands).length > 0;
}

/** What a request's cues say for each command. A cue that few commands share tells most. */
export function countVotes(cues: Iterable<string>, commands: readonly Command[]): ReadonlyMap<Command, Tally> {
  const tallies = new Map<Command, Map<string | undefined, number>>();
  for (const cue of cues) {
    const votes = votesFor(cue, commands);
    const shared = votes.reduce((sum, { weight }) => sum + weight, 0);
    const rarity = 1 / Math.sqrt(Math.max(1, shared));
    for (const { command, option, weight } of votes) {
      const tally = tallies.get(command) ?? new Map<string | undefined, number>();
      tallies.set(command, tally.set(option, (tally.get(option) ?? 0) + weight * rarity));
    }
  }
  const totals = new Map<Command, Tally>();
  for (const [command, tally] of tallies) {
    let best: string | undefined;
    let most = 0;
    for (const [option, own] of tally) if (option && own > most) [best, most] = [option, own];
    totals.set(command, { total: most + (tally.get(undefined) ?? 0), option: best });
  }
  return totals;
}
