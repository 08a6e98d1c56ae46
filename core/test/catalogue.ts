import { text, verbatim } from '../text/text';

const layer = (id, title, keywords, geometry = 'polygon', more = {}) => ({
  id,
  title,
  description: title,
  keywords,
  theme: 'all',
  source: 'Test data',
  date: verbatim('2026-01-01'),
  visible: false,
  minZoom: 0,
  content: {
    type: 'vector',
    geometry,
    count: 1,
    style: { colour: '#3366aa', fill: 'solid', dashed: false, classes: [] },
    attributes: [],
    applies: geometry === 'polygon' && id !== 'parcels',
  },
  ...more,
});

/** A small catalogue for tests that need no shards. */
export const catalogue = {
  format: 1,
  hash: 'test',
  id: 'testville',
  name: 'Testville',
  fictional: true,
  language: 'en',
  units: 'imperial',
  bounds: [-71.2, 42.3, -71.1, 42.4],
  home: { center: [-71.15, 42.35], zoom: 14 },
  colour: '#14584c',
  credits: ['Test data'],
  themes: [{ id: 'all', title: verbatim('All') }],
  layers: [
    layer('parcels', text('Parcels', 'Parcelles', 'Parcelas'), ['lots'], 'polygon', { visible: true }),
    layer('flood-zones', text('Flood zones', 'Zones inondables', 'Zonas inundables'), ['floodplain']),
    layer('zoning-districts', text('Zoning districts', 'Zonage', 'Zonificación'), ['zoning']),
    layer('wetlands', text('Wetlands', 'Zones humides', 'Humedales'), ['marsh']),
    layer('waterplay', text('Water play features', "Jeux d'eau", 'Juegos de agua'), ['sprinklers'], 'point'),
  ],
  baseMaps: [
    {
      id: 'aerial',
      title: verbatim('Aerial'),
      source: 'Test data',
      service: { type: 'xyz', url: 'https://tiles.example/{z}/{x}/{y}.jpg' },
    },
  ],
  parcels: {
    layer: 'parcels',
    abutterPresets: [{ distance: 300, unit: 'ft' }],
    zoningLayer: 'zoning-districts',
    uses: [{ label: text('Single-family house', 'Maison individuelle', 'Casa unifamiliar'), keywords: ['house'] }],
    hasYearBuilt: true,
    hasOwners: false,
  },
  examples: { address: '1 Main St', parcel: '1-1' },
};
