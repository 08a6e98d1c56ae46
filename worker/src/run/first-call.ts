import { commands } from '#core/commands/commands';
import { atlasOf } from '../data/portal-data';
import type { Gateway } from '../gateway';
import { capOf, inCurrency } from '../ledger/money';
import { worstCaseOf } from '../model/ask';
import type { Model } from '../model/model';
import { writeRequest } from './hear';

const FIRST_MESSAGE = [{ role: 'user', text: 'x'.repeat(200), chips: {} }] as const;

/** What is set aside for the first call of a conversation. A budget with less left than this is spent. */
export async function firstReservation(gateway: Gateway, model: Model): Promise<number> {
  const scope = { gateway, atlas: await atlasOf(gateway.env), commands: commands.offeredTo('chat') };
  return worstCaseOf(model, writeRequest(scope, model, FIRST_MESSAGE)).cost;
}

/** Names each cap that lets no call in, on any day. Letting one in regardless could pass the cap. */
export async function capProblems(gateway: Gateway): Promise<string[]> {
  if (!gateway.model) return [];
  await gateway.outlook();
  const least = await firstReservation(gateway, gateway.model);
  return (['DAILY_COST_CAP', 'CLIENT_DAILY_COST_CAP'] as const)
    .filter((name) => capOf(gateway.chosenLimits[name] ?? 'off') < least)
    .map(
      (name) =>
        `${name}: less than the ${inCurrency(least)} that one call may cost, so none is made. Raise it, or lower MODEL_MAX_OUTPUT_TOKENS`,
    );
}
