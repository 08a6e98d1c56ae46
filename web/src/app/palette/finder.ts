import { computed, inject, Injectable, linkedSignal, resource, signal } from '@angular/core';
import { chipsOf } from '#core/assistant/client/chips';
import { matchPhrases } from '#core/assistant/matcher/matcher';
import type { Call } from '#core/assistant/protocol';
import type { Place } from '#core/atlas/atlas';
import type { Command, Scene } from '#core/commands/command';
import { commands } from '#core/commands/commands';
import { listParameters, type Parameter } from '#core/commands/parameters';
import { callForPlace } from '#core/portal/places';
import { fold } from '#core/text/fold';
import { text } from '#core/text/text';
import { Presence } from '../chat/presence';
import { Portal } from '../portal/portal';
import { rank } from './rank';
import { RecentRows } from './recent-rows';
import { assistantRow, callsRow, commandRows, layerRow, placeRow, type Row } from './rows';

const MAX_RANKED = 12;
const MAX_PLACES = 5;
const RECENT = text('Recent', 'Récent', 'Reciente');

interface Found {
  readonly calls: readonly Call[];
  /** The one place that the words name. */
  readonly only?: Place;
  /** Nothing, where the search data would not load. */
  readonly places?: readonly Place[];
}

/** A command's one parameter, where the palette's own field and list can ask for it. Anything more takes a form. */
function soleParameter(command: Command): Parameter | undefined {
  const [only, other] = listParameters(command.parameters).filter(({ kind }) => kind !== 'data');
  return only && !other && only.kind !== 'choice' && only.kind !== 'number' ? only : undefined;
}

/** Turns what is typed into rows, on the device. */
@Injectable()
export class Finder {
  readonly #portal = inject(Portal);
  readonly #presence = inject(Presence);
  readonly #recent = inject(RecentRows);

  readonly query = signal('');
  /** The command whose parameters are being asked for. */
  readonly command = signal<Command | undefined>(undefined);
  readonly scene = computed((): Scene => ({ state: this.#portal.state(), catalogue: this.#portal.catalogue }));
  readonly parameter = computed(() => {
    const command = this.command();
    return command && soleParameter(command);
  });

  readonly #words = computed(() => this.query().trim());
  readonly #lookup = resource({
    params: () => ({ words: this.#words(), asksFor: this.command() && (this.parameter()?.kind ?? 'form') }),
    loader: ({ params: { words, asksFor } }) => this.#look(words, asksFor),
  });
  /** The last places stay while the next ones load, so that the list does not flicker. */
  readonly #found = linkedSignal<Found | undefined, Found>({
    source: () => this.#lookup.value(),
    computation: (found, previous) => found ?? previous?.value ?? { calls: [], places: [] },
  });
  readonly isLooking = this.#lookup.isLoading;
  readonly hasFailed = computed(() => this.#found().places === undefined);

  readonly #commandRows = computed(() => commandRows(this.scene(), this.#presence.isOffered()));
  readonly rows = computed(() => {
    const [command, parameter] = [this.command(), this.parameter()];
    if (!command) return this.#everything();
    return parameter ? this.#values(command, parameter) : [];
  });

  async #look(words: string, asksFor: string | undefined): Promise<Found> {
    const { atlas, catalogue, mapSize } = this.#portal;
    const chips = chipsOf(this.#portal.store.get(), mapSize());
    const wantsPlaces = words !== '' && [undefined, 'place', 'parcel'].includes(asksFor);
    const [calls, places] = await Promise.all([
      asksFor ? [] : matchPhrases(words, { commands: commands.all, catalogue, chips, atlas }),
      // Offline, the commands and layers are still there.
      wantsPlaces ? atlas.search(words, 2 * MAX_PLACES).catch(() => undefined) : [],
    ]);
    const fits = ({ kind, parcel }: Place): boolean => (asksFor === 'parcel' ? parcel !== undefined : kind !== 'layer');
    const isBareName = calls.length === 1 && calls[0]?.tool === 'go_to' && calls[0].args.place === words;
    const [first, second] = isBareName && places ? await atlas.resolvePlace(words).catch(() => []) : [];
    return { calls, only: second ? undefined : first, places: places?.filter(fits).slice(0, MAX_PLACES) };
  }

  #everything(): readonly Row[] {
    const [scene, words] = [this.scene(), this.#words()];
    const all = [...this.#commandRows(), ...scene.catalogue.layers.map((layer) => layerRow(layer, scene))];
    const found = words ? rank(all, words, this.#portal.language()).slice(0, MAX_RANKED) : all;
    const recent = this.#recent.keys().flatMap((key) => found.find((row) => row.key === key) ?? []);
    const rest = (words ? found : this.#commandRows()).filter((row) => !recent.includes(row));
    const listed = [...recent.map((row): Row => ({ ...row, kind: RECENT })), ...rest];
    if (!words) return listed;

    const { calls: said, only, places = [] } = this.#found();
    // An address alone opens its record, as it does in the search box.
    const calls = only ? [callForPlace(only)] : said;
    const rows = [...listed, ...places.map((place) => placeRow(place))];
    // A row that already does what the words say is moved up, since it has the shortcut and the description.
    const same = rows.find(
      ({ choice }) => choice.type === 'run' && JSON.stringify(choice.calls) === JSON.stringify(calls),
    );
    const understood = calls.length > 0 ? [same ?? callsRow(calls, scene)] : [];
    // A row's own name outranks any other reading of it.
    const named = listed.filter(({ label }) => fold(this.#portal.say(label)) === fold(words));
    return [
      ...new Set([...named, ...understood, ...rows]),
      ...(this.#presence.isOffered() ? [assistantRow(words)] : []),
    ];
  }

  #values({ id: tool }: Command, { name, kind, required }: Parameter): readonly Row[] {
    const [scene, words] = [this.scene(), this.#words()];
    const callWith = (value: string): Call => ({ tool, args: { [name]: value } });
    if (kind === 'layer') {
      const layers = scene.catalogue.layers.map((layer) => layerRow(layer, scene, callWith(layer.id)));
      return words ? rank(layers, words, this.#portal.language()) : layers;
    }
    if (!words) return required ? [] : [callsRow([{ tool, args: {} }], scene)];
    const places = (this.#found().places ?? []).map((place) => placeRow(place, callWith(place.reference)));
    return [callsRow([callWith(words)], scene), ...places];
  }
}
