import { expect, it } from 'vitest';
import { folderWith } from '../build/test/town';
import { checkDeployment } from './check';
import { configure } from './configuration';

const SECRETS = { STATE_SECRET: 's'.repeat(32), OPERATOR_TOKEN: 't'.repeat(32) };

function check(toml: string, more = {}) {
  const configuration = configure(folderWith({ 'wrangler.toml': toml }), 'test', 'site', {});
  return checkDeployment({ configuration, secrets: SECRETS, plan: 'paid', files: 500, ...more });
}

it.each([
  ['', 'No model is configured'],
  ['vars.MODEL_URL = "https://model.town.example/v1"', 'anyone can use it'],
  [
    'vars = {MODEL_URL = "http://localhost:8080/v1", DAILY_COST_CAP = "off"}\nvpc_services = [{binding = "MODEL_VPC"}]',
    'DAILY_COST_CAP is off',
  ],
])('lets through, with a note, %j', (toml, note) => {
  expect(check(toml)).toEqual({ problems: [], warnings: [expect.stringContaining(note)] });
});

it.each([
  ['vars.ALLOWED_ORIGINS = "https://town.example/maps"', 'ALLOWED_ORIGINS'],
  ['vars.ALLOWED_ORIGINS = "*"', 'ALLOWED_ORIGINS'],
  ['vars.ALLOWED_HOSTS = "town.example"\nroutes = [{pattern = "map.town.example"}]', 'it lacks map.town.example'],
  ['vars.ALLOWED_HOSTS = "town.example"\nroute = "map.town.example/*"', 'it lacks map.town.example'],
  ['vars.ALLOWED_HOSTS = "https://map.town.example"', 'ALLOWED_HOSTS: expected names'],
  ['vars.MODEL_URL = "http://127.0.0.1:8080/v1"', 'MODEL_URL'],
  ['vars = {MODEL_PROVIDER = "anthropic", PRICE_INPUT_PER_MTOK = 1}', 'PRICE_OUTPUT_PER_MTOK'],
  ['vars.MODEL_API_KEY = "key"', 'this is a secret'],
  ['observability.logs.enabled = true', 'invocation_logs'],
  ['observability.traces.enabled = true', 'traces'],
  ['logpush = true', 'logpush'],
])('stops at %j', (toml, problem) => {
  expect(check(toml).problems).toEqual([expect.stringContaining(problem)]);
});

it("counts files against the plan's limit, and refuses a token that could be guessed", () => {
  expect(check('', { plan: 'free', files: 20_000 }).problems).toEqual([]);
  expect(check('', { plan: 'free', files: 20_001 }).problems).toEqual([
    'The portal has 20,001 files, and the free plan allows 20,000.',
  ]);
  expect(check('', { secrets: { ...SECRETS, OPERATOR_TOKEN: 'letmein' } }).problems).toEqual([
    expect.stringContaining('OPERATOR_TOKEN'),
  ]);
});

it('names the file of a mistake in the configuration', () => {
  expect(() => check('vars = 7')).toThrow('wrangler.toml: vars: expected an object');
  expect(() => check('name = ')).toThrow(/wrangler\.toml: Invalid TOML/);
});
