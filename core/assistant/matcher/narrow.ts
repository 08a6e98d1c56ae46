import type { Atlas, MapFeature } from '../../atlas/atlas';
import { findLayer } from '../../atlas/catalogue';
import type { Command } from '../../commands/command';
import type { Call } from '../protocol';
import { stemsOf } from '../words/tokens';
import type { Request } from './request';

/**
 * Adds `matching` to a call that named its layer by one kind of feature, so that "the nearest tennis court" is not any
 * sports ground. Only the town's data can tell a kind ("tennis") from another name for the whole layer ("sports").
 */
export function narrowAll(
  calls: readonly Call[],
  request: Request,
  commands: readonly Command[],
  atlas: Pick<Atlas, 'nearest'>,
): Promise<Call[]> {
  const canNarrow = ({ tool, args }: Call): boolean =>
    !('matching' in args) && commands.some(({ id, parameters }) => id === tool && 'matching' in parameters.entries);
  return Promise.all(calls.map(async (call) => (canNarrow(call) ? narrow(call, request, atlas) : call)));
}

async function narrow(
  call: Call,
  { layers, tokens, catalogue }: Request,
  atlas: Pick<Atlas, 'nearest'>,
): Promise<Call> {
  const layer = findLayer(catalogue, String(call.args.layer));
  const mentions = layers.filter(({ best }) => layer && best.includes(layer.id));
  if (!layer || mentions.length === 0) return call;
  const titled = stemsOf(Object.values(layer.title).join(' '));
  const said = new Set(mentions.flatMap(({ start, end }) => tokens.slice(start, end)));
  const keywords = stemsOf(layer.keywords.join(' '));

  for (const { word, stem } of said) {
    if (titled.includes(stem) || !keywords.includes(stem)) continue;
    const matching = word.replace(/(?<=[^is])s$/, '');
    const [feature] = await atlas.nearest(layer.id, catalogue.home.center, { limit: 1, matching });
    if (feature && kindsOf(feature).includes(stem)) return { ...call, args: { ...call.args, matching } };
  }
  return call;
}

/** The words of its attributes, but for its name and its address. */
function kindsOf({ name, attributes }: MapFeature): string[] {
  const values = Object.values(attributes).map(String);
  return values.filter((value) => value !== name && !/\d/.test(value)).flatMap(stemsOf);
}
