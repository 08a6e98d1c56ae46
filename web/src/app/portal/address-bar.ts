import { computed, effect, inject, signal } from '@angular/core';
import { writeLink } from '#core/portal/link';
import { Actions } from './actions';
import { Portal } from './portal';

// Safari refuses more than a hundred history changes in ten seconds.
const SETTLE_MS = 120;
const OWN_ENTRY = 'lotline';

/** Keeps the URL a share link for what is on the map, and makes Back and Forward step through it. Resolves once the first link is open. */
export async function followAddressBar(): Promise<void> {
  const { state } = inject(Portal);
  const actions = inject(Actions);
  const link = computed(() => `/${writeLink(state())}`);
  // Going somewhere or changing what is shown is a step. Dragging, opacity and drawing only amend the current one.
  const step = computed(() => {
    const { parcel, place, baseMap, layers } = state();
    return JSON.stringify([parcel, place?.center, baseMap, layers.map(({ id }) => id).sort()]);
  });
  const isFollowing = signal(true);
  let written = { link: link(), step: step() };

  async function open(drawings: 'add' | 'ignore'): Promise<void> {
    isFollowing.set(false);
    const opened = await actions.run('open_link', { link: location.search + location.hash, drawings });
    written = { link: link(), step: step() };
    // If the link could not be read, it stays in the address bar, where a reload finds it.
    if (opened?.ok) history.replaceState(OWN_ENTRY, '', link());
    isFollowing.set(true);
  }

  effect((onCleanup) => {
    const next = { link: link(), step: step() };
    if (!isFollowing() || next.link === written.link) return;
    const timer = setTimeout(() => {
      history[next.step === written.step ? 'replaceState' : 'pushState'](OWN_ENTRY, '', next.link);
      written = next;
    }, SETTLE_MS);
    onCleanup(() => clearTimeout(timer));
  });

  // Back never takes a sketch away, nor brings a deleted one back. A pasted link adds its own.
  addEventListener('popstate', (event) => void open(event.state === OWN_ENTRY ? 'ignore' : 'add'));
  // The server has applied the rest of the link.
  if (location.hash || new URLSearchParams(location.search).has('parcel')) await open('add');
  else history.replaceState(OWN_ENTRY, '');
}
