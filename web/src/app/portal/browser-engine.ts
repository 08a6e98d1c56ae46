import type { Injector } from '@angular/core';
import type { LonLat } from '#core/atlas/mercator';
import { commands } from '#core/commands/commands';
import { Engine } from '#core/commands/engine';
import type { Ports } from '#core/commands/ports';
import { browserDocuments } from '../documents/browser-documents';
import { download } from '../ui/download';
import { Toasts } from '../ui/toasts';
import { CommandLog } from './command-log';
import type { Portal } from './portal';

async function copy(words: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(words);
    return true;
  } catch {
    // The browser allows it only shortly after a click, in a focused and secure page.
    return false;
  }
}

async function share(url: string): Promise<boolean> {
  try {
    await navigator.share({ title: document.title, url });
    return true;
  } catch {
    // The person closed the sheet, or the browser has none.
    return false;
  }
}

function locate(): Promise<LonLat | undefined> {
  return new Promise((resolve) => {
    navigator.geolocation.getCurrentPosition(
      ({ coords }) => resolve([coords.longitude, coords.latitude]),
      () => resolve(undefined),
      { enableHighAccuracy: true, timeout: 15_000, maximumAge: 60_000 },
    );
  });
}

const sendReport: Ports['sendReport'] = async (report) => {
  const init = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(report) };
  // Offline is one more way of not having been sent.
  const response = await fetch('/api/reports', init).catch(() => undefined);
  if (response?.ok) return 'sent';
  return response?.status === 429 ? 'rate-limited' : 'failed';
};

export function createBrowserEngine(portal: Portal, injector: Injector): Engine {
  const engine = new Engine(commands, portal.store, {
    atlas: portal.atlas,
    documents: browserDocuments(injector),
    origin: portal.origin,
    mapSize: portal.mapSize,
    download: (file) => {
      download(file, injector.get(Toasts));
      return Promise.resolve(true);
    },
    copy,
    share,
    locate,
    sendReport,
  });
  const log = injector.get(CommandLog);
  engine.onInvocation((invocation) => log.record(invocation));
  return engine;
}
