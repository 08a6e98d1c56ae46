import { ReplyReader } from '#core/assistant/prompt/reply-reader';
import type { Tokens } from '../ledger/money';
import { CallAssembler, parseMarkupCall, type Fragment, type Proposal } from './calls';
import { MarkupFilter, type Piece } from './markup';

/** Prose averages about four characters a token, so only a server that ignores its limit gets past six. */
const MOST_CHARACTERS_PER_TOKEN = 6;
const FEWEST_CHARACTERS_PER_TOKEN = 2;
/** What a server may go on to make before it notices that nobody is listening. */
const TOKENS_IN_FLIGHT = 16;

export interface Answer {
  readonly text: string;
  readonly proposals: readonly Proposal[];
  /** Whether the model says that these calls complete the request. */
  readonly final: boolean;
  readonly malformed: boolean;
  /** Whether its calls came in the prompt's JSON, rather than as tool calls. */
  readonly isShaped?: boolean;
}

/** One answer of a model as it arrives, in the same terms for every provider. It counts the output and cuts it off. */
export class Reply {
  finish?: 'complete' | 'length' | 'declined';
  /** Whether the server has said that nothing more will come. */
  ended = false;
  /** Whether the server went past the limit on output. */
  overran = false;
  /** Whether the server kept its stream open after the end. */
  lingered = false;
  usage: Partial<Tokens> = {};
  /** Whether a `</think>` came that nothing had opened. */
  beganInThought = false;

  readonly #maxTokens: number;
  readonly #markup = new MarkupFilter();
  readonly #calls = new CallAssembler();
  readonly #markupCalls: Proposal[] = [];
  #reader = new ReplyReader();
  #text = '';
  #taken = 0;
  #takenWasThought = false;
  #mayBeThought: boolean;
  #pieces = 0;
  #characters = 0;

  /** Where the model is expected to begin in thought, its text is held back until that ends, or the answer does. */
  constructor(maxTokens: number, expected: { readonly beginsInThought: boolean } = { beginsInThought: false }) {
    this.#maxTokens = maxTokens;
    this.#mayBeThought = expected.beginsInThought;
  }

  /** Whether the model has made anything: words, thoughts or part of a call. */
  get hasBegun(): boolean {
    return this.#pieces > 0;
  }

  get hasSpoken(): boolean {
    return this.#taken > 0;
  }

  /** Once its stream has closed: whether that came without any proper end. */
  get brokeOff(): boolean {
    return !this.finish && !this.ended && !this.overran;
  }

  get isWhole(): boolean {
    return !this.overran && this.finish !== 'length';
  }

  /** The most that the server can have made, for when it does not say. */
  get outputTokensAtMost(): number {
    const seen = Math.max(this.#pieces, Math.ceil(this.#characters / FEWEST_CHARACTERS_PER_TOKEN));
    return Math.min(this.#maxTokens, seen + TOKENS_IN_FLIGHT);
  }

  addText(delta: string): void {
    if (delta === '') return;
    for (const piece of this.#markup.push(this.#count(delta))) this.#read(piece);
  }

  /** Reasoning is paid for, and never shown or kept. */
  addThought(delta: string): void {
    this.#count(delta);
  }

  addCall(fragment: Fragment): void {
    this.#count(fragment.arguments || ' ');
    if (!this.overran) this.#calls.add(fragment);
  }

  /** Takes a call that is announced whole, unless its arguments came in fragments already. */
  completeCall(call: Fragment): void {
    if (!this.#calls.hasArguments(call)) this.addCall(call);
  }

  /** Whether the text that was taken has, since the last time, turned out to be thought. */
  takeWithdrawal(): boolean {
    const withdrawn = this.#takenWasThought;
    this.#takenWasThought = false;
    return withdrawn;
  }

  /** The text for the visitor that has come since the last time. */
  takeText(): string {
    if (this.#mayBeThought) return '';
    // Half of a character that JSON split between two deltas waits for the other.
    const end = this.#text.length - (/[\uD800-\uDBFF]/.test(this.#text.slice(-1)) ? 1 : 0);
    const fresh = this.#text.slice(this.#taken, end);
    this.#taken = end;
    return fresh;
  }

  close(): Answer {
    for (const piece of this.#markup.end()) this.#read(piece);
    // Cut off before its thoughts had ended.
    if (this.#mayBeThought && !this.isWhole) this.#read({ kind: 'was-thought' });
    this.#mayBeThought = false;
    const { text, calls, final, malformed } = this.#reader.end();
    this.#append(text);
    return {
      text: this.#text.trimEnd(),
      proposals: [...calls, ...this.#markupCalls, ...this.#calls.finish()],
      final,
      malformed,
      isShaped: calls.length > 0,
    };
  }

  #read(piece: Piece): void {
    if (piece.kind === 'text') this.#append(this.#reader.push(piece.text));
    else if (piece.kind === 'call') this.#markupCalls.push(parseMarkupCall(piece.text));
    else {
      this.beganInThought = true;
      this.#mayBeThought = false;
      this.#reader = new ReplyReader();
      this.#markupCalls.length = 0;
      this.#takenWasThought ||= this.#taken > 0;
      this.#text = '';
      this.#taken = 0;
    }
  }

  #append(text: string): void {
    this.#text += this.#text === '' ? text.trimStart() : text;
  }

  /** Returns the part of a delta that is within the limit. Each delta is at least one token. */
  #count(delta: string): string {
    if (delta === '' || this.overran) return '';
    const allowance =
      this.#maxTokens * (this.#pieces < this.#maxTokens ? MOST_CHARACTERS_PER_TOKEN : FEWEST_CHARACTERS_PER_TOKEN);
    const kept = delta.slice(0, Math.max(0, allowance - this.#characters));
    this.overran = kept.length < delta.length;
    this.#pieces += 1;
    this.#characters += kept.length;
    return kept;
  }
}
