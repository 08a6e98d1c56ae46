import type { JsonSchema } from '@valibot/to-json-schema';
import type { Catalogue } from '../../atlas/catalogue';
import type { Command } from '../../commands/command';
import type { Parameter } from '../../commands/parameters';
import { parametersOf } from '../matcher/phrases';
import { fillingsFor } from '../shortlist/fillings';
import type { Findings } from '../shortlist/findings';
import type { Filling } from '../shortlist/offers';
import type { Shortlist } from '../shortlist/shortlist';
import { traitsOf } from '../shortlist/traits';
import { memoize } from '../words/memoize';

/** A turn's step budget. */
const MAX_CALLS = 8;

/** Any valid calls, none, or words. */
export function anyReply(commands: readonly Command[], catalogue: Catalogue): JsonSchema {
  return replySchema(commands.map(anyCall), MAX_CALLS, catalogue);
}

export function replyWithoutCalls(commands: readonly Command[], catalogue: Catalogue): JsonSchema {
  return replySchema(commands.map(anyCall), 0, catalogue);
}

/** Shortlisted calls with the request's own values, none, or words. A small model makes up whatever it is free to. */
export function shortlistedReply({ open, found, maxCalls }: Shortlist, catalogue: Catalogue): JsonSchema {
  const calls = open.flatMap((command) => callsFor(command, found));
  return replySchema(calls.length > 0 ? calls : open.map(anyCall), Math.min(maxCalls, MAX_CALLS), catalogue);
}

function replySchema(calls: readonly JsonSchema[], maxItems: number, catalogue: Catalogue): JsonSchema {
  const list: JsonSchema = { type: 'array', items: { anyOf: [...calls] }, maxItems };
  return {
    type: 'object',
    properties: { reply: { anyOf: [list, { type: 'string' }] }, more: { type: 'boolean' } },
    required: ['reply'],
    additionalProperties: false,
    $defs: definitionsOf(catalogue),
  };
}

const definitionsOf = memoize(({ layers }: Catalogue) => ({ layer: oneOf(layers.map(({ id }) => id)) }));

function callsFor(command: Command, found: Findings): JsonSchema[] {
  const { placesNeeded, takesFreeWords } = traitsOf(command);
  if (takesFreeWords) return [anyCall(command)];
  if (placesNeeded > 1 && placesNeeded > found.places.length + 2 * Number(found.hasPlaceInMind)) return [];
  return fillingsFor(command, found)?.map((filling) => callWith(command, filling)) ?? [anyCall(command)];
}

const anyCall = memoize((command: Command): JsonSchema => {
  const parameters = [...parametersOf(command).values()];
  const values = Object.fromEntries(parameters.map((parameter) => [parameter.name, anyValue(parameter)]));
  return callSchema(
    command.id,
    values,
    parameters.flatMap(({ name, required }) => (required ? [name] : [])),
  );
});

/** Everything in it is required, since grammars put optional properties last, and a model writes in the order listed. */
function callWith(command: Command, filling: Filling): JsonSchema {
  const values: Record<string, JsonSchema> = {};
  for (const parameter of parametersOf(command).values()) {
    const offered = filling[parameter.name];
    if (parameter.required || offered) values[parameter.name] = offered ? oneOf(offered) : anyValue(parameter);
  }
  return callSchema(command.id, values, Object.keys(values));
}

function callSchema(id: string, values: Readonly<Record<string, JsonSchema>>, required: readonly string[]): JsonSchema {
  return {
    type: 'object',
    properties: { tool: { const: id }, ...values },
    required: ['tool', ...required],
    additionalProperties: false,
  };
}

function anyValue(parameter: Parameter): JsonSchema {
  if (parameter.kind === 'layer') return { $ref: '#/$defs/layer' };
  if (parameter.kind === 'choice') return oneOf(Object.keys(parameter.options));
  if (parameter.kind === 'number') return { type: 'number' };
  return parameter.kind === 'data' ? {} : { type: 'string', minLength: 1 };
}

function oneOf(values: readonly unknown[]): JsonSchema {
  return { enum: [...new Set(values)] as (string | number)[] };
}
