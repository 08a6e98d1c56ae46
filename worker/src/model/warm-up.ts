import { buildPrompt } from '#core/assistant/prompt/prompt';
import { commands } from '#core/commands/commands';
import { atlasOf } from '../data/portal-data';
import type { Gateway } from '../gateway';
import { Account } from '../ledger/account';
import { Refused } from '../refused';
import { newConversation } from '../run/conversation';
import { Stopped } from '../run/notices';
import { ask } from './ask';
import type { Model } from './model';

/** All warm-ups are one client, so together they spend no more than one visitor's share. */
const CLIENT = { id: 'warm-up', network: 'warm-up' };
const GREETING = [{ role: 'user', text: 'Hello.', chips: {} }] as const;
const POLL_MS = 50;

/** Has a cold model read the chat's prefix and write one token, so that the first visitor does not wait for that. */
export async function warmUp(gateway: Gateway, model: Model, patienceMs: number): Promise<void> {
  const { catalogue } = await atlasOf(gateway.env);
  if (!model.beginWarming(patienceMs)) return;
  const account = new Account(gateway, CLIENT);
  const { id: conversation, turn } = newConversation('chat');
  const shape = model.settings.reply;
  const prompt = buildPrompt({ commands: commands.offeredTo('chat'), catalogue, history: GREETING, shape });
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(new Stopped()), patienceMs);
  try {
    await ask(gateway, model, account, {
      request: model.write(prompt, 1),
      conversation,
      turn,
      signal: patience.signal,
    });
  } catch (error) {
    // A cap, the switch or the model stood in the way, and the first visitor's call will read the prefix.
    if (!(error instanceof Refused || error instanceof Stopped)) throw error;
  } finally {
    clearTimeout(timer);
    model.endWarming();
    await account.record();
  }
}

/**
 * A call made meanwhile would go to another of the server's slots, and read the whole prefix again beside it. This polls,
 * because a promise would never settle if the request that warms were cut off.
 */
export async function untilWarm(model: Model, signal: AbortSignal): Promise<void> {
  while (model.isWarming && !signal.aborted) await scheduler.wait(POLL_MS);
}
