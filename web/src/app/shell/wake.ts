import { runInInjectionContext, type Injector } from '@angular/core';
import { offerToAgents } from '../agents/offer-to-agents';
import { resumeConversation } from '../chat/kept-conversation';
import { acceptDroppedFiles } from '../import/drop';
import { rememberOnDevice } from '../portal/remember';
import { followAddressBar } from '../portal/address-bar';
import { onFirstSign } from './first-sign';
import { listenForShortcuts } from './shortcuts';

/** Starts what only a live page needs, once the server's HTML is hydrated. */
export function wake(injector: Injector): void {
  runInInjectionContext(injector, () => {
    rememberOnDevice();
    resumeConversation(followAddressBar());
    acceptDroppedFiles();
    listenForShortcuts();
    offerToAgents();
    // So that it opens at once, and offline.
    onFirstSign(() => import('../palette/palette'));
  });
}
