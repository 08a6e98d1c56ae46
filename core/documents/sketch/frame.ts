import type { Geometry } from 'geojson';
import { middleOf } from '../../atlas/geometry/bounds';
import { partsOf } from '../../atlas/geometry/parts';
import type { XY } from '../../atlas/geometry/plane';
import { toPixel, type Bounds, type LonLat } from '../../atlas/mercator';
import { openSheets, type Shape } from '../../cartography/read-sheet';
import { SHEET_UNITS, sheetsInView } from '../../cartography/sheet';
import { groundBounds, groundLength, groundPerPixel, INCH, type Box } from '../../portal/print';
import type { UnitSystem } from '../../text/units';
import type { Job } from '../workshop';

const ROUND_FIGURES = [1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10];
const SCREEN_PIXEL = INCH / 96;

/** A box on the page that shows a piece of ground, true to scale and north up. */
export class Frame {
  readonly box: Box;
  readonly scale: number;
  readonly #center: LonLat;
  readonly #middle: readonly [number, number];
  /** Points on paper in one Web Mercator pixel of zoom 0. */
  readonly #stretch: XY;

  constructor(box: Box, center: LonLat, scale: number) {
    const { east, north } = groundPerPixel(center[1]);
    this.box = box;
    this.scale = scale;
    this.#center = center;
    this.#middle = toPixel(center, 0);
    this.#stretch = { x: east / groundLength(1, scale), y: north / groundLength(1, scale) };
  }

  /** At the closest round scale that shows the bounds with a margin, in points, to spare. */
  static around(bounds: Bounds, box: Box, margin: number, units: UnitSystem): Frame {
    const center = middleOf(bounds);
    const fullSize = new Frame(box, center, 1);
    const [from, to] = [fullSize.place([bounds[0], bounds[3]]), fullSize.place([bounds[2], bounds[1]])];
    const needed = Math.max(
      60,
      (to.x - from.x) / (box.width - 2 * margin),
      (to.y - from.y) / (box.height - 2 * margin),
    );
    // Imperial plans count feet to the inch.
    const base = units === 'imperial' ? 12 : 1;
    const decade = base * 10 ** Math.floor(Math.log10(needed / base));
    const figure = ROUND_FIGURES.find((round) => round * decade >= needed) ?? 10;
    return new Frame(box, center, Math.round(figure * decade));
  }

  /** Thinner from afar, where lot lines would otherwise fill the page with ink. */
  get lotLine(): number {
    return Math.min(0.45, 2500 / this.scale);
  }

  get bounds(): Bounds {
    return groundBounds(this.box, this.scale, this.#center);
  }

  place(point: LonLat): XY {
    return this.#placePixel(...toPixel(point, 0));
  }

  rings(geometry: Geometry): readonly (readonly XY[])[] {
    return partsOf(geometry)
      .polygons.flat()
      .map((ring) => ring.map((point) => this.place(point)));
  }

  /** The shapes of a tile set in and around the frame, on the page. One that crosses tiles comes in several parts. */
  async shapes({ load, catalogue }: Job, set: string): Promise<readonly Shape[]> {
    const readSheet = openSheets(load, catalogue.hash);
    const zoom = Math.log2(this.#stretch.x / SCREEN_PIXEL);
    // A little more than the box, which is stretched north to south.
    const size = { width: this.box.width / SCREEN_PIXEL, height: (1.01 * this.box.height) / SCREEN_PIXEL };
    const reads = sheetsInView({ center: this.#center, zoom }, size).map(async (sheet) => {
      const side = 256 / 2 ** sheet.z;
      const move = ({ x, y }: XY): XY =>
        this.#placePixel((sheet.x + x / SHEET_UNITS) * side, (sheet.y + y / SHEET_UNITS) * side);
      const shapes = (await readSheet(set, sheet)).flatMap((piece) => piece.shapes);
      return shapes.map((shape) => ({ ...shape, paths: shape.paths.map((path) => path.map(move)) }));
    });
    return (await Promise.all(reads)).flat();
  }

  #placePixel(pixelX: number, pixelY: number): XY {
    const { x, y, width, height } = this.box;
    return {
      x: x + width / 2 + (pixelX - this.#middle[0]) * this.#stretch.x,
      y: y + height / 2 + (pixelY - this.#middle[1]) * this.#stretch.y,
    };
  }
}
