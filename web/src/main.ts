import { createApplication, provideClientHydration } from '@angular/platform-browser';
import { App } from './app/app';
import { provideBrowserVisit } from './app/portal/visit';
import { nextTask } from './app/ui/next-task';

const application = await createApplication({ providers: [provideClientHydration(), await provideBrowserVisit()] });
await nextTask();
application.bootstrap(App);
