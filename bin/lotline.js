#!/usr/bin/env node
// Plain JavaScript with no dependencies: this runs on the system's Node, before anything is installed.
import { spawn, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = dirname(dirname(fileURLToPath(import.meta.url)));
const readJson = (...path) => JSON.parse(readFileSync(join(root, ...path), 'utf8'));
const isCheckout = existsSync(join(root, 'tools'));

function isInstalled() {
  const { dependencies, devDependencies } = readJson('package.json');
  return Object.entries({ ...dependencies, ...devDependencies }).every(
    ([name, version]) =>
      existsSync(join(root, 'node_modules', name, 'package.json')) &&
      readJson('node_modules', name, 'package.json').version === version,
  );
}

// `prepare` is the last step of an install, so it must not start another.
if (isCheckout && process.env.npm_lifecycle_event !== 'prepare' && !isInstalled()) {
  console.log('Installing dependencies…');
  const install = spawnSync('npm ci --include=dev --loglevel=error', { cwd: root, stdio: 'inherit', shell: true });
  if (install.status !== 0) process.exit(install.status ?? 1);
}

// Angular and wrangler need a newer Node than many systems have, so the package brings its own.
const nodeManifest = createRequire(import.meta.url).resolve('node/package.json');
const node = join(dirname(nodeManifest), JSON.parse(readFileSync(nodeManifest, 'utf8')).bin.node);
if (!existsSync(node)) {
  console.error(
    'Lotline\'s own Node is missing. Allow the install script of the package "node", and run: npm rebuild node',
  );
  process.exit(1);
}
const entry = isCheckout ? join(root, 'tools/main.ts') : join(root, 'dist/cli/main.js');
const loader = isCheckout ? ['--import', new URL('../tools/app/from-source.ts', import.meta.url).href] : [];

// A large town's build needs more than the 4 GB that Node allows itself.
const memory = '--max-old-space-size-percentage=75';

const child = spawn(node, [memory, ...loader, entry, ...process.argv.slice(2)], {
  stdio: 'inherit',
  env: { ...process.env, LOTLINE_ROOT: root, PATH: dirname(node) + delimiter + process.env.PATH },
});
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => child.kill(signal));
child.on('exit', (code) => process.exit(code ?? 1));
