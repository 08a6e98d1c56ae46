import type { RunFinishedOutcome } from '@ag-ui/core';
import type { Client } from '../clients/client';
import type { Tokens } from '../ledger/money';
import { log, logException } from '../log';
import { ModelFault } from '../model/fault';
import { asRefused, type Refused } from '../refused';
import { endTurn } from './conversation';
import { Stopped } from './notices';
import { proceed, type RunRequest } from './proceed';
import type { Scope } from './scope';
import { outcomeOf } from './steps';
import { sealToken } from './token';

/** One run, to its terminal event, its settlement and its line in the log. It never rejects. */
export async function run(scope: Scope, client: Client, request: RunRequest): Promise<void> {
  const { gateway, account, events, usage } = scope;
  const { provider, model } = request.settings;
  const startedAt = Date.now();
  const total = (part: keyof Tokens): number => usage.reduce((sum, tokens) => sum + tokens[part], 0);
  const used = (): Tokens & { provider: string; model?: string } => ({
    provider,
    model: model?.name,
    inputTokens: total('inputTokens'),
    outputTokens: total('outputTokens'),
  });
  let failure: Refused | undefined;

  gateway.tally.add('requests');
  try {
    const outcome = await proceed(scope, request).then(
      () => outcomeOf(scope.conversation),
      (error: unknown) => cancel(scope, error),
    );
    const token = await sealToken(scope.conversation, gateway.signer);
    events.finish({ ...request.input.state, lotline: token }, outcome, usage.length > 0 ? [used()] : undefined);
  } catch (error) {
    failure = asRefused(error);
    gateway.tally.add(`errors:${failure.refusal.error}`);
    // At once, since a retry or a look at the model's health may follow at once.
    if (account.owes) await account.record().catch(logException);
    events.fail(failure);
  }
  log({
    event: 'run',
    client: client.id,
    door: scope.conversation.door,
    ...used(),
    tools: scope.conversation.pending.map(({ tool }) => tool),
    latencyMs: Date.now() - startedAt,
    error: failure?.refusal.error,
    fault: failure instanceof ModelFault ? failure.fault : undefined,
  });
  // Should this fail, the reservation expires and is charged in full.
  await account.recordSoon().catch(logException);
}

function cancel({ conversation, events }: Scope, error: unknown): RunFinishedOutcome {
  if (!(error instanceof Stopped)) throw error;
  events.endMessage();
  if (error.notice) events.notice(error.notice);
  endTurn(conversation);
  return { type: 'cancelled' };
}
