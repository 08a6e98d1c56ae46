import type { JsonSchema } from '@valibot/to-json-schema';
import type { Catalogue } from '../../atlas/catalogue';
import type { Command } from '../../commands/command';
import { toolDefinition, type ToolDefinition } from '../../commands/tool-definition';
import type { HistoryEntry } from '../protocol';
import { latestMessage, shortlist } from '../shortlist/shortlist';
import { memoize } from '../words/memoize';
import { workedExamples } from './examples';
import { anyReply, replyWithoutCalls, shortlistedReply } from './reply-schema';
import { dress } from './request-lines';
import { systemForSchema, systemForTools } from './system';
import { asReplies } from './transcript';

export type PromptMessage = Exclude<HistoryEntry, { role: 'user' }> | { readonly role: 'user'; readonly text: string };

export interface Prompt {
  /** With `tools` and `examples`, the prefix: the same bytes in every request, so that the model server's cache hits. */
  readonly system: string;
  readonly tools: readonly ToolDefinition[];
  readonly examples?: readonly PromptMessage[];
  readonly messages: readonly PromptMessage[];
  /** What the reply should be constrained to. `ReplyReader` reads it. */
  readonly replySchema?: JsonSchema;
}

export interface PromptOptions {
  readonly commands: readonly Command[];
  readonly catalogue: Catalogue;
  readonly history: readonly HistoryEntry[];
  /** Ordinary tools, or a constrained JSON reply, which is shorter and which small models get right more often. */
  readonly shape: 'tools' | 'schema';
}

/** Results that only the person can mend. A small model would only ask for the same again. */
const DEAD_END = /^(?:Error (?:not-found|unavailable|blocked|data-unavailable):|The person declined)/;

const prefixOf = memoize((commands: readonly Command[]) =>
  memoize((catalogue: Catalogue) => ({
    tools: { system: systemForTools(catalogue), tools: commands.map(toolOf) },
    schema: { system: systemForSchema(catalogue, commands), tools: [], examples: workedExamples(catalogue, commands) },
  })),
);
const toolOf = memoize(toolDefinition);

/** What to ask a model, in no provider's terms. All that changes from one message to the next comes last. */
export function buildPrompt({ commands, catalogue, history, shape }: PromptOptions): Prompt {
  const message = latestMessage(history);
  const { text, chips, before } = message;
  const since = history.slice(before.length + 1);
  const prefix = prefixOf(commands)(catalogue)[shape];
  const likely = shape === 'schema' ? shortlist(message, commands, catalogue) : undefined;
  const untilNow = [...before, { role: 'user', text: dress(text, chips, catalogue, likely), chips } as const];
  if (shape === 'tools') return { ...prefix, messages: [...untilNow, ...since] };

  const messages = [...asReplies(untilNow), ...since];
  const result = since.at(-1);
  if (likely && !result) return { ...prefix, messages, replySchema: shortlistedReply(likely, catalogue) };
  const schemaOf = DEAD_END.test(result?.text ?? '') ? replyWithoutCalls : anyReply;
  return { ...prefix, messages, replySchema: schemaOf(commands, catalogue) };
}
