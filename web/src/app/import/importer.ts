import { inject, Injectable, signal } from '@angular/core';
import { intersects } from '#core/atlas/geometry/bounds';
import type { ParseXml } from '#core/import/xml';
import { counted, fill, text, type Text } from '#core/text/text';
import { Actions } from '../portal/actions';
import { Portal } from '../portal/portal';
import { nextTask } from '../ui/next-task';

const UNREADABLE = text(
  'It could not be read. Check that it is a file and not a folder, and that you are online.',
  "Lecture impossible. Vérifiez qu'il s'agit d'un fichier et non d'un dossier, et que vous êtes en ligne.",
  'No se pudo leer. Compruebe que es un archivo y no una carpeta, y que tiene conexión.',
);
const LEFT_OUT = [
  text(
    '{count} record has no point, line or area, and was left out.',
    "{count} enregistrement n'a ni point, ni ligne, ni surface : il a été ignoré.",
    '{count} registro no tiene punto, línea ni área, y se omitió.',
  ),
  text(
    '{count} records have no point, line or area, and were left out.',
    "{count} enregistrements n'ont ni point, ni ligne, ni surface : ils ont été ignorés.",
    '{count} registros no tienen punto, línea ni área, y se omitieron.',
  ),
] as const;
const ELSEWHERE = text(
  'Its features lie outside {town}.',
  'Ses objets se trouvent hors de {town}.',
  'Sus elementos están fuera de {town}.',
);

const parseXml: ParseXml = (content) => {
  const document = new DOMParser().parseFromString(content, 'text/xml');
  // Browsers do not throw: they put the error in the document, Chromium and Safari with its line in a div.
  const [error] = document.getElementsByTagName('parsererror');
  if (error) throw new SyntaxError((error.querySelector('div') ?? error).textContent.trim());
  return document as unknown as ReturnType<ParseXml>;
};

/** What the visitor should know about a file that they brought. */
export interface Notice {
  readonly file: File;
  readonly tone: 'problem' | 'warning';
  readonly messages: readonly Text[];
  /** Whether naming the coordinate system would help. */
  readonly asksForCrs?: boolean;
}

/** Reads the visitor's files, from the dialog or a drop, and puts them on the map. */
@Injectable({ providedIn: 'root' })
export class Importer {
  readonly #catalogue = inject(Portal).catalogue;
  readonly #actions = inject(Actions);
  readonly #reading = signal<File | null>(null);
  readonly #notices = signal<readonly Notice[]>([]);
  readonly reading = this.#reading.asReadonly();
  readonly notices = this.#notices.asReadonly();

  async open(files: readonly File[]): Promise<void> {
    this.#notices.set([]);
    for (const file of files) await this.#open(file);
  }

  async reopen({ file }: Notice, epsg: number): Promise<void> {
    await this.#open(file, epsg);
  }

  async #open(file: File, epsg?: number): Promise<void> {
    this.#reading.set(file);
    const notice = await this.#add(file, epsg).finally(() => this.#reading.set(null));
    const added = notice.messages.length > 0 ? [notice] : [];
    this.#notices.update((notices) => [...notices.filter((other) => other.file !== file), ...added]);
  }

  async #add(file: File, epsg?: number): Promise<Notice> {
    const { bounds: town, name } = this.#catalogue;
    const result = await import('#core/import/read-import')
      .then(({ readImport }) => readImport(file, { town, epsg, parseXml, pause: nextTask }))
      // The readers did not load, or the browser would not hand over the bytes.
      .catch(() => undefined);
    if (!result) return { file, tone: 'problem', messages: [UNREADABLE] };
    if (!result.ok) {
      const asksForCrs = epsg !== undefined || result.problem === 'no-crs' || result.problem === 'unknown-crs';
      return { file, tone: 'problem', messages: [result.reason], asksForCrs };
    }
    const { features, bounds, leftOut } = result;
    await this.#actions.run('add_import', { name: file.name, content: { features, bounds } });
    const messages = [
      ...(leftOut > 0 ? [counted(leftOut, ...LEFT_OUT)] : []),
      ...(intersects(bounds, town) ? [] : [fill(ELSEWHERE, { town: name })]),
    ];
    return { file, tone: 'warning', messages };
  }
}
