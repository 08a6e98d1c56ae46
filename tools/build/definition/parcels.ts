import * as v from 'valibot';
import { described, Id, Pattern, Template, Translated, Where, Words } from './basics';
import { dataEntries } from './data';
import { vectorEntries } from './layers';

const Records = v.strictObject({
  ...dataEntries,
  key: described(Template, "The parcel's id in this table."),
  prefer: v.optional(
    described(Where, 'The row of a condominium as a whole. It stands for the parcel, and is no unit.'),
  ),
  largest: v.optional(described(Words, 'Failing that, the row with the largest number in this column.')),
});

const Mailing = v.strictObject({
  town: Words,
  state: v.optional(Words),
  postcode: described(
    v.union([Words, v.strictObject({ column: Template }), v.strictObject({ layer: Id })]),
    'One for the whole town, or a column, or the name of the feature of a layer that the parcel lies in.',
  ),
  postcodeFirst: v.optional(described(v.boolean(), 'Writes "25110 Luxiol".'), false),
});

const Owner = v.strictObject({
  name: Template,
  lines: v.optional(described(v.array(Template), "The mailing address. Default: the property's own."), []),
});

const Preset = v.strictObject({
  distance: v.pipe(v.number(), v.minValue(0)),
  unit: v.picklist(['m', 'ft']),
  note: v.optional(Translated),
});

export const Parcels = v.strictObject({
  ...vectorEntries,
  id: v.optional(Id, 'parcels'),
  title: v.optional(Translated, { en: 'Parcels', fr: 'Parcelles', es: 'Parcelas' }),
  key: described(Template, "The parcel's id. Shapes that share one are one parcel."),
  shortId: v.optional(
    described(Pattern, 'Its groups pick the parts of an id that people say, such as section and number.'),
  ),
  records: v.optional(described(Records, "The assessor's table: one row for each parcel or condominium unit.")),
  address: v.optional(described(Template, 'Default: the first address among the places that lie on it.')),
  yearBuilt: v.optional(Words),
  uses: v.optional(
    described(
      v.array(v.strictObject({ label: Translated, keywords: v.optional(v.array(Words), []), where: Where })),
      'Land uses in everyday words. A parcel takes the first that it matches.',
    ),
    [],
  ),
  zoningLayer: v.optional(described(Id, 'The layer whose feature names are zoning codes.')),
  keyLayers: v.optional(
    described(v.array(Id), "Layers that lead a parcel's report, even where absent, such as flood zones."),
  ),
  abutterPresets: v.optional(described(v.pipe(v.array(Preset), v.nonEmpty('a distance')), 'The first is the default.')),
  mailing: v.optional(described(Mailing, 'The last line of a mailing label.')),
  owner: v.optional(described(Owner, "Publishes owners' names, for mailing labels.")),
});
export type ParcelsDefinition = v.InferOutput<typeof Parcels>;
