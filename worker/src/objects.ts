export { ClientRates } from './clients/client-rates';
export { Ledger } from './ledger/ledger';
export { Inbox } from './inbox/inbox';
