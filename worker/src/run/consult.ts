import * as v from 'valibot';
import { narrowAll } from '#core/assistant/matcher/narrow';
import type { Call, HistoryEntry } from '#core/assistant/protocol';
import { backed } from '#core/assistant/shortlist/backing';
import { latestMessage, shortlist } from '#core/assistant/shortlist/shortlist';
import { ModelFault } from '../model/fault';
import type { Answer } from '../model/reply';
import { addUnrunCall, noteFailures } from './conversation';
import { Stopped } from './notices';
import type { Scope } from './scope';
import { suggest, suggestGuess } from './suggest';
import { vet } from './vet';

/** One answer to this history. Its words have gone to the visitor already; its calls are unchecked. */
export type Hear = (history: readonly HistoryEntry[]) => Promise<Answer>;

/** More than a turn has steps for. */
const MAX_PROPOSALS = 16;
const ArgumentsSchema = v.fallback(v.record(v.string(), v.unknown()), {});

/** Asks until the answer is words, or calls that pass, which are left in `conversation.held`. */
export async function consult(scope: Scope, hear: Hear): Promise<void> {
  const { conversation, events, commands, atlas } = scope;
  const { turn, history } = conversation;
  // The model sees its own refused arguments, so that it can mend them. The token never does.
  const refusedArguments = new Map<string, Call['args']>();
  const nothingHasRun = history.at(-1)?.role === 'user';

  while (conversation.held.length === 0 && !turn.closed) {
    const opening = history.at(-1)?.role === 'user';
    const { text, proposals, final, malformed, isShaped } = await hear(withArguments(history, refusedArguments));
    if (proposals.length === 0) {
      if (malformed || (opening && !text && !final)) throw new ModelFault('broken-stream');
      if (opening && !text) {
        events.notice('out-of-scope');
        await suggestGuess(scope);
      }
      if (refusedArguments.size > 0) events.notice('call-refused');
      turn.closed = true;
      return;
    }

    const likely = nothingHasRun && isShaped ? shortlist(latestMessage(history), commands, atlas.catalogue) : undefined;
    const borneOut = likely && backed(proposals, likely);
    const passed: Call[] = [];
    const suggested: Call[] = [];
    const errors: string[] = [];
    for (const proposal of proposals.slice(0, MAX_PROPOSALS)) {
      const verdict = vet(proposal, scope);
      if (verdict.kind === 'refused') {
        refusedArguments.set(
          addUnrunCall(conversation, verdict.call, verdict.error),
          v.parse(ArgumentsSchema, proposal.args),
        );
        errors.push(verdict.error);
      } else if (verdict.kind === 'suggested' || borneOut?.has(verdict.call.tool) === false) {
        suggested.push(verdict.call);
      } else {
        passed.push(verdict.call);
      }
    }
    suggest(scope, suggested);
    conversation.held = likely ? await narrowAll(passed, likely.found.request, commands, atlas) : passed;
    turn.final = final;
    if (noteFailures(conversation, errors)) throw new Stopped('call-refused');
    // A suggestion waits for the person, and the palette's assistant never sees results.
    turn.closed = passed.length > 0 ? conversation.door === 'palette' : suggested.length > 0;
    if (errors.length > 0 && passed.length + suggested.length > 0) events.notice('call-refused');
  }
}

function withArguments(
  history: readonly HistoryEntry[],
  byCall: ReadonlyMap<string, Call['args']>,
): readonly HistoryEntry[] {
  return history.map((entry) =>
    entry.role === 'assistant'
      ? { ...entry, calls: entry.calls.map((call) => ({ ...call, args: byCall.get(call.id) ?? call.args })) }
      : entry,
  );
}
