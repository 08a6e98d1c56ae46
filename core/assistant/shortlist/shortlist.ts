import type { Catalogue } from '../../atlas/catalogue';
import type { Command } from '../../commands/command';
import { readRequest } from '../matcher/request';
import type { Chips, HistoryEntry } from '../protocol';
import { isDoubtful } from './doubt';
import { find, type Findings } from './findings';
import { fit } from './fit';
import { traitsOf } from './traits';
import { countVotes } from './votes';

export interface Candidate {
  readonly command: Command;
  /** The option of its required choice that the words favor. */
  readonly option?: string;
  /** What the request's words say for it. */
  readonly votes: number;
  readonly score: number;
}

/** A stretch of a request, with the commands that it most likely wants, best first. */
export interface Part {
  readonly found: Findings;
  readonly candidates: readonly Candidate[];
}

export interface Shortlist {
  readonly found: Findings;
  /** The things that the request asks for. Where that is one, it is the whole request. */
  readonly parts: readonly Part[];
  /** The whole request, and each stretch between its joins. */
  readonly stretches: readonly Part[];
  /** The commands that cannot be ruled out. */
  readonly open: readonly Command[];
  readonly maxCalls: number;
  /** Whether it may well be about something else than the map. */
  readonly isDoubtful: boolean;
}

export interface Message {
  readonly text: string;
  readonly chips: Chips;
  readonly before: readonly HistoryEntry[];
}

const MAX_CHARACTERS = 300;
const MAX_PARTS = 5;
/** A command that scores this much less than the best is ruled out. */
const MARGIN = 0.8;
/** Scores of the best candidate: below which the words tell nothing, or little; and from which a stretch is a request. */
const SCORES = { clueless: 0.3, vague: 1.2, asks: 0.9 };

const JOIN = /\b(?:and then|and|then|also|plus|but|et|puis|y|luego)\b|[,;.](?= )/giu;
/** Such a stretch only sets the scene: "I live at 12 Elm St, which ward is that?" */
const REMARK = /^\W*(?:i|we|my|our|it|that|this|there|the|everything|j|je)\b/i;
const ADDS_A_CALL = new Set('and & then plus twice et puis y luego'.split(' '));
/** "Only the parks" hides the rest first. */
const SWAPS_LAYERS = new Set(['instead', 'only', 'just']);

export function latestMessage(history: readonly HistoryEntry[]): Message {
  const { text = '', chips = {} } = history.findLast((entry) => entry.role === 'user') ?? {};
  const start = history.findLastIndex(({ role }) => role === 'user');
  return { text, chips, before: history.slice(0, Math.max(start, 0)) };
}

/** What a message probably wants, by its words in any order. A long one is not judged. */
export function shortlist(message: Message, commands: readonly Command[], catalogue: Catalogue): Shortlist | undefined {
  const { text, chips, before } = message;
  if (text.length > MAX_CHARACTERS) return undefined;
  const read = (words: string): Part =>
    rank(find(readRequest(words, commands, catalogue, chips), before, commands), commands);

  const whole = read(text);
  const stretches = text.split(JOIN).filter((words) => /\p{L}/u.test(words) && !REMARK.test(words));
  const each = stretches.length > 1 ? stretches.slice(0, MAX_PARTS).map(read) : [];
  const asking = each.filter(({ candidates: [best] }) => best && best.votes > 0 && best.score >= SCORES.asks);
  const distinct = asking.filter((part, at) => part.candidates[0]?.command !== asking[at - 1]?.candidates[0]?.command);
  const parts = distinct.length > 1 ? distinct : [whole];

  const { found } = whole;
  const joins = found.request.tokens.filter(
    ({ word }) => ADDS_A_CALL.has(word) || (found.layers.length > 0 && !found.refersBack && SWAPS_LAYERS.has(word)),
  );
  return {
    found,
    parts,
    stretches: [whole, ...each],
    open: stillOpen(whole, each, commands),
    maxCalls: Math.max(parts.length, 1 + joins.length, found.layerMentions),
    isDoubtful: isDoubtful(found, whole.candidates[0]?.score ?? 0, commands),
  };
}

function rank(found: Findings, commands: readonly Command[]): Part {
  const votes = countVotes(found.cues, commands);
  const ranked = commands
    .map((command): Candidate => {
      const { total = 0, option } = votes.get(command) ?? {};
      return { command, option, votes: total, score: total + fit(command, { total, option }, found) };
    })
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
  return { found, candidates: ranked.filter(({ score }) => score >= (ranked[0]?.score ?? 0) - MARGIN) };
}

function stillOpen(whole: Part, stretches: readonly Part[], commands: readonly Command[]): readonly Command[] {
  const best = whole.candidates[0]?.score ?? 0;
  // Nothing can be ruled out, as in a language that the portal does not speak.
  if (best < SCORES.clueless) return commands;
  const listed = new Set([whole, ...stretches].flatMap(({ candidates }) => candidates.map(({ command }) => command)));
  // A need can imply a layer in words that point nowhere.
  const mayWantLayer = best < SCORES.vague || whole.found.layers.length + whole.found.related.length > 0;
  return commands.filter((command) => listed.has(command) || (mayWantLayer && traitsOf(command).isDefaultForLayer));
}
