import { createApplication, provideClientHydration } from '@angular/platform-browser';
import { formatNumber } from '#core/text/text';
import { App } from './app/app';
import { provideBrowserVisit } from './app/portal/visit';
import { nextTask } from './app/ui/next-task';

const application = await createApplication({ providers: [provideClientHydration(), await provideBrowserVisit()] });
// The first number written loads the browser's locale data, which would lengthen the one long task: hydration.
formatNumber(0, 'en');
await nextTask();
application.bootstrap(App);
