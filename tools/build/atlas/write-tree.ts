import { enclose, middleOf } from '#core/atlas/geometry/bounds';
import type { Tree } from '#core/atlas/layout';
import type { Bounds } from '#core/atlas/mercator';
import { chunks, SHARD_BYTES, type Put } from './put';

const BRANCHES = 64;

interface Entry<Item> {
  readonly item: Item;
  readonly bytes: number;
  readonly middle: readonly [number, number];
}

/** Halves the items across their longer extent until each part fits a leaf. Neighbours stay next to each other. */
function partition<Item>(entries: readonly Entry<Item>[]): Item[][] {
  const leaves = Math.ceil(entries.reduce((sum, { bytes }) => sum + bytes, 0) / SHARD_BYTES);
  if (leaves <= 1 || entries.length === 1) return [entries.map(({ item }) => item)];
  const [west, south, east, north] = enclose(entries.map(({ middle }) => [...middle, ...middle]));
  const axis = (east - west) * Math.cos((south * Math.PI) / 180) > north - south ? 0 : 1;
  const sorted = entries.toSorted((a, b) => a.middle[axis] - b.middle[axis]);
  const cut = Math.ceil((entries.length * Math.floor(leaves / 2)) / leaves);
  return [...partition(sorted.slice(0, cut)), ...partition(sorted.slice(cut))];
}

/** Writes the items as an R-tree, a file for each node, and returns its leaves by their numbers. */
export function writeTree<Item extends { readonly bounds: Bounds }>(
  put: Put,
  tree: Tree<Item>,
  items: readonly Item[],
): Map<number, Item[]> {
  const groups = partition(
    items.map((item) => ({ item, bytes: JSON.stringify(item).length, middle: middleOf(item.bounds) })),
  );
  let last = 0;
  const numberAmong = (siblings: readonly unknown[]): number => (siblings.length === 1 ? 0 : ++last);
  const boundsOfAll = (all: readonly { bounds: Bounds }[]): Bounds => enclose(all.map(({ bounds }) => bounds));

  const leaves = new Map(groups.map((group) => [numberAmong(groups), group]));
  let level = [...leaves].map(([node, group]) => {
    put(tree(node), { items: group });
    return { node, bounds: boundsOfAll(group) };
  });
  while (level.length > 1) {
    level = chunks(level, BRANCHES).map((children, _, siblings) => {
      const node = numberAmong(siblings);
      put(tree(node), { children });
      return { node, bounds: boundsOfAll(children) };
    });
  }
  return leaves;
}
