import { DOCUMENT, inject, REQUEST_CONTEXT, TransferState, type Provider } from '@angular/core';
import { parseAccept } from 'hono/utils/accept';
import { parse as parseCookies } from 'hono/utils/cookie';
import type { Catalogue } from '#core/atlas/catalogue';
import { cataloguePath } from '#core/atlas/load-catalogue';
import { homeView } from '#core/portal/home';
import { readLink, withLinkedMap } from '#core/portal/link';
import type { PageContext } from '#core/portal/page';
import { APPEARANCE_COOKIE, readAppearance } from '#core/portal/settings';
import { initialState, type PortalState } from '#core/portal/state';
import { isLanguage } from '#core/text/text';
import { VISIT, VISIT_STATE, type Visit } from './visit';

/** A little wider than most, since a fitted view keeps a margin that a phone cannot spare. */
const PHONE_MAP = { width: 450, height: 600 };

export interface ServerRequest extends PageContext {
  readonly request: Request;
}

function requestedState({ url, headers }: Request, catalogue: Catalogue): PortalState {
  const link = readLink(url, catalogue);
  const isPhone = headers.get('user-agent')?.includes('Mobi');
  const view = isPhone ? homeView(catalogue, PHONE_MAP) : catalogue.home;
  const state = withLinkedMap({ ...initialState(catalogue), view }, link);
  const chosen = readAppearance(parseCookies(headers.get('cookie') ?? '', APPEARANCE_COOKIE)[APPEARANCE_COOKIE]);
  const accepted = parseAccept(headers.get('accept-language') ?? '').map(({ type }) => type.slice(0, 2).toLowerCase());
  const language = [link.language, chosen.language, ...accepted].find(isLanguage) ?? catalogue.language;
  return {
    ...state,
    // The browser fills it in. Its frame is there from the start, so that the map does not move.
    panel: link.parcel ? 'result' : null,
    settings: { ...state.settings, ...chosen, language },
  };
}

function beginVisit(): Visit {
  const { request, catalogue, page } = inject(REQUEST_CONTEXT) as ServerRequest;
  const visit = { page, state: requestedState(request, catalogue), origin: new URL(request.url).origin };
  inject(TransferState).set(VISIT_STATE, visit);

  const document = inject(DOCUMENT);
  document.documentElement.setAttribute('data-build', catalogue.hash);
  document.documentElement.setAttribute('style', `--brand:${catalogue.colour}`);
  const preload = document.head.appendChild(document.createElement('link'));
  const attributes = { rel: 'preload', as: 'fetch', crossorigin: '', href: `/data/${cataloguePath(catalogue.hash)}` };
  for (const [name, value] of Object.entries(attributes)) preload.setAttribute(name, value);
  return { ...visit, catalogue };
}

export function provideServerVisit(): Provider {
  return { provide: VISIT, useFactory: beginVisit };
}
