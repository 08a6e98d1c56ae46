import { MAX_ABUTTER_DISTANCE_M } from '#core/atlas/atlas';
import { METRES_IN } from '#core/text/units';
import type { Definition } from './definition';
import type { Key } from './key';
import type { VectorLayer } from './layers';

/** What no schema can see: that ids are distinct, and that what a key refers to exists. */
export function checkReferences(definition: Definition, root: Key): void {
  const { parcels, layers, baseMaps, themes } = definition;
  const vectors = layers.filter((layer) => 'data' in layer);

  function expectLayer(id: string | undefined, key: Key, among: readonly VectorLayer[], kind: string): void {
    if (id === undefined || among.some((layer) => layer.id === id)) return;
    throw key.expected(`the id of ${kind} (${among.map((layer) => layer.id).join(', ')})`, `"${id}"`);
  }

  const ids = new Set<string>();
  for (const [layer, key] of [
    [parcels, root.at('parcels')] as const,
    ...layers.map((layer, index) => [layer, root.at('layers', index)] as const),
    ...baseMaps.map((map, index) => [map, root.at('baseMaps', index)] as const),
  ]) {
    if (ids.has(layer.id)) throw key.at('id').expected('an id of its own', `"${layer.id}" again`);
    ids.add(layer.id);
    if ('theme' in layer && layer.theme && !Object.hasOwn(themes, layer.theme)) {
      throw key.at('theme').expected(`one of the themes (${Object.keys(themes).join(', ')})`, `"${layer.theme}"`);
    }
    if ('related' in layer) {
      layer.related.forEach((to, index) =>
        expectLayer(to.layer, key.at('related', index, 'layer'), vectors, 'a layer'),
      );
    }
    for (const [column, { kind, unit }] of Object.entries('attributes' in layer ? layer.attributes : {})) {
      if (kind !== 'money' || /^[A-Z]{3}$/.test(unit ?? '')) continue;
      throw key.at('attributes', column, 'unit').expected('a currency such as "USD"', unit ? `"${unit}"` : 'none');
    }
  }

  const applying = vectors.filter(({ applies }) => applies);
  expectLayer(parcels.zoningLayer, root.at('parcels', 'zoningLayer'), applying, 'a layer that "applies"');
  parcels.keyLayers?.forEach((id, index) =>
    expectLayer(id, root.at('parcels', 'keyLayers', index), applying, 'a layer that "applies"'),
  );
  const postcode = parcels.mailing?.postcode;
  if (typeof postcode === 'object' && 'layer' in postcode) {
    expectLayer(postcode.layer, root.at('parcels', 'mailing', 'postcode', 'layer'), vectors, 'a layer');
  }
  parcels.abutterPresets?.forEach(({ distance, unit }, index) => {
    if (distance * METRES_IN[unit] <= MAX_ABUTTER_DISTANCE_M) return;
    const key = root.at('parcels', 'abutterPresets', index, 'distance');
    throw key.expected(`at most ${MAX_ABUTTER_DISTANCE_M} m`, `${distance} ${unit}`);
  });
}
