import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compile } from '../app/compile';
import { SAMPLE_PORTAL, WORK_FOLDER } from '../app/paths';
import { buildPortal } from '../build/build-portal';
import { PLAN_FILES } from '../build/limits';
import { figure } from '../build/report';
import type { StackFlags } from '../cli/stack-options';
import { UserError } from '../cli/user-error';
import { fromEnvironment, newSecret } from '../stack/secrets';
import { assembleSite } from '../stack/site';
import { checkDeployment, type Deployment } from './check';
import { configure } from './configuration';
import { deployedSecrets, missingSecrets, SECRET_NAMES, type Secrets } from './secrets';
import { wranglerIn, type Wrangler } from './wrangler';

export interface DeployFlags extends Omit<StackFlags, 'port' | 'state'> {
  readonly dryRun?: boolean;
  readonly plan: Deployment['plan'];
}

function splitVariables({ modelUrl, model, var: typed }: DeployFlags): {
  variables: Record<string, string>;
  given: Secrets;
} {
  const all = Object.entries({
    ...fromEnvironment(SECRET_NAMES),
    MODEL_URL: modelUrl,
    MODEL_NAME: model,
    ...typed,
  }).flatMap(([name, value]) => (value ? [[name, value] as const] : []));
  const { secret = [], plain = [] } = Object.groupBy(all, ([name]) =>
    SECRET_NAMES.includes(name) ? 'secret' : 'plain',
  );
  return { variables: Object.fromEntries(plain), given: Object.fromEntries(secret) };
}

function check(deployment: Deployment): void {
  const { problems, warnings } = checkDeployment(deployment);
  for (const warning of warnings) console.log(`Note: ${warning}`);
  if (problems.length > 0) throw new UserError([...problems, 'Nothing was deployed.'].join('\n'));
  const { files, plan } = deployment;
  console.log(
    `Checked origins, prices, logging and files (${figure(files)} of the ${plan} plan's ${figure(PLAN_FILES[plan])}).`,
  );
}

/** Secrets go with the version that needs them, through a file that lasts no longer than the upload. */
async function upload(run: Wrangler['run'], message: string, secrets: Secrets, folder: string): Promise<void> {
  const file = join(folder, 'upload.json');
  writeFileSync(file, JSON.stringify(secrets), { mode: 0o600 });
  try {
    await run(['deploy', '--secrets-file', file, '--message', message]);
  } finally {
    rmSync(file);
  }
}

export async function deploy(flags: DeployFlags): Promise<void> {
  const { portal = SAMPLE_PORTAL, data, dryRun, plan } = flags;
  await compile();
  const built = await buildPortal({ portal, data });
  console.log(built.summary);
  const site = await assembleSite(built);
  const files = readdirSync(site, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile()).length;

  const { variables, given } = splitVariables(flags);
  const configuration = configure(portal, built.id, site, variables);
  const folder = join(WORK_FOLDER, 'deploy', configuration.name);
  const wrangler = wranglerIn(folder, configuration);
  const deployed = dryRun ? [] : await deployedSecrets(wrangler);
  const generated = missingSecrets(folder, [...deployed, ...Object.keys(given)]);
  // Cloudflare does not give a secret back, so those that it holds are checked with a stand-in.
  const held = Object.fromEntries(deployed.map((name) => [name, newSecret()]));
  check({ configuration, secrets: { ...held, ...generated, ...given }, plan, files });

  await upload(dryRun ? wrangler.rehearse : wrangler.run, `Data ${built.hash}`, { ...generated, ...given }, folder);
  if (dryRun) console.log(`Dry run: ${configuration.name} is ready to deploy, and nothing was uploaded.`);
  else if (generated.OPERATOR_TOKEN)
    console.log(`The token for /operator is in ${join(folder, 'secrets.json')}. Keep a copy.`);
}
