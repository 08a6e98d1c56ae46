import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, TomlError } from 'smol-toml';
import * as v from 'valibot';
import { decodeText } from '#core/tables/decode-text';
import { ROOT, WORKER_BUNDLE } from '../app/paths';
import { expectation, explainIssue } from '../build/definition/explain-issue';
import { Key } from '../build/definition/key';
import { UserError } from '../cli/user-error';

const Switch = v.optional(
  v.looseObject({ enabled: v.optional(v.boolean()), invocation_logs: v.optional(v.boolean()) }),
);

const Route = v.union([v.string(), v.looseObject({ pattern: v.string() })]);

/** The parts of wrangler's configuration that are checked here. Wrangler checks the rest. */
const Configuration = v.looseObject({
  name: v.optional(v.string()),
  vars: v.optional(v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])), {}),
  route: v.optional(Route),
  routes: v.optional(v.array(Route)),
  vpc_services: v.optional(v.array(v.looseObject({ binding: v.string() }))),
  observability: v.optional(v.looseObject({ logs: Switch, traces: Switch })),
  assets: v.optional(v.looseObject({})),
  logpush: v.optional(v.boolean()),
});
export type Configuration = v.InferOutput<typeof Configuration>;

function read(folder: string): Configuration {
  const file = join(folder, 'wrangler.toml');
  try {
    const content = existsSync(file) ? parse(decodeText(readFileSync(file))) : {};
    const result = v.safeParse(Configuration, content, { message: expectation });
    if (result.success) return result.output;
    throw new UserError(result.issues.flatMap((issue) => explainIssue(issue, new Key(file))).join('\n'));
  } catch (error) {
    throw error instanceof TomlError ? new UserError(`${file}: ${error.message}`) : error;
  }
}

/** The package's wrangler.toml, overlaid by the one beside the town's portal.json and then by the command line. */
export function configure(
  portalFolder: string,
  id: string,
  site: string,
  variables: Readonly<Record<string, string>>,
): Configuration & { name: string } {
  const { alias, minify, ...ours } = read(ROOT);
  const theirs = read(portalFolder);
  const vars = { ...theirs.vars, ...variables };
  return {
    ...ours,
    ...theirs,
    name: theirs.name ?? `lotline-${id}`,
    vars: { ...ours.vars, ...(vars.MODEL_URL && { MODEL_PROVIDER: 'openai' }), ...vars },
    observability: { ...ours.observability, ...theirs.observability },
    // The bundle that the local stack and the tests run is the one that is uploaded.
    main: WORKER_BUNDLE,
    no_bundle: true,
    upload_source_maps: false,
    assets: { ...ours.assets, directory: site },
  };
}
