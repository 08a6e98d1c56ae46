import { isIP } from 'node:net';
import { readList, readSettings, type Settings } from '#core/operator/settings';
import { PLAN_FILES } from '../build/limits';
import { figure } from '../build/report';
import type { Configuration } from './configuration';
import { SECRET_NAMES, type Secrets } from './secrets';

export interface Deployment {
  readonly configuration: Configuration;
  /** Those that it will have, whether they are uploaded now or were before. */
  readonly secrets: Secrets;
  readonly plan: keyof typeof PLAN_FILES;
  readonly files: number;
}

/** A problem stops the deployment. */
export interface Findings {
  readonly problems: string[];
  readonly warnings: string[];
}

const MIN_SECRET_LENGTH = 20;

function* checkOrigins({ vars }: Configuration): Generator<string> {
  for (const origin of readList(vars.ALLOWED_ORIGINS?.toString())) {
    if (!/^https:[^*]+$/.test(origin) || URL.parse(origin)?.origin !== origin)
      yield `ALLOWED_ORIGINS: expected origins such as https://www.example.gov, but found "${origin}".`;
  }
}

/** A mistake here would shut the whole portal, and not only its assistant. */
function* checkHosts({ vars, route, routes = route ? [route] : [] }: Configuration): Generator<string> {
  const hosts = readList(vars.ALLOWED_HOSTS?.toString());
  for (const host of hosts) {
    if (!/^[a-z\d.-]+$/.test(host)) yield `ALLOWED_HOSTS: expected names such as map.example.gov, but found "${host}".`;
  }
  for (const served of routes) {
    const [host = ''] = (typeof served === 'string' ? served : served.pattern).toLowerCase().split('/');
    if (hosts.length > 0 && !host.includes('*') && !hosts.includes(host))
      yield `ALLOWED_HOSTS: it lacks ${host}, which is among the routes.`;
  }
}

function* checkPrivacy({ configuration: { vars, observability, logpush }, secrets }: Deployment): Generator<string> {
  const leak = "would record visitors' addresses and searches";
  if (observability?.logs?.invocation_logs !== false)
    yield `observability.logs.invocation_logs: set it to false. It ${leak}.`;
  if (observability?.traces?.enabled) yield `observability.traces.enabled: set it to false. It ${leak}.`;
  if (logpush) yield `logpush: set it to false. It ${leak}.`;
  for (const name of SECRET_NAMES) {
    if (name in vars) yield `${name}: this is a secret. Take it out of wrangler.toml, and set it in the environment.`;
  }
  for (const name of ['STATE_SECRET', 'OPERATOR_TOKEN']) {
    if ((secrets[name] ?? '').length < MIN_SECRET_LENGTH)
      yield `${name}: expected ${MIN_SECRET_LENGTH} characters or more. Leave it unset to have one generated.`;
  }
}

function checkModel(
  { model, limits }: Settings,
  { vpc_services: services = [] }: Configuration,
  { problems, warnings }: Findings,
): void {
  if (!model) {
    warnings.push('No model is configured, so the assistant will answer only what its phrase matcher understands.');
    return;
  }
  if (limits.DAILY_COST_CAP === 'off') warnings.push('DAILY_COST_CAP is off, so nothing bounds what a day can cost.');
  if (services.some(({ binding }) => binding === 'MODEL_VPC')) return;
  const { protocol, hostname } = new URL(model.url);
  if (
    protocol !== 'https:' ||
    isIP(hostname.replace(/^\[|\]$/g, '')) ||
    /^[^.]+$|\.(local|lan|internal|localhost)$/.test(hostname)
  ) {
    problems.push(`MODEL_URL: expected the https address of a tunnel, or a MODEL_VPC binding, but found ${model.url}.`);
  } else if (!model.key && !model.access) {
    warnings.push(
      `Neither an Access service token nor MODEL_API_KEY is set. If ${hostname} needs none, anyone can use it.`,
    );
  }
}

/** Finds what would make a deployment fail, leak or overspend, before anything is uploaded. */
export function checkDeployment(deployment: Deployment): Findings {
  const { configuration, secrets, plan, files } = deployment;
  const findings: Findings = {
    problems: [...checkOrigins(configuration), ...checkHosts(configuration), ...checkPrivacy(deployment)],
    warnings: [],
  };
  const read = readSettings({ ...configuration.vars, ...secrets });
  if (read.ok) checkModel(read.settings, configuration, findings);
  else findings.problems.push(...read.problems);

  if (files > PLAN_FILES[plan]) {
    findings.problems.push(
      `The portal has ${figure(files)} files, and the ${plan} plan allows ${figure(PLAN_FILES[plan])}.`,
    );
  }
  if (plan === 'free')
    findings.warnings.push(
      "The free plan's 10 ms of CPU a request may not be enough to render a page or stream an answer.",
    );
  return findings;
}
