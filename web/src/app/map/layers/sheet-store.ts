import { LRUCache } from 'lru-cache';
import { DataError } from '#core/atlas/load';
import { pathData } from '#core/cartography/path-data';
import type { Coat } from '#core/cartography/plate';
import type { Piece, ReadSheet } from '#core/cartography/read-sheet';
import type { Sheet } from '#core/cartography/sheet';

/** Several times what the densest screen shows. */
const KEPT_VERTICES = 1_500_000;

const keyOf = (set: string, { z, x, y }: Sheet): string => `${set}/${z}/${x}/${y}`;
const weigh = (pieces: readonly Piece[]): number =>
  pieces.flatMap(({ shapes }) => shapes.flatMap(({ paths }) => paths)).reduce((sum, { length }) => sum + length, 100);

function kept<Key, Value>(
  cache: { get(key: Key): Value | undefined; set(key: Key, value: Value): unknown },
  key: Key,
  make: () => Value,
): Value {
  const value = cache.get(key) ?? make();
  cache.set(key, value);
  return value;
}

/** False where a coat has nothing to paint. */
type Traced = Path2D | false;

export interface SheetListener {
  /** A load has ended, well or not. */
  settled(): void;
  failed(set: string): void;
}

/** The sheets that a map has loaded. Drawing cannot wait, so it answers at once and tells when there is more. */
export class SheetStore {
  /** For print, and while the server's picture covers the map: it can then wait for all its sheets and be painted just once. */
  isBackstage = false;
  readonly #read: ReadSheet;
  readonly #listener: SheetListener;
  readonly #loaded = new LRUCache<string, readonly Piece[]>({ maxSize: KEPT_VERTICES, sizeCalculation: weigh });
  readonly #loading = new Set<string>();
  readonly #failed = new Set<string>();
  readonly #paths = new WeakMap<Piece, Map<string, Traced>>();
  /** Lists of names come and go, and take their paths with them. */
  readonly #listPaths = new WeakMap<object, WeakMap<Piece, Traced>>();

  constructor(read: ReadSheet, listener: SheetListener) {
    this.#read = read;
    this.#listener = listener;
  }

  get isLoading(): boolean {
    return this.#loading.size > 0;
  }

  peek(set: string, sheet: Sheet): readonly Piece[] | undefined {
    return this.#loaded.get(keyOf(set, sheet));
  }

  /** Like `peek`, and starts to load what is missing. */
  request(set: string, sheet: Sheet): readonly Piece[] | undefined {
    const key = keyOf(set, sheet);
    if (!this.#loaded.has(key) && !this.#loading.has(key) && !this.#failed.has(key)) void this.#load(key, set, sheet);
    return this.#loaded.get(key);
  }

  /** Lets the sheets that failed be requested again. */
  forgetFailures(): void {
    this.#failed.clear();
  }

  pathOf(piece: Piece, coat: Coat): Traced {
    const { kind, group } = coat;
    const trace = (): Traced => {
      const data = pathData(piece, coat);
      return data !== '' && new Path2D(data);
    };
    return typeof group === 'string'
      ? kept(
          kept(this.#paths, piece, () => new Map<string, Traced>()),
          `${kind} ${group}`,
          trace,
        )
      : kept(
          kept(this.#listPaths, group, () => new WeakMap<Piece, Traced>()),
          piece,
          trace,
        );
  }

  async #load(key: string, set: string, sheet: Sheet): Promise<void> {
    this.#loading.add(key);
    try {
      this.#loaded.set(key, await this.#read(set, sheet));
    } catch (error) {
      this.#failed.add(key);
      this.#listener.failed(set);
      if (!(error instanceof DataError)) throw error;
    } finally {
      this.#loading.delete(key);
      this.#listener.settled();
    }
  }
}
