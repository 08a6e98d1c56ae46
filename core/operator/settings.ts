import * as v from 'valibot';
import type { Replay } from '../assistant/replay';
import { LimitsSchema, type LimitChanges } from './limits';

const url = v.pipe(v.string(), v.url('Expected a URL'), v.regex(/^https?:\/\//, 'Expected an http(s) URL'));
const price = v.pipe(v.string(), v.transform(Number), v.number('Expected a number'), v.finite(), v.minValue(0));
const flag = v.pipe(
  v.picklist(['true', 'false']),
  v.transform((value) => value === 'true'),
);

const ReplaysSchema = v.array(
  v.object({
    say: v.string(),
    starter: v.boolean(),
    replies: v.array(
      v.object({ after: v.array(v.picklist(['done', 'not-done'])), status: v.number(), body: v.string() }),
    ),
  }),
);

const VariablesSchema = v.object(
  {
    MODEL_PROVIDER: v.picklist(['openai', 'anthropic', 'responses', 'builtin', 'replay']),
    MODEL_URL: v.optional(url),
    MODEL_NAME: v.optional(v.string()),
    MODEL_API_KEY: v.optional(v.string()),
    MODEL_REPLY: v.optional(v.picklist(['schema', 'tools']), 'schema'),
    MODEL_OPTIONS: v.optional(v.pipe(v.string(), v.parseJson(), v.record(v.string(), v.unknown())), '{}'),
    ACCESS_CLIENT_ID: v.optional(v.string()),
    ACCESS_CLIENT_SECRET: v.optional(v.string()),
    PRICE_INPUT_PER_MTOK: v.optional(price),
    PRICE_OUTPUT_PER_MTOK: v.optional(price),
    INSTANT_MATCH: v.optional(flag, 'true'),
    REPLAYS: v.optional(v.pipe(v.string(), v.parseJson(), ReplaysSchema)),
    STATE_SECRET: v.string(),
  },
  'Not set',
);
type Variables = v.InferOutput<typeof VariablesSchema>;

export type ProviderName = Variables['MODEL_PROVIDER'];

export interface ModelSettings {
  readonly provider: Exclude<ProviderName, 'builtin' | 'replay'>;
  /** The base URL, with no slash at its end. */
  readonly url: string;
  readonly name?: string;
  readonly key?: string;
  readonly access?: { readonly id: string; readonly secret: string };
  readonly reply: 'schema' | 'tools';
  /** Further fields of the request's body. Null removes one. */
  readonly options: Readonly<Record<string, unknown>>;
  /** For a million tokens. */
  readonly prices: { readonly input: number; readonly output: number };
}

export interface Settings {
  readonly provider: ProviderName;
  readonly model?: ModelSettings;
  readonly instantMatch: boolean;
  /** Empty unless the provider is `replay`. */
  readonly replays: readonly Replay[];
  readonly limits: LimitChanges;
}

/** Each problem names its variable. */
export type ReadSettings =
  { readonly ok: true; readonly settings: Settings } | { readonly ok: false; readonly problems: readonly string[] };

/** About what a hosted model of 4B parameters costs. A machine under the desk sends no bill, but its day can be spent. */
const NOTIONAL_PRICES = { input: 0.1, output: 0.4 };
const CLOUD_URLS = { anthropic: 'https://api.anthropic.com/v1', responses: 'https://api.openai.com/v1' };

/** The entries of `ALLOWED_ORIGINS` or `ALLOWED_HOSTS`, as a browser would send them. */
export const readList = (list = ''): string[] =>
  list
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean)
    .map((entry) => entry.replace(/\/$/, ''));

/** Reads the assistant's variables. An empty one counts as unset, and `wrangler.toml` may give numbers and booleans. */
export function readSettings(source: object): ReadSettings {
  const given = Object.entries(source)
    .filter(([, value]) => ['string', 'number', 'boolean'].includes(typeof value))
    .map(([name, value]) => [name, String(value).trim()] as const)
    .filter(([, value]) => value !== '');
  const variables = v.safeParse(VariablesSchema, Object.fromEntries(given));
  const limits = v.safeParse(
    LimitsSchema,
    Object.fromEntries(
      given
        .filter(([name]) => name in LimitsSchema.entries)
        .map(([name, value]) => [name, Number.isNaN(Number(value)) ? value : Number(value)]),
    ),
  );
  const problems = [
    ...[...(variables.issues ?? []), ...(limits.issues ?? [])].map(
      (issue) => `${v.getDotPath(issue) ?? ''}: ${issue.message}`,
    ),
    ...(variables.success ? missing(variables.output) : []),
  ];
  if (!variables.success || !limits.success || problems.length > 0) return { ok: false, problems };
  const { MODEL_PROVIDER: provider, INSTANT_MATCH: instantMatch, REPLAYS = [] } = variables.output;
  const replays = provider === 'replay' ? REPLAYS : [];
  return {
    ok: true,
    settings: { provider, model: modelOf(variables.output), instantMatch, replays, limits: limits.output },
  };
}

function missing(variables: Variables): string[] {
  const { MODEL_PROVIDER: provider, ACCESS_CLIENT_ID, ACCESS_CLIENT_SECRET } = variables;
  const needs = (who: string, ...names: (keyof Variables)[]): string[] =>
    names.filter((name) => variables[name] === undefined).map((name) => `${name}: Not set, and ${who} needs it`);
  return [
    ...(provider === 'openai' ? needs('the openai provider', 'MODEL_URL') : []),
    ...(provider === 'replay' ? needs('the replay provider', 'REPLAYS') : []),
    ...(provider in CLOUD_URLS ? needs('a cloud provider', 'PRICE_INPUT_PER_MTOK', 'PRICE_OUTPUT_PER_MTOK') : []),
    ...((ACCESS_CLIENT_ID ?? ACCESS_CLIENT_SECRET)
      ? needs('a service token', 'ACCESS_CLIENT_ID', 'ACCESS_CLIENT_SECRET')
      : []),
  ];
}

function modelOf(variables: Variables): ModelSettings | undefined {
  const { MODEL_PROVIDER: provider, ACCESS_CLIENT_ID: id, ACCESS_CLIENT_SECRET: secret } = variables;
  if (provider === 'builtin' || provider === 'replay') return undefined;
  const base = (variables.MODEL_URL ?? (provider === 'openai' ? '' : CLOUD_URLS[provider])).replace(/\/+$/, '');
  return {
    provider,
    // Anthropic's own clients take a base URL without the version.
    url: provider === 'anthropic' ? base.replace(/(\/v1)?$/, '/v1') : base,
    name: variables.MODEL_NAME,
    key: variables.MODEL_API_KEY,
    access: id && secret ? { id, secret } : undefined,
    reply: provider === 'openai' ? variables.MODEL_REPLY : 'tools',
    options: variables.MODEL_OPTIONS,
    prices: {
      input: variables.PRICE_INPUT_PER_MTOK ?? NOTIONAL_PRICES.input,
      output: variables.PRICE_OUTPUT_PER_MTOK ?? NOTIONAL_PRICES.output,
    },
  };
}
