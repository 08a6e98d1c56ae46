import type * as v from 'valibot';
import type { CardBlock } from '../assistant/card';
import type { Catalogue } from '../atlas/catalogue';
import type { PortalState } from '../portal/state';
import type { Language, Text } from '../text/text';
import type { Failure } from './failure';
import type { Ports } from './ports';

/** Who asked: the person, the portal's assistant, or the browser's own agent. */
export type Origin = 'user' | 'model' | 'agent';

/** The widest circle that may propose it. The palette's assistant is offered the chat's commands too. */
export type Audience = 'chat' | 'palette' | 'people';

export type MenuGroup = 'navigate' | 'layers' | 'parcels' | 'tools' | 'share' | 'settings' | 'help';

export interface Scene {
  readonly state: PortalState;
  readonly catalogue: Catalogue;
}

export interface Context extends Scene, Ports {
  readonly signal: AbortSignal;
  /** Takes back the latest action that can be. False where there is none. */
  readonly undoLatest: () => boolean;
}

export type Change = (state: PortalState) => PortalState;

export interface Done<Result> {
  readonly ok: true;
  readonly result: Result;
  /** A function, because the person may have moved the map while `run` waited for data. */
  readonly change: Change;
}

export type Outcome<Result> = Done<Result> | Failure;

/** What a person is asked before a side effect. Code writes it, never a model. */
export interface Confirmation {
  readonly question: Text;
  readonly consequences: readonly Text[];
}

export interface Command<Entries extends v.ObjectEntries = v.ObjectEntries, Result = unknown> {
  /** Public: the tool's name on the wire. */
  readonly id: string;
  readonly title: Text;
  /** One line of English for models and the reference. */
  readonly description: string;
  readonly parameters: v.ObjectSchema<Entries, undefined>;
  readonly effect: 'navigate' | 'toggle' | 'sideEffect';
  readonly offered: Audience;
  /** Its place in the menu and the palette. Without one it is reached only from a panel, a card or the map. */
  readonly menu?: MenuGroup;
  /** Words besides its title that find it in the palette. */
  readonly keywords?: Text;
  /** Such as `Alt+L`, or `Mod+Z` for Control or Command. Never a bare letter, which speech input would set off. */
  readonly shortcuts?: readonly { readonly keys: string; readonly args?: Partial<Args<Entries>> }[];
  /** After it, the model is not called again until the person speaks. */
  readonly endsTurn?: boolean;
  /** A gesture such as dragging the map, too frequent for the history. */
  readonly quiet?: boolean;
  /** Words that point to it in a request that no phrase fits. ` => name=value` ties a line to one option. */
  readonly cues?: readonly string[];
  /**
   * Ways of saying it, such as `'zoom out [<little>] => direction=out'`. Articles, plurals, accents, courtesies and
   * slips need no mention.
   *
   * - `(a|b)` is a choice, `[a]` is optional, and `*` repeats what it follows any number of times.
   * - `<name>` is a wording that phrases share, from `matcher/terms.ts`.
   * - `{name}` is a parameter, and ` => name=value` at the end fixes one.
   * - `{name:manner}` narrows it. A layer: `each` of several, those `shown`, or only `it`. A place: `named`, an
   *   `address`, a `proper` name, or only `it`. A number: the `rest` up to its maximum. Words: a land `use` or a
   *   zoning `code`.
   * - `{:layer}` and `{:remark}` pass over a layer that applies to parcels, and over words that change nothing.
   * - `after ID: ` at the start makes it a follow-up to that command, whose arguments carry over, or to that module.
   */
  readonly phrases?: Readonly<Record<Language, readonly string[]>>;
  /** Multiplies the time that an approval stays open. */
  readonly approvalTtlScale?: number;
  /** Why it cannot run now, if it cannot. */
  unavailable?(scene: Scene): Text | undefined;
  /** What running it would do, as an instruction: "Show Flood zones". The title, by default. */
  preview?(args: Args<Entries>, scene: Scene): Text;
  /** Required of a side effect, which always asks when a model or an agent proposes it. */
  confirmation?(args: Args<Entries>, context: Context): Confirmation | Failure | Promise<Confirmation | Failure>;
  /** Whether it also asks when the person runs it by hand. */
  confirmsByHand?(args: Args<Entries>, scene: Scene): boolean;
  run(args: Args<Entries>, context: Context): Outcome<Result> | Promise<Outcome<Result>>;
  /** The only text about the result that a model sees. Nothing from links, imports, drawings or outside services. */
  summarize(result: Result): string;
  /** What happened, for the person: "Showing Flood zones". */
  report(result: Result): Text;
  /** What it could not do, although it succeeded. The person is shown this even where success passes in silence. */
  warning?(result: Result): Text | undefined;
  card?(result: Result): CardBlock | undefined;
  /** Takes back its own part of the state, and leaves what other commands have done since. */
  undo?(state: PortalState, before: PortalState, result: Result): PortalState;
}

export type Args<Entries extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Entries, undefined>>;

/**
 * Declares a command, as the default export of a file under `definitions/`. That alone puts it in the menu, the
 * palette, the model's tools, the gateway's allowlist, WebMCP and the reference. Write `run` before `summarize`,
 * `report`, `card` and `undo`, which take their type from it.
 */
export function defineCommand<Entries extends v.ObjectEntries, Result>(
  command: Command<Entries, Result>,
): Command<Entries, Result> {
  return command;
}

export function done<Result>(result: Result, change: Change = (state) => state): Done<Result> {
  return { ok: true, result, change };
}

/** An `undo` that puts these parts of the state back as they were. */
export function restore(
  ...keys: readonly (keyof PortalState)[]
): (state: PortalState, before: PortalState) => PortalState {
  return (state, before) => keys.reduce((restored, key) => ({ ...restored, [key]: before[key] }), state);
}
