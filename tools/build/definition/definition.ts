import * as v from 'valibot';
import { LANGUAGES } from '#core/text/text';
import { UNIT_SYSTEMS } from '#core/text/units';
import { MIN_GENERATED_PARCELS } from '../../sample/size';
import { Colour, described, Id, Template, Translated, WebAddress, Where, Words, Zoom } from './basics';
import { Data } from './data';
import { Layer, Service } from './layers';
import { Parcels } from './parcels';

const Shapes = v.strictObject({ data: Data, name: v.optional(Template) });

const Streets = v.strictObject({
  ...Shapes.entries,
  major: v.optional(described(Where, 'Main roads.')),
  path: v.optional(described(Where, 'Footpaths and tracks.')),
});

const Labels = v.strictObject({
  data: Data,
  name: Template,
  kind: v.optional(v.picklist(['locality', 'park', 'water', 'landmark']), 'locality'),
});

const ShapeFiles = v.optional(v.array(Shapes), []);

const Base = v.strictObject({
  boundary: ShapeFiles,
  green: ShapeFiles,
  water: ShapeFiles,
  buildings: ShapeFiles,
  rail: ShapeFiles,
  bridges: ShapeFiles,
  streets: v.optional(v.array(Streets), []),
  labels: v.optional(v.array(Labels), []),
});

const HouseNumbers = v.strictObject({
  data: Data,
  street: Template,
  ranges: described(v.array(v.strictTuple([Words, Words])), 'For each side, the columns of its first and last number.'),
});

const Places = v.strictObject({
  kind: v.picklist(['address', 'place', 'street', 'intersection', 'neighbourhood']),
  data: Data,
  label: Template,
  aliases: v.optional(v.array(Template), []),
  detail: v.optional(described(Template, 'Tells it from others of the same name.')),
  parcel: v.optional(
    described(Template, 'The id of its parcel. Default for a point: the one that it lies on or in front of.'),
  ),
  address: v.optional(described(Template, 'Finds it by "houseNumbers" where it has neither a shape nor a parcel.')),
});

const Download = v.strictObject({
  from: described(WebAddress, "The URL that the files' paths are relative to."),
  except: v.optional(described(v.record(v.string(), WebAddress), 'By path, the files that lie elsewhere.'), {}),
});

const Generate = v.strictObject({
  seed: v.pipe(v.number(), v.integer()),
  parcels: v.pipe(v.number(), v.integer(), v.minValue(MIN_GENERATED_PARCELS)),
});

/** `portal.json`: a town's files, and what they mean. */
export const Definition = v.strictObject({
  $schema: v.optional(v.string()),
  format: v.literal(1),
  id: described(Id, 'Names the deployment.'),
  name: Words,
  fictional: v.optional(v.boolean(), false),
  language: v.optional(v.picklist(LANGUAGES), 'en'),
  units: v.optional(v.picklist(UNIT_SYSTEMS), 'metric'),
  colour: v.optional(Colour, '#14584c'),
  logo: v.optional(
    described(v.pipe(Words, v.regex(/\.(svg|png|jpe?g|webp)$/, 'an SVG, PNG, JPEG or WebP file')), 'Beside this file.'),
  ),
  contact: v.optional(
    v.strictObject({
      name: v.optional(Words),
      email: v.optional(v.pipe(v.string(), v.email('an email address'))),
      phone: v.optional(Words),
      url: v.optional(WebAddress),
    }),
  ),
  disclaimer: v.optional(Translated),
  source: v.optional(described(Words, "Who publishes the layers that do not say. Default: the town's name.")),
  date: v.optional(described(Translated, 'The date of the layers that give none.')),
  credits: v.optional(described(v.array(Words), "Shown on the map and on prints. Default: the portal's source.")),
  home: v.optional(
    described(v.strictObject({ center: v.strictTuple([v.number(), v.number()]), zoom: Zoom }), 'Default: all of it.'),
  ),
  examples: v.optional(
    described(v.strictObject({ address: v.optional(Words), place: v.optional(Words) }), 'For hints and suggestions.'),
    {},
  ),
  download: v.optional(described(Download, 'Where to fetch the files. Without it, they lie beside this one.')),
  generate: v.optional(described(Generate, 'Makes up the files of a fictional town.')),
  themes: v.optional(described(v.record(Id, Translated), "The catalogue's headings, in order."), {
    layers: { en: 'Layers', fr: 'Couches', es: 'Capas' },
  }),
  parcels: Parcels,
  layers: v.optional(v.array(Layer), []),
  base: v.optional(described(Base, "The base map, drawn from the town's own files."), {}),
  baseMaps: v.optional(
    described(
      v.array(v.strictObject({ id: Id, title: Translated, source: Words, service: Service })),
      'Aerial photographs and other outside base maps.',
    ),
    [],
  ),
  places: v.optional(described(v.array(Places), "What search finds, beside parcels' ids and addresses."), []),
  houseNumbers: v.optional(described(HouseNumbers, 'Street segments with ranges of house numbers.')),
});

export type Definition = v.InferOutput<typeof Definition>;
export type BasePart = v.InferOutput<typeof Streets> & Partial<Pick<v.InferOutput<typeof Labels>, 'kind'>>;
export type PlacesDefinition = v.InferOutput<typeof Places>;
export type HouseNumbersDefinition = v.InferOutput<typeof HouseNumbers>;
