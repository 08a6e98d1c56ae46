import { existsSync, globSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { exclusively } from './exclusively';
import { fingerprint } from './fingerprint';
import { BROWSER_FILES, IS_CHECKOUT, ROOT } from './paths';
import { runTool } from './run-tool';

const DIST = join(ROOT, 'dist');
const SHARED = ['core/**', 'package-lock.json', 'tsconfig.json'];
const WEB = [...SHARED, 'web/{src,public}/**', 'web/tsconfig.json', 'angular.json'];

const STEPS = [
  { name: 'web', sources: WEB, run: bundlePage },
  {
    name: 'worker',
    sources: [...WEB, 'worker/src/**', 'wrangler.toml'],
    run: () => runTool('wrangler', ['deploy', '--dry-run', '--outdir', join(DIST, 'worker')], { stdio: 'pipe' }),
  },
  { name: 'cli', sources: [...SHARED, 'tools/**'], run: bundleCommandLine },
];

/** Has Chromium compile a whole script off the page's thread as it arrives, and not each function on its first call. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad\n';
/** Larger scripts are libraries for documents, most of which never runs. */
const MAX_HINTED_LENGTH = 500_000;

async function bundlePage(): Promise<void> {
  await runTool('ng', ['build'], { stdio: 'pipe' });
  for (const name of globSync('*.js', { cwd: BROWSER_FILES })) {
    const script = readFileSync(join(BROWSER_FILES, name), 'utf8');
    if (script.length <= MAX_HINTED_LENGTH) writeFileSync(join(BROWSER_FILES, name), COMPILE_HINT + script);
  }
}

/** Node will not strip types inside `node_modules`, so the installed package runs a bundle. */
async function bundleCommandLine(): Promise<void> {
  const { build } = await import('esbuild');
  const { dependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')) as { dependencies: object };
  await build({
    entryPoints: [join(ROOT, 'tools/main.ts')],
    outdir: join(DIST, 'cli'),
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    external: [...Object.keys(dependencies), 'esbuild'],
  });
}

/** Brings `dist` up to date with the sources. It knows no town. */
export async function compile(): Promise<void> {
  if (!IS_CHECKOUT) return;
  await exclusively(DIST, async () => {
    for (const { name, sources, run } of STEPS) {
      const stamp = join(DIST, name, '.sources');
      const wanted = fingerprint(ROOT, sources);
      if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) continue;
      console.error(`Compiling ${name}…`);
      rmSync(join(DIST, name), { recursive: true, force: true });
      await run();
      writeFileSync(stamp, wanted);
    }
  });
}
