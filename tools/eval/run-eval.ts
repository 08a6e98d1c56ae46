import { mkdtempSync, rmSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join, relative } from 'node:path';
import type { Atlas } from '#core/atlas/atlas';
import { loadCatalogue } from '#core/atlas/load-catalogue';
import { openAtlas } from '#core/atlas/open-atlas';
import { WORK_FOLDER } from '../app/paths';
import { digest } from '../build/digest';
import { withProgress } from '../build/progress';
import type { StackFlags } from '../cli/stack-options';
import { UserError } from '../cli/user-error';
import { prepareStack } from '../stack/launch';
import { startStack, type StackOptions } from '../stack/stack';
import { isScripted, readCases, type Case } from './cases';
import { describeCommit, describeHardware } from './facts';
import { GatewayPlayer } from './gateway-player';
import { judge } from './judge';
import { ModelServer } from './model-server';
import { MODES, type Mode } from './modes';
import type { Player } from './observation';
import { PlainPlayer } from './plain-player';
import { Recorder } from './recorder';
import { writeReport } from './report';
import { Results, type TurnResult } from './results';
import { Stage } from './stage';

export interface EvalFlags extends Omit<StackFlags, 'port' | 'state'> {
  readonly cases: string;
  readonly mode?: readonly Mode[];
  readonly resume?: boolean;
  readonly record?: string | boolean;
}

interface Run {
  readonly cases: readonly Case[];
  readonly atlas: Atlas;
  readonly results: Results;
}

/** One visitor asks hundreds of things in a row. Every other guard stays as it is deployed. */
const ROOM = { RATE_CHAT_PER_MIN: '100000', DAILY_COST_CAP: '1000000' };

const VARIABLES: Readonly<Record<Exclude<Mode, 'plain'>, Record<string, string>>> = {
  matcher: { MODEL_PROVIDER: 'builtin' },
  model: { INSTANT_MATCH: 'false' },
  both: { INSTANT_MATCH: 'true' },
};

/** Plays the cases in each mode, and returns the report. */
export async function runEval(flags: EvalFlags): Promise<string> {
  const cases = readCases(flags.cases);
  const modes = chooseModes(flags, cases);
  const state = mkdtempSync(join(tmpdir(), 'lotline-eval-'));
  try {
    const stack = await prepareStack({ ...flags, port: 0, state, var: { ...ROOM, ...flags.var } });
    const load = async (path: string): Promise<Uint8Array> =>
      new Uint8Array(await readFile(join(stack.site, 'data', path)));
    const atlas = openAtlas(load, await loadCatalogue(load));
    const { MODEL_URL } = stack.variables;
    const server = MODEL_URL === undefined ? undefined : new ModelServer(MODEL_URL, stack.variables);
    const model = await server?.identify();
    const facts = {
      Cases: basename(flags.cases),
      Portal: atlas.catalogue.name,
      ...(model && { Model: model.name, Quantisation: model.quantisation }),
      Hardware: describeHardware(),
      Commit: describeCommit(),
    };
    // A run resumes only one that measured the same thing.
    const key = digest([JSON.stringify([facts, cases, flags.var, atlas.catalogue.hash])]);
    const file = join(WORK_FOLDER, 'evals', `${basename(flags.cases, '.jsonl')}-${key}.jsonl`);
    const run = { cases, atlas, results: new Results(file, flags.resume ?? false) };
    const folder = flags.record === true ? 'recordings' : flags.record;
    const recorder = folder
      ? new Recorder(server, { folder, model: model?.name ?? '', portal: atlas.catalogue.id })
      : undefined;

    for (const mode of modes) {
      if (mode !== 'plain') await playGateway(run, mode, stack, recorder);
      else if (server) await playAll(run, mode, () => new PlainPlayer(server, new Stage(atlas), atlas.catalogue));
    }
    return `${writeReport(facts, modes, run.results.all)}\n\nEvery turn: ${relative('.', file)}`;
  } finally {
    rmSync(state, { recursive: true, force: true, maxRetries: 5 });
  }
}

function chooseModes({ mode, modelUrl, record, var: variables }: EvalFlags, cases: readonly Case[]): readonly Mode[] {
  const hasModel = (modelUrl ?? variables?.MODEL_URL) !== undefined;
  const modes = mode ?? (record ? ['model'] : hasModel ? MODES : ['matcher']);
  if (!hasModel && !(record && cases.every(isScripted)) && modes.some((name) => name !== 'matcher'))
    throw new UserError('That needs a model: give --model-url.');
  if (record && modes.join() !== 'model' && modes.join() !== 'both')
    throw new UserError('--record takes one mode: model or both.');
  return modes;
}

async function playGateway(
  run: Run,
  mode: keyof typeof VARIABLES,
  options: StackOptions,
  recorder?: Recorder,
): Promise<void> {
  const variables = {
    ...options.variables,
    ...VARIABLES[mode],
    ...(recorder && { MODEL_PROVIDER: 'openai', MODEL_URL: await recorder.listen() }),
  };
  const stack = await startStack({ ...options, variables, quiet: true });
  try {
    await playAll(run, mode, (item) => {
      const player = new GatewayPlayer(stack.url, new Stage(run.atlas));
      return recorder && item ? recorder.watch(item, player) : player;
    });
  } finally {
    await stack.stop();
  }
}

async function playAll({ cases, atlas, results }: Run, mode: Mode, newPlayer: (item?: Case) => Player): Promise<void> {
  const remaining = cases.filter(({ id }) => !results.has(mode, id));
  if (remaining.length === 0) return;
  // Unscored, so that no mode's first case pays for filling the model server's cache.
  if (!remaining.every(isScripted)) await newPlayer().play({ say: 'Hello', expect: [[]] });
  await withProgress(`Mode ${mode}`, remaining.length, async (step) => {
    for (const item of remaining) {
      step(item.id);
      const player = newPlayer(item);
      const turns: TurnResult[] = [];
      for (const turn of item.turns) {
        const seen = await player.play(turn);
        const { sources, ...kept } = seen;
        turns.push({ say: turn.say, ...judge(turn, seen, atlas.catalogue.name), ...kept });
      }
      results.add({ mode, id: item.id, kind: item.kind, turns });
    }
  });
}
