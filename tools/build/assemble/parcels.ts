import { fold } from '#core/text/fold';
import type { Portal } from '../definition/read-definition';
import type { Report } from '../report';
import type { Columns } from '../sources/columns';
import type { Town, TownParcel, TownPlace } from '../town';
import { attributeReader } from './attributes';
import { readYear } from './dates';
import type { ParcelRows } from './parcel-rows';
import { recipientsReader } from './recipients';

/** Reads what the portal publishes about each parcel, and adds the parcels' own addresses to the places. */
export function describeParcels(
  { definition: { parcels: definition }, root }: Portal,
  { columns, parcels: rows }: { readonly columns: Columns; readonly parcels: readonly ParcelRows[] },
  { layers, places }: Pick<Town, 'layers' | 'places'>,
  report: Report,
): Pick<Town, 'parcels' | 'places'> {
  const key = root.at('parcels');
  const attributes = attributeReader(columns, definition.attributes, key.at('attributes'), report);
  const addressOf = columns.text(definition.address, key.at('address'));
  const useOf = columns.classify(definition.uses, key.at('uses'));
  const classOf = columns.classify(definition.style.classes, key.at('style', 'classes'));
  const builtIn = definition.yearBuilt ? columns.cell(definition.yearBuilt, key.at('yearBuilt')) : undefined;
  const recipientsOf = recipientsReader(definition, columns, key, layers);

  const addresses = Map.groupBy(
    places.filter(({ kind }) => kind === 'address'),
    ({ parcel }) => parcel,
  );
  const unlisted: TownPlace[] = [];
  const parcels = rows.map((parcel): TownParcel => {
    const { id, geometry, main } = parcel;
    const recorded = addressOf(main);
    // The address list spells a street better than the assessor's capitals can.
    const listed = addresses.get(id)?.find(({ label }) => !recorded || fold(label) === fold(recorded));
    if (recorded && !listed) unlisted.push({ kind: 'address', label: recorded, parcel: id });
    const address = listed?.label ?? recorded;
    return {
      id,
      geometry,
      address,
      attributes: attributes(main),
      use: useOf(main),
      class: classOf(main),
      yearBuilt: builtIn && readYear(builtIn(main)),
      units: parcel.rows.length,
      recipients: recipientsOf(parcel, address),
    };
  });
  return { parcels, places: [...places, ...unlisted] };
}
