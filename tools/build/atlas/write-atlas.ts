import type { ParcelOutline } from '#core/atlas/atlas';
import { shortenId } from '#core/atlas/catalogue';
import { geodesicArea } from '#core/atlas/geodesy';
import { boundsOf } from '#core/atlas/geometry/parts';
import { featureTree, MANIFEST, parcelTree, type StoredFeature } from '#core/atlas/layout';
import { inNaturalOrder } from '#core/atlas/surroundings';
import type { Town, TownFeature, TownParcel, Write } from '../town';
import { locate } from './locate';
import { round, type Put } from './put';
import { centerOf, rounded } from './shapes';
import { writeColumns } from './write-columns';
import { writeDirectory } from './write-directory';
import { writeGazetteer } from './write-gazetteer';
import { writeRecords } from './write-records';
import { writeTree } from './write-tree';

function outlineOf({ id, address, geometry: exact }: TownParcel): ParcelOutline {
  const geometry = rounded(exact);
  const areaSqm = round(geodesicArea(exact), 2);
  return { id, address, areaSqm, center: centerOf(exact), bounds: boundsOf(geometry), geometry };
}

function storedFeature({ name, class: styleClass, attributes, geometry: exact }: TownFeature): StoredFeature {
  const geometry = rounded(exact);
  return { name, class: styleClass, attributes, center: centerOf(exact), bounds: boundsOf(geometry), geometry };
}

/** Writes every file that `openAtlas` reads, as core/atlas/layout.ts lays them out. */
export function writeAtlas(town: Town, write: Write): void {
  const put: Put = ({ path }, content) => write(path, JSON.stringify(content));
  const outlines = town.parcels.map((parcel) => ({
    ...outlineOf(parcel),
    shortId: shortenId(town.catalogue, parcel.id),
  }));
  const leaves = writeTree(put, parcelTree, outlines);
  const places = locate(town.places, outlines);
  const rows = writeRecords(put, town, leaves, places);
  writeColumns(put, rows, town.layers.keys());
  for (const [layer, features] of town.layers) writeTree(put, featureTree(layer), features.map(storedFeature));
  put(MANIFEST, {
    parcelCount: outlines.length,
    zoningCodes: [...new Set(rows.flatMap(({ zones }) => zones))].filter(Boolean).sort(inNaturalOrder),
    ...writeDirectory(put, leaves),
    ...writeGazetteer(put, town, places),
  });
}
