import type { Call } from '#core/assistant/protocol';
import { guessCalls } from '#core/assistant/shortlist/guess';
import { latestMessage } from '#core/assistant/shortlist/shortlist';
import { addUnrunCall } from './conversation';
import type { Scope } from './scope';

const SUGGESTED = 'Not run: offered to the person as a suggestion.';

/** Offers calls that run only if the person chooses them. */
export function suggest({ conversation, events }: Scope, calls: readonly Call[]): void {
  for (const call of calls) addUnrunCall(conversation, call, SUGGESTED);
  if (calls.length > 0) events.activity('suggestion', { calls });
}

/** For a message that nobody understood: what its words point to. */
export async function suggestGuess(scope: Scope): Promise<void> {
  const { conversation, commands, atlas } = scope;
  suggest(scope, await guessCalls(latestMessage(conversation.history), commands, atlas));
}
