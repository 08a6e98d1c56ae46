import * as v from 'valibot';
import type { PromptMessage } from '#core/assistant/prompt/prompt';
import type { Reply } from '../reply';
import { openList, optionalText, parseEvent, streamError, tokenCount, type Provider } from './provider';

const UsageSchema = v.object({
  input_tokens: tokenCount,
  cache_read_input_tokens: tokenCount,
  cache_creation_input_tokens: tokenCount,
  output_tokens: tokenCount,
});
const EventSchema = v.object({
  type: v.string(),
  index: v.optional(v.number()),
  message: v.optional(v.object({ usage: v.optional(UsageSchema) })),
  content_block: v.optional(v.object({ type: v.string(), id: optionalText, name: optionalText, text: optionalText })),
  delta: v.optional(
    v.object({ text: optionalText, partial_json: optionalText, thinking: optionalText, stop_reason: optionalText }),
  ),
  usage: v.optional(UsageSchema),
});

const FINISHES: Readonly<Record<string, Reply['finish']>> = {
  max_tokens: 'length',
  model_context_window_exceeded: 'length',
  refusal: 'declined',
  schema_enforcement_failed: 'declined',
};

function blocks(entry: PromptMessage): object[] {
  if (entry.role === 'tool') return [{ type: 'tool_result', tool_use_id: entry.callId, content: entry.text }];
  const calls = entry.role === 'assistant' ? entry.calls : [];
  return [
    // An empty text block is an error.
    ...(entry.text ? [{ type: 'text', text: entry.text }] : []),
    ...calls.map(({ id, tool, args }) => ({ type: 'tool_use', id, name: tool, input: args })),
  ];
}

function inputTokens(usage: v.InferOutput<typeof UsageSchema> | undefined): number | undefined {
  if (usage?.input_tokens === undefined) return undefined;
  return usage.input_tokens + (usage.cache_read_input_tokens ?? 0) + (usage.cache_creation_input_tokens ?? 0);
}

/** Anthropic's Messages. No `cache_control` is sent, so nothing is kept there for a later call. */
export const anthropic: Provider = {
  path: '/messages',
  headers: (key) => ({ 'anthropic-version': '2023-06-01', ...(key && { 'x-api-key': key }) }),
  head: ({ system, tools }) =>
    openList(
      { system, tools: tools.map(({ parameters, ...tool }) => ({ ...tool, input_schema: parameters })) },
      'messages',
    ),
  messages({ messages }) {
    // All the results of a message's calls must be in the one that follows it.
    const merged: { role: string; content: object[] }[] = [];
    for (const entry of messages) {
      const [role, last] = [entry.role === 'assistant' ? 'assistant' : 'user', merged.at(-1)];
      if (last?.role === role) last.content.push(...blocks(entry));
      else merged.push({ role, content: blocks(entry) });
    }
    return merged;
  },
  defaults: () => ({}),
  required: (maxOutputTokens) => ({ max_tokens: maxOutputTokens, stream: true }),

  read(data, reply) {
    const { type, index, message, content_block: block, delta, usage } = parseEvent(EventSchema, data);
    if (type === 'error') throw streamError(data);
    if (type === 'message_stop') reply.ended = true;
    if (block?.type === 'tool_use') reply.addCall({ index, id: block.id, name: block.name, arguments: '' });
    if (delta?.partial_json) reply.addCall({ index, arguments: delta.partial_json });
    reply.addText(delta?.text ?? block?.text ?? '');
    reply.addThought(delta?.thinking ?? '');
    if (delta?.stop_reason) reply.finish = FINISHES[delta.stop_reason] ?? 'complete';
    // The count of output in `message_start` is only a beginning.
    if (message) reply.usage = { inputTokens: inputTokens(message.usage) };
    if (usage) {
      // These counts are cumulative, but may leave out the input, or the cached part of it.
      const counts = [reply.usage.inputTokens, inputTokens(usage)].filter((count) => count !== undefined);
      reply.usage = {
        inputTokens: counts.length > 0 ? Math.max(...counts) : undefined,
        outputTokens: usage.output_tokens,
      };
    }
  },
};
