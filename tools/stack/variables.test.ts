import { execFileSync } from 'node:child_process';
import { afterEach, expect, it, vi } from 'vitest';
import { folderWith } from '../build/test/town';
import { localVariables } from './variables';

afterEach(() => void vi.unstubAllEnvs());

it("takes the model's secrets from the environment, but never a deployed portal's own", () => {
  for (const name of ['MODEL_API_KEY', 'OPERATOR_TOKEN', 'STATE_SECRET']) vi.stubEnv(name, 'from outside');
  const flags = { port: 0, modelUrl: 'http://127.0.0.1:8080/v1' };
  const { MODEL_API_KEY, ...rest } = localVariables(flags, folderWith());
  expect(MODEL_API_KEY).toBe('from outside');
  expect(Object.values(rest)).not.toContain('from outside');
  expect(localVariables({ ...flags, var: { MODEL_API_KEY: 'typed' } }, folderWith()).MODEL_API_KEY).toBe('typed');
});

it('keeps the secrets that it generates out of git', () => {
  const cwd = folderWith();
  execFileSync('git', ['init', '--quiet'], { cwd });
  localVariables({ port: 0 }, `${cwd}/state`);
  expect(String(execFileSync('git', ['status', '--short', '--untracked-files'], { cwd }))).not.toContain('secrets');
});
