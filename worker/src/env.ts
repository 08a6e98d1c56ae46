import type { ClientRates } from './clients/client-rates';
import type { Ledger } from './ledger/ledger';
import type { Inbox } from './inbox/inbox';

/** The assistant's variables are here too. `readSettings` parses those. */
export interface Bindings {
  readonly ASSETS: Fetcher;
  readonly CLIENTS: DurableObjectNamespace<ClientRates>;
  readonly LEDGER: DurableObjectNamespace<Ledger>;
  readonly INBOX: DurableObjectNamespace<Inbox>;
  /** A Workers VPC service. Where it is bound, model calls go through it. */
  readonly MODEL_VPC?: Fetcher;
  readonly ALLOWED_HOSTS?: string;
  readonly ALLOWED_ORIGINS?: string;
  readonly STATE_SECRET?: string;
  readonly OPERATOR_TOKEN?: string;
  readonly ACCESS_TEAM_DOMAIN?: string;
  readonly ACCESS_AUD?: string;
}

export interface AppEnv {
  readonly Bindings: Bindings;
}
