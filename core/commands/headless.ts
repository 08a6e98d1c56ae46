import type { Atlas } from '../atlas/atlas';
import type { OutputFile } from '../documents/documents';
import { initialState, type PortalState } from '../portal/state';
import { commands } from './commands';
import { Engine } from './engine';
import type { Ports } from './ports';
import type { Registry } from './registry';

export interface Headless {
  readonly engine: Engine;
  readonly state: PortalState;
  readonly downloads: readonly OutputFile[];
  readonly copied: readonly string[];
}

export interface HeadlessOptions {
  readonly state?: Partial<PortalState>;
  readonly ports?: Partial<Ports>;
  readonly registry?: Registry;
}

/** The engine without a browser, for evals and tests. Downloads and copies are kept in lists. */
export function createHeadless(atlas: Atlas, options: HeadlessOptions = {}): Headless {
  let state: PortalState = { ...initialState(atlas.catalogue), ...options.state };
  const downloads: OutputFile[] = [];
  const copied: string[] = [];
  const ports: Ports = {
    atlas,
    documents: () => Promise.reject(new Error('Give createHeadless a documents port to make files')),
    origin: 'https://portal.example',
    mapSize: () => ({ width: 1000, height: 700 }),
    download: (file) => Promise.resolve(downloads.push(file) > 0),
    copy: (words) => Promise.resolve(copied.push(words) > 0),
    share: () => Promise.resolve(false),
    locate: () => Promise.resolve(atlas.catalogue.home.center),
    sendReport: () => Promise.resolve('failed'),
    ...options.ports,
  };
  const store = {
    get: () => state,
    update: (change: (now: PortalState) => PortalState) => void (state = change(state)),
  };
  return {
    engine: new Engine(options.registry ?? commands, store, ports),
    get state() {
      return state;
    },
    downloads,
    copied,
  };
}
