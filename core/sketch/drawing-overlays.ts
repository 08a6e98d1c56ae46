import type { Atlas } from '../atlas/atlas';
import { pointAt } from '../atlas/geometry/parts';
import { planeAt } from '../atlas/geometry/plane';
import type { Overlay } from '../cartography/overlay';
import type { Drawing } from '../portal/drawing';
import type { Settings } from '../portal/settings';
import { formatDistance } from '../text/units';
import { describeSize } from './measure';
import { plotPlan } from './setbacks';
import { geometryOf } from './shape';

type Reader = Pick<Settings, 'language' | 'units'>;

async function overlaysOf(atlas: Atlas, drawing: Drawing, { language, units }: Reader): Promise<Overlay[]> {
  const { shape, points, label } = drawing;
  const geometry = geometryOf(drawing);
  if (shape !== 'rectangle') return [{ role: shape === 'text' ? 'note' : 'drawing', geometry, label }];

  const gaps = (await plotPlan(atlas, points))?.setbacks.flatMap(({ gap }) => gap ?? []) ?? [];
  return [
    { role: 'drawing', geometry, label: [label, describeSize(drawing, units)?.[language]].filter(Boolean).join('\n') },
    // Each distance is written beyond the lot line, since a narrow yard has no room for it.
    ...gaps.flatMap(({ from, to, distanceM }): Overlay[] => {
      const { x, y } = planeAt(from)(to);
      const distance = formatDistance(distanceM, units)[language];
      return [
        { role: 'dimension', geometry: geometryOf({ shape: 'line', points: [from, to] }) },
        { role: 'dimension', geometry: pointAt(to), label: distance, labelBearing: Math.atan2(x, y) },
      ];
    }),
  ];
}

/** The visitor's drawings, each rectangle with its size and its distances to the lot lines. */
export async function drawingOverlays(atlas: Atlas, drawings: readonly Drawing[], reader: Reader): Promise<Overlay[]> {
  return (await Promise.all(drawings.map((drawing) => overlaysOf(atlas, drawing, reader)))).flat();
}
