import * as v from 'valibot';
import { Colour, described, Id, Template, Translated, WebAddress, Where, Words, Zoom } from './basics';
import { Data } from './data';

export const Attribute = v.strictObject({
  label: Translated,
  kind: v.optional(v.picklist(['text', 'number', 'year', 'date', 'money', 'link']), 'text'),
  unit: v.optional(described(Words, 'An ISO 4217 code for money; a symbol to write after a number.')),
  unknown: v.optional(described(v.array(v.union([v.string(), v.number()])), 'Values that mean "not known".'), []),
  order: v.optional(described(v.picklist(['mdy', 'dmy']), 'For dates such as 7/5/2005: month or day first.')),
});

const Style = v.strictObject({
  colour: v.optional(Colour),
  fill: v.optional(v.picklist(['solid', 'none'])),
  dashed: v.optional(v.boolean(), false),
  labelZoom: v.optional(described(Zoom, 'From this zoom on, features carry their names.')),
  classes: v.optional(
    described(
      v.array(v.strictObject({ label: Translated, colour: Colour, where: Where })),
      'A feature takes the first class that it matches.',
    ),
    [],
  ),
});

/** What the catalogue says of any layer. */
const listing = {
  id: Id,
  title: Translated,
  description: v.optional(Translated),
  keywords: v.optional(described(v.array(Words), 'Other names for it, in any language.'), []),
  theme: v.optional(described(Id, 'A key of "themes". Default: the first.')),
  source: v.optional(described(Words, "Who publishes it. Default: the portal's source.")),
  date: v.optional(described(Translated, "An ISO date, or words. Default: the portal's date.")),
  visible: v.optional(described(v.boolean(), 'Whether it is on when the portal opens.')),
  minZoom: v.optional(described(Zoom, 'It is hidden when the map is further out.')),
};

export const vectorEntries = {
  ...listing,
  data: Data,
  style: v.optional(Style, {}),
  attributes: v.optional(described(v.record(v.string(), Attribute), 'By column. No other column is published.'), {}),
};

const Relation = v.strictObject({
  title: Translated,
  layer: Id,
  on: described(v.strictTuple([Words, Words]), "Our column and the other layer's."),
  detail: v.optional(Template),
});

const VectorLayer = v.strictObject({
  ...vectorEntries,
  name: v.optional(Template),
  geometry: v.optional(
    described(v.picklist(['point', 'line', 'polygon']), 'Default: what the file holds. Any shape can be a point.'),
  ),
  applies: v.optional(described(v.boolean(), 'Whether the parcel report lists overlaps with its polygons.'), false),
  meaning: v.optional(
    described(v.union([Template, v.record(v.string(), Translated)]), 'Names spelt out: a column, or a list by name.'),
  ),
  link: v.optional(
    described(
      v.union([Words, v.record(v.string(), WebAddress)]),
      'Where to read the rule: a URL, which may hold columns in braces, or a list of URLs by name.',
    ),
  ),
  related: v.optional(described(v.array(Relation), 'Features of other layers for the report to name.'), []),
});

export const Service = v.variant('type', [
  v.strictObject({
    type: v.literal('wms'),
    url: WebAddress,
    layers: Words,
    version: v.optional(v.picklist(['1.1.1', '1.3.0']), '1.3.0'),
  }),
  v.strictObject({
    type: v.literal('wmts'),
    url: described(WebAddress, 'The address of its capabilities.'),
    layer: Words,
    matrixSet: v.optional(Words),
  }),
  v.strictObject({
    type: v.literal('xyz'),
    url: v.pipe(WebAddress, v.regex(/(?=.*\{z\})(?=.*\{x\}).*\{-?y\}/, 'a URL with {z}, {x} and {y}')),
    maxZoom: v.optional(Zoom),
  }),
]);

const ServiceLayer = v.strictObject({ ...listing, service: Service });

/** Mistakes are told against the one kind that was meant. The JSON Schema, made with no input, gets both. */
export const Layer = v.lazy((input) => {
  if (typeof input !== 'object' || !input) return v.union([VectorLayer, ServiceLayer]);
  return 'service' in input ? ServiceLayer : VectorLayer;
});

export type AttributeDefinition = v.InferOutput<typeof Attribute>;
export type VectorLayer = v.InferOutput<typeof VectorLayer>;
export type LayerDefinition = v.InferOutput<typeof Layer>;
