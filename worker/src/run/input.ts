import { LRUCache } from 'lru-cache';
import * as v from 'valibot';
import { MAX_MESSAGE_CHARACTERS, MAX_RESULT_CHARACTERS } from '#core/assistant/protocol';
import type { Command } from '#core/commands/command';
import { commands } from '#core/commands/commands';
import { badRequest } from '../refused';
import { failureCode, type Conversation, type Door } from './conversation';

/** The stock client sends its whole transcript again with every run, beside the token. */
export const MAX_BODY_KILOBYTES = 512;
const MAX_RAW_RESULT_CHARACTERS = 16_000;
const MAX_REASON_CHARACTERS = 200;
const MAX_CODE_CHARACTERS = 40;
/** The client's other keys are sent back to it, and writing JSON recurses. */
const MAX_STATE_DEPTH = 64;
/** After Stop, a client may hold messages that were never answered. */
const MAX_NEW_MESSAGES = 3;

const shortText = (max: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(max));
const list = <Item extends v.GenericSchema>(item: Item, max: number): v.GenericSchema<unknown, v.InferOutput<Item>[]> =>
  v.nullish(v.pipe(v.array(item), v.maxLength(max)), []);
const cardCount = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(100));

const MessageSchema = v.object({
  id: shortText(200),
  role: v.string(),
  content: v.optional(v.unknown()),
  toolCallId: v.nullish(v.string()),
  error: v.nullish(v.string()),
});
const TextPartSchema = v.object({ type: v.literal('text'), text: v.string() });
const AnswerSchema = v.object({
  approved: v.boolean(),
  reason: v.fallback(
    v.pipe(
      v.string(),
      v.transform((reason) => oneLine(reason, MAX_REASON_CHARACTERS)),
    ),
    '',
  ),
});

/** AG-UI's `RunAgentInput`, as far as the gateway reads it. Other fields are ignored, as the specification asks. */
export const RunInputSchema = v.object({
  threadId: shortText(200),
  runId: shortText(200),
  messages: v.array(MessageSchema),
  state: v.pipe(
    v.fallback(v.record(v.string(), v.unknown()), {}),
    v.check((state) => nestsWithin(state, MAX_STATE_DEPTH)),
  ),
  tools: list(v.object({ name: v.string() }), 200),
  context: list(v.object({ description: shortText(200), value: shortText(2000) }), 32),
  resume: list(
    v.object({
      interruptId: shortText(200),
      status: v.picklist(['resolved', 'cancelled']),
      payload: v.fallback(v.optional(AnswerSchema), undefined),
    }),
    16,
  ),
  forwardedProps: v.fallback(
    v.optional(v.object({ cards: v.object({ shown: cardCount, clicked: cardCount }) })),
    undefined,
  ),
});

export type RunInput = v.InferOutput<typeof RunInputSchema>;
type Message = v.InferOutput<typeof MessageSchema>;

/** All that is taken from `messages`. History comes from the token alone. */
export interface News {
  readonly messages: readonly { readonly id: string; readonly text: string }[];
  /** By call id, for pending calls only. */
  readonly results: ReadonlyMap<string, string>;
}

export function readNews({ messages }: RunInput, { lastMessage, history, pending }: Conversation): News {
  // By its beginning, since the token may have abridged it.
  const lastText = history.findLast(({ role }) => role === 'user')?.text ?? '';
  const taken = messages.findLastIndex(
    (message) => message.role === 'user' && message.id === lastMessage && textOf(message).startsWith(lastText),
  );
  // Where the transcript does not hold the last message that was taken, only those at its very end are new.
  const start = taken >= 0 ? taken : messages.findLastIndex(({ role }) => role !== 'user');
  const said = messages
    .slice(start + 1)
    .filter(({ role }) => role === 'user')
    .slice(-MAX_NEW_MESSAGES)
    .map((message) => ({ id: message.id, text: textOf(message) }));

  const latest = said.at(-1)?.text;
  if (latest === '') throw badRequest('malformed', 'The message has no text.');
  if (latest && latest.length > MAX_MESSAGE_CHARACTERS) {
    throw badRequest('too-large', `The message is longer than ${MAX_MESSAGE_CHARACTERS} characters.`);
  }

  // What was refused earlier stays in the client's transcript, and must not block a message that follows it.
  const results = new Map<string, string>();
  for (const { id } of pending) {
    const result = messages.findLast(({ role, toolCallId }) => role === 'tool' && toolCallId === id);
    if (!result) continue;
    const text = readResult(result);
    if (text.length > MAX_RAW_RESULT_CHARACTERS && !latest)
      throw badRequest('too-large', `A tool result is longer than ${MAX_RAW_RESULT_CHARACTERS} characters.`);
    results.set(id, oneLine(text, MAX_RESULT_CHARACTERS) || 'Done.');
  }
  return { results, messages: said.filter(({ text }) => text !== '' && text.length <= MAX_MESSAGE_CHARACTERS) };
}

/** The phrase book and the prefix are kept for each list, so the same names should give the same list. */
const narrowedLists = new LRUCache<string, readonly Command[], readonly Command[]>({
  max: 8,
  memoMethod: (_ids, _stale, { context }) => context,
});

/** The door's allowlist, narrowed to the names that the client gives. Its own definitions are never used. */
export function offeredCommands({ tools }: RunInput, door: Door): readonly Command[] {
  const offered = commands.offeredTo(door);
  if (tools.length === 0) return offered;
  const names = new Set(tools.map(({ name }) => name));
  const narrowed = offered.filter(({ id }) => names.has(id));
  if (narrowed.length < names.size) throw badRequest('tool', 'One of the tools is not offered here.');
  return names.size === offered.length
    ? offered
    : narrowedLists.memo(narrowed.map(({ id }) => id).join(), { context: narrowed });
}

function readResult(message: Message): string {
  const { error } = message;
  const text = textOf(message) || (error ?? '');
  if (!error || failureCode(text)) return text;
  // Another client names its failure in AG-UI's `error`. Two different ones must not count as a repeat.
  const code = error
    .replace(/^error\W+/i, '')
    .slice(0, MAX_CODE_CHARACTERS)
    .replace(/:.*/s, '')
    .replace(/[^\w-]+/g, '-');
  return `Error ${code || 'failed'}: ${text}`;
}

function textOf({ content }: Message): string {
  const parts = Array.isArray(content)
    ? content.filter((part) => v.is(TextPartSchema, part)).map(({ text }) => text)
    : [];
  // Half of a character is valid in JSON, and an error to model servers.
  return (typeof content === 'string' ? content : parts.join('\n')).trim().toWellFormed();
}

function nestsWithin(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return depth > 0 && Object.values(value).every((inner) => nestsWithin(inner, depth - 1));
}

function oneLine(text: string, maxCharacters: number): string {
  return text
    .slice(0, maxCharacters)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .toWellFormed();
}
