import type { Catalogue } from '../atlas/catalogue';
import { fitView, type Size, type View } from '../atlas/mercator';

/** The screen that a portal's default first view is fitted to. */
export const HOME_SIZE = { width: 1100, height: 800 };

/** The first view on a map of this size. One of the whole town draws back to fit; a closer one is as it was chosen. */
export function homeView({ home, bounds }: Catalogue, size: Size): View {
  const isWholeTown = home.zoom <= fitView(bounds, HOME_SIZE).zoom;
  return isWholeTown ? { ...home, zoom: Math.min(home.zoom, fitView(bounds, size).zoom) } : home;
}
