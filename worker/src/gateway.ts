import { waitUntil } from 'cloudflare:workers';
import { withDefaults, type LimitChanges, type Limits } from '#core/operator/limits';
import { readSettings, type ReadSettings } from '#core/operator/settings';
import { RateLimiter } from './clients/rate-limiter';
import type { Bindings } from './env';
import type { Ledger, Outlook } from './ledger/ledger';
import { Outbox } from './ledger/outbox';
import { log } from './log';
import { Model } from './model/model';
import { Refused } from './refused';
import { Signer } from './signer';

export const NOT_CONFIGURED = { error: 'unavailable', message: 'This is not set up yet.' } as const;

/** What one isolate keeps between requests. Losing any of it loses no guard: the Durable Objects hold those. */
export class Gateway {
  readonly configuration: ReadSettings;
  readonly model?: Model;
  readonly rates: RateLimiter;
  readonly outbox = new Outbox();
  readonly tally = this.outbox.tally;
  readonly #signer?: Signer;
  #outlook?: Outlook;
  #outlookAt = 0;
  #watched?: { readonly at: number; readonly outlook: Promise<Outlook> };
  #limits?: Limits;

  constructor(readonly env: Bindings) {
    this.configuration = readSettings(env);
    const model = this.configuration.ok ? this.configuration.settings.model : undefined;
    this.model = model && new Model(model, env.MODEL_VPC);
    this.#signer = env.STATE_SECRET ? new Signer(env.STATE_SECRET) : undefined;
    this.rates = new RateLimiter(env.CLIENTS);
    if (!this.configuration.ok) {
      log({
        event: 'misconfigured',
        variables: this.configuration.problems.map((problem) => problem.replace(/:.*/s, '')),
      });
    }
  }

  get signer(): Signer {
    if (!this.#signer) throw new Refused(NOT_CONFIGURED);
    return this.#signer;
  }

  /** A stub belongs to one request, so each use takes a new one. */
  get ledger(): DurableObjectStub<Ledger> {
    return this.env.LEDGER.getByName('gateway');
  }

  get deployedLimits(): LimitChanges {
    return this.configuration.ok ? this.configuration.settings.limits : {};
  }

  /** What the variables and the console have set, as of the last look at the ledger. */
  get chosenLimits(): LimitChanges {
    return { ...this.deployedLimits, ...this.#outlook?.limits };
  }

  get limits(): Limits {
    return (this.#limits ??= withDefaults(this.chosenLimits));
  }

  /** The switch and the console's limits, read again from the ledger when they are older than this. */
  async outlook(maxAgeMs = 1000): Promise<Outlook> {
    const now = Date.now();
    if (this.#outlook && now - this.#outlookAt < maxAgeMs) return this.#outlook;
    return this.remember(await this.ledger.outlook(), now);
  }

  /** For running streams, which share a look that is still on its way, so that the ledger's load does not grow with them. */
  watch(maxAgeMs: number): Promise<Outlook> {
    const now = Date.now();
    if (!this.#watched || now - this.#watched.at >= maxAgeMs) {
      this.#watched = { at: now, outlook: this.outlook(0) };
      // The others still need the answer if the stream that asked ends first.
      waitUntil(this.#watched.outlook);
    }
    return this.#watched.outlook;
  }

  remember(outlook: Outlook, at = Date.now()): Outlook {
    this.#outlook = outlook;
    this.#outlookAt = at;
    this.#limits = undefined;
    return outlook;
  }
}

const gateways = new WeakMap<Bindings, Gateway>();

export function gatewayOf(env: Bindings): Gateway {
  let gateway = gateways.get(env);
  if (!gateway) gateways.set(env, (gateway = new Gateway(env)));
  return gateway;
}
