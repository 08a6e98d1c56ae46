import { extname } from 'node:path';
import type { Layer, VectorContent } from '#core/atlas/catalogue';
import { geodesicArea } from '#core/atlas/geodesy';
import { enclose } from '#core/atlas/geometry/bounds';
import { boundsOf } from '#core/atlas/geometry/parts';
import { fitView } from '#core/atlas/mercator';
import { HOME_SIZE } from '#core/portal/home';
import { median } from '#core/tables/percentile';
import { verbatim } from '#core/text/text';
import type { Definition } from '../definition/definition';
import type { LayerDefinition, VectorLayer } from '../definition/layers';
import type { ParcelsDefinition } from '../definition/parcels';
import { commonestKind } from '../shapes/kind';
import type { Town, TownFeature } from '../town';
import { describeAttributes } from './attributes';

type Contents = Omit<Town, 'catalogue'>;

/** For layers that choose no colour. They stay apart for the commonest kinds of colour blindness. */
const COLOURS = ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#e69f00', '#56b4e9', '#6f4c9b', '#8c6d31'];
const LOT_LINE_COLOUR = '#8a7f70';

const METRES_IN_WORLD_PIXEL = 156_543;
const DEFAULT_PRESETS = { imperial: { distance: 300, unit: 'ft' }, metric: { distance: 100, unit: 'm' } } as const;

export const logoPath = (logo: string): string => `logo${extname(logo)}`;

/** The zoom at which the usual lot is five pixels wide. Further out, lot lines are a smear and cost the most bytes. */
function parcelZoom({ parcels }: Contents, lat: number): number {
  const sample = parcels.filter((_, index) => index % Math.ceil(parcels.length / 1000) === 0);
  const side = Math.sqrt(median(sample.map(({ geometry }) => geodesicArea(geometry))));
  return Math.min(16, Math.round(Math.log2((5 * METRES_IN_WORLD_PIXEL * Math.cos((lat * Math.PI) / 180)) / side)));
}

function vectorContent(
  layer: VectorLayer | ParcelsDefinition,
  features: readonly Pick<TownFeature, 'geometry'>[],
  defaults: { colour: string; fill: 'solid' | 'none' },
): VectorContent {
  const { colour = defaults.colour, fill = defaults.fill, dashed, labelZoom, classes } = layer.style;
  return {
    type: 'vector',
    geometry: commonestKind(features),
    count: features.length,
    style: { colour, fill, dashed, labelZoom, classes: classes.map(({ label, colour }) => ({ label, colour })) },
    attributes: describeAttributes(layer.attributes),
    applies: 'applies' in layer && layer.applies,
  };
}

function listing(layer: LayerDefinition | ParcelsDefinition, definition: Definition, content: Layer['content']): Layer {
  return {
    id: layer.id,
    title: layer.title,
    description: layer.description ?? verbatim(''),
    keywords: layer.keywords,
    theme: layer.theme ?? Object.keys(definition.themes)[0] ?? '',
    source: layer.source ?? definition.source ?? definition.name,
    date: layer.date ?? definition.date ?? verbatim(''),
    visible: layer.visible ?? false,
    minZoom: layer.minZoom ?? 0,
    content,
  };
}

function listLayers(definition: Definition, town: Contents, lat: number): Layer[] {
  const { parcels } = definition;
  const lotLines = vectorContent(parcels, town.parcels, { colour: LOT_LINE_COLOUR, fill: 'none' });
  return [
    listing({ visible: true, minZoom: parcelZoom(town, lat), ...parcels }, definition, lotLines),
    ...definition.layers.map((layer, index) => {
      if ('service' in layer) return listing(layer, definition, layer.service);
      const defaults = { colour: COLOURS[index % COLOURS.length] ?? LOT_LINE_COLOUR, fill: 'solid' as const };
      return listing(layer, definition, vectorContent(layer, town.layers.get(layer.id) ?? [], defaults));
    }),
  ];
}

function findExamples({ examples }: Definition, { parcels, places }: Contents): Town['catalogue']['examples'] {
  const addresses = places.filter(({ kind, parcel }) => kind === 'address' && parcel);
  const address = examples.address ?? addresses[addresses.length >> 1]?.label;
  const place = examples.place ?? places.find(({ kind }) => kind === 'place')?.label;
  return { address, place, parcel: addresses.find(({ label }) => label === address)?.parcel ?? parcels[0]?.id ?? '' };
}

export function makeCatalogue(definition: Definition, town: Contents): Town['catalogue'] {
  const { id, name, fictional, language, units, colour, logo, contact, disclaimer, baseMaps, parcels } = definition;
  const bounds = enclose(town.parcels.map(({ geometry }) => boundsOf(geometry)));
  const layers = listLayers(definition, town, bounds[1]);
  return {
    format: 1,
    ...{ id, name, fictional, language, units, colour, contact, disclaimer, bounds, layers, baseMaps },
    home: definition.home ?? fitView(bounds, HOME_SIZE, 17),
    logo: logo && logoPath(logo),
    credits: definition.credits ?? [definition.source ?? name],
    themes: Object.entries(definition.themes)
      .filter(([theme]) => layers.some((layer) => layer.theme === theme))
      .map(([theme, title]) => ({ id: theme, title })),
    parcels: {
      layer: parcels.id,
      shortId: parcels.shortId?.source,
      abutterPresets: parcels.abutterPresets ?? [DEFAULT_PRESETS[units]],
      zoningLayer: parcels.zoningLayer,
      keyLayers: parcels.keyLayers,
      uses: parcels.uses.map(({ label, keywords }) => ({ label, keywords })),
      hasYearBuilt: parcels.yearBuilt !== undefined,
      hasOwners: parcels.owner !== undefined,
    },
    examples: findExamples(definition, town),
  };
}
