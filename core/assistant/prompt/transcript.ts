import type { Call, HistoryEntry } from '../protocol';
import type { PromptMessage } from './prompt';

/** An answer in the JSON that the model is asked for. */
export function replyOf(answer: readonly Call[] | string): PromptMessage {
  const reply = typeof answer === 'string' ? answer : answer.map(({ tool, args }) => ({ tool, ...args }));
  return { role: 'assistant', text: JSON.stringify({ reply }), calls: [] };
}

/**
 * Finished turns, as replies. A small model follows up on what looks like its own answers, and some chat templates
 * leave tool calls out. Roles alternate, which other templates insist on.
 */
export function asReplies(entries: readonly HistoryEntry[]): PromptMessage[] {
  const messages: PromptMessage[] = [];
  for (const entry of entries) {
    const last = messages.at(-1);
    if (entry.role === 'assistant') messages.push(replyOf(entry.calls.length > 0 ? entry.calls : entry.text));
    else if (entry.role === 'tool') messages.push({ role: 'user', text: `[Result: ${entry.text}]` });
    else messages.push({ role: 'user', text: entry.text });
    if (entry.role !== 'assistant' && last?.role === 'user')
      messages.splice(-2, 2, { role: 'user', text: `${last.text}\n${messages.at(-1)?.text ?? ''}` });
  }
  return messages;
}
