import * as v from 'valibot';
import type { PromptMessage } from '#core/assistant/prompt/prompt';
import { bearer, openList, optionalText, parseEvent, streamError, tokenCount, type Provider } from './provider';

const CallSchema = v.object({
  index: v.nullish(v.number()),
  id: optionalText,
  function: v.nullish(v.object({ name: optionalText, arguments: v.optional(v.unknown()) })),
});
const DeltaSchema = v.object({
  content: optionalText,
  refusal: optionalText,
  reasoning: optionalText,
  reasoning_content: optionalText,
  tool_calls: v.nullish(v.array(CallSchema)),
});
const ChunkSchema = v.object({
  choices: v.nullish(v.array(v.object({ delta: v.nullish(DeltaSchema), finish_reason: optionalText }))),
  usage: v.nullish(v.object({ prompt_tokens: tokenCount, completion_tokens: tokenCount })),
  error: v.optional(v.unknown()),
});

function message(entry: PromptMessage): object {
  if (entry.role === 'tool') return { role: 'tool', tool_call_id: entry.callId, content: entry.text };
  if (entry.role === 'user' || entry.calls.length === 0) return { role: entry.role, content: entry.text };
  const calls = entry.calls.map(({ id, tool, args }) => ({
    id,
    type: 'function',
    function: { name: tool, arguments: JSON.stringify(args) },
  }));
  return { role: 'assistant', content: entry.text, tool_calls: calls };
}

/** Chat Completions, as llama.cpp, Ollama, vLLM and most hosts speak it. */
export const openai: Provider = {
  path: '/chat/completions',
  headers: bearer,
  head({ system, tools, examples = [] }) {
    const fields = tools.length > 0 ? { tools: tools.map((tool) => ({ type: 'function', function: tool })) } : {};
    const opening = [{ role: 'system', content: system }, ...examples.map(message)];
    return openList(fields, 'messages') + opening.map((entry) => `${JSON.stringify(entry)},`).join('');
  },
  messages: ({ messages }) => messages.map(message),
  defaults: ({ replySchema }) => ({
    temperature: 0,
    // Thinking off: Ollama reads the first, vLLM the second, and llama.cpp either.
    reasoning_effort: 'none',
    chat_template_kwargs: { enable_thinking: false },
    stream_options: { include_usage: true },
    response_format: replySchema && { type: 'json_schema', json_schema: { name: 'reply', schema: replySchema } },
  }),
  // Ollama does not read the newer `max_completion_tokens`.
  required: (maxOutputTokens) => ({ max_tokens: maxOutputTokens, stream: true }),

  read(data, reply) {
    if (data === '[DONE]') {
      reply.ended = true;
      return;
    }
    const { choices, usage, error } = parseEvent(ChunkSchema, data);
    if (error) throw streamError(data);
    if (usage) reply.usage = { inputTokens: usage.prompt_tokens, outputTokens: usage.completion_tokens };
    const { delta, finish_reason: reason } = choices?.[0] ?? {};
    reply.addThought(delta?.reasoning_content ?? delta?.reasoning ?? '');
    reply.addText(delta?.content ?? delta?.refusal ?? '');
    for (const { index, id, function: called } of delta?.tool_calls ?? []) {
      const args = called?.arguments ?? '';
      reply.addCall({
        index,
        id,
        name: called?.name,
        arguments: typeof args === 'string' ? args : JSON.stringify(args),
      });
    }
    if (reason === 'error' || reason === 'abort') throw streamError(data);
    // Servers say `stop` after calls too, so only these two reasons tell anything.
    if (reason) reply.finish = reason === 'length' ? 'length' : reason === 'content_filter' ? 'declined' : 'complete';
  },
};
