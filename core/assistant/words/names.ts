import { Vocabulary } from './spelling';
import { stemsOf, type Token } from './tokens';

/** Something that people ask for by name, such as a layer or a land use. */
export interface Named {
  readonly id: string;
  readonly titles: readonly string[];
  readonly keywords: readonly string[];
}

/** A run of tokens that names things. */
export interface Mention {
  readonly start: number;
  readonly end: number;
  /** What it names best. Several where it fits them equally well. */
  readonly best: readonly string[];
  /** Everything that it could name. */
  readonly all: readonly string[];
  /** Whether the words are a whole name, and not only part of one. */
  readonly isWhole: boolean;
  readonly hasSlip: boolean;
}

interface Entry {
  readonly id: string;
  readonly names: readonly { readonly stems: readonly string[]; readonly isTitle: boolean }[];
  readonly stems: ReadonlySet<string>;
}

const MAX_NAME_TOKENS = 8;
const LINKS = new Set(stemsOf('of and & for et y en'));
/** Words that people add to a name without meaning something else: "all the public parks". */
const PADDING = new Set(
  stemsOf(`all every public city town local layer map data location area boundary outline info information both one good nice different existing dot icon
    tous toutes couche carte limites todos todas capa mapa`),
);

/** Finds things by their titles and keywords, in any word order and allowing for plurals and slips. */
export class Names {
  readonly #byStem = new Map<string, Entry[]>();
  readonly #vocabulary: Vocabulary;
  readonly #isNameWord = (stem: string): boolean => this.#byStem.has(stem) || PADDING.has(stem);

  constructor(things: readonly Named[]) {
    for (const { id, titles, keywords } of things) {
      const names = [...titles, ...keywords].map((name, index) => ({
        stems: stemsOf(name).filter((stem) => !LINKS.has(stem)),
        isTitle: index < titles.length,
      }));
      const entry = { id, names, stems: new Set(names.flatMap(({ stems }) => stems)) };
      for (const stem of entry.stems) this.#byStem.set(stem, [...(this.#byStem.get(stem) ?? []), entry]);
    }
    this.#vocabulary = new Vocabulary(this.#byStem.keys());
  }

  /** Every mention among these tokens, overlapping ones included. */
  find(tokens: readonly Token[]): Mention[] {
    const readings = tokens.map(({ stem }) => this.#vocabulary.read(stem));
    const mentions: Mention[] = [];
    tokens.forEach(({ stem }, start) => {
      if (!LINKS.has(stem) && readings[start]?.some(this.#isNameWord))
        mentions.push(...this.#startingAt(readings, start));
    });
    return mentions;
  }

  /** The one thing that exactly these tokens name. */
  lookUp(tokens: readonly Token[]): string | undefined {
    const { best } = this.find(tokens).find(({ start, end }) => start === 0 && end === tokens.length) ?? {};
    return best?.length === 1 ? best[0] : undefined;
  }

  #startingAt(readings: readonly (readonly string[])[], start: number): Mention[] {
    const mentions: Mention[] = [];
    const said: (readonly string[])[] = [];
    for (const [offset, stems] of readings.slice(start, start + MAX_NAME_TOKENS).entries()) {
      if (stems.some((stem) => LINKS.has(stem))) continue;
      if (!stems.some(this.#isNameWord)) break;
      said.push(stems);
      const entries = new Set(said.flat().flatMap((stem) => this.#byStem.get(stem) ?? []));
      const fitting = [...entries].map((entry) => ({ id: entry.id, fit: fit(entry, said) })).filter(({ fit }) => fit);
      if (fitting.length === 0) continue;
      const top = Math.max(...fitting.map(({ fit }) => fit));
      const best = fitting.filter(({ fit }) => fit === top).map(({ id }) => id);
      mentions.push({
        start,
        end: start + offset + 1,
        best,
        all: fitting.map(({ id }) => id),
        isWhole: top % 10 > 1,
        hasSlip: said.some((stems) => stems.length > 1),
      });
    }
    return mentions;
  }
}

/** Zero where the words do not name it. Otherwise more words count most, then how nearly they are a whole name. */
function fit({ names, stems }: Entry, said: readonly (readonly string[])[]): number {
  const own = new Set<string>();
  for (const readings of said) {
    const stem = readings.find((reading) => stems.has(reading));
    if (stem !== undefined) own.add(stem);
    else if (!readings.some((reading) => PADDING.has(reading))) return 0;
  }
  const telling = [...own].filter((stem) => !PADDING.has(stem));
  const grades = names.map((name) => {
    const shared = name.stems.filter((stem) => own.has(stem)).length;
    if (shared > 0 && shared === name.stems.length) return shared < own.size ? 2 : name.isTitle ? 4 : 3;
    // Part of a name: "hydrants" will do for "fire hydrants", where "fire" will not.
    const isHead = name.isTitle && name.stems.at(-1) === telling[0] && name === names[0];
    return telling.length > 1 || (isHead && shared === own.size) ? 1 : 0;
  });
  const grade = Math.max(...grades);
  return grade && own.size * 10 + grade;
}
