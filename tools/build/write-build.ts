import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Catalogue } from '#core/atlas/catalogue';
import { CURRENT_BUILD } from '#core/atlas/load';
import { cataloguePath } from '#core/atlas/load-catalogue';
import { logoPath } from './assemble/catalogue';
import { readTown } from './assemble/read-town';
import { writeAtlas } from './atlas/write-atlas';
import { listFiles } from './definition/list-files';
import type { Portal } from './definition/read-definition';
import { codeDigest, digest, PICTURE_CODE } from './digest';
import { refuseBeyondPlan } from './limits';
import { withProgress } from './progress';
import { figure } from './report';
import { writeTiles } from './tiles/write-tiles';
import type { Write } from './town';

export interface Outcome {
  /** Of the content and of how it is drawn, so that a rebuild which changes nothing leaves visitors' caches valid. */
  readonly hash: string;
  readonly summary: string;
  readonly report: string;
}

/** Writes into a folder within the limits of a deployment, and keeps account. */
class Output {
  readonly digests: string[] = [];
  bytes = 0;
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
  }

  readonly write: Write = (path, content) => {
    const size = Buffer.byteLength(content);
    refuseBeyondPlan(path, size, this.digests.push(digest([path, content])));
    this.bytes += size;
    mkdirSync(dirname(join(this.#folder, path)), { recursive: true });
    writeFileSync(join(this.#folder, path), content);
  };
}

/** Reads a portal's sources, and writes all that is served under `/data/` into `target`. */
export function writeBuild(portal: Portal, sourceFolder: string, target: string): Promise<Outcome> {
  const { name, logo } = portal.definition;
  return withProgress(`Building ${name}`, listFiles(portal).size + 2, async (step) => {
    const { town, report } = await readTown(portal, sourceFolder, step);
    const output = new Output(join(target, 'unnamed'));
    step('map tiles');
    writeTiles(town, output.write);
    step('parcel reports and search');
    writeAtlas(town, output.write);
    if (logo) output.write(logoPath(logo), readFileSync(resolve(portal.folder, logo)));

    const hash = digest([...output.digests, JSON.stringify(town.catalogue), codeDigest(PICTURE_CODE)]);
    renameSync(join(target, 'unnamed'), join(target, hash));
    const catalogue: Catalogue = { ...town.catalogue, hash };
    writeFileSync(join(target, cataloguePath(hash)), JSON.stringify(catalogue));
    writeFileSync(join(target, CURRENT_BUILD), JSON.stringify({ hash }));

    const content = `${figure(town.parcels.length)} parcels, ${catalogue.layers.length} layers and ${figure(town.places.length)} places`;
    const size = `${figure(output.digests.length + 2)} files (${(output.bytes / 1e6).toFixed(1)} MB)`;
    return { hash, summary: `${name}: ${content} in ${size}, build ${hash}`, report };
  });
}
