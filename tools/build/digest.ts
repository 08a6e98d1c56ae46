import { createHash } from 'node:crypto';
import { fingerprint } from '../app/fingerprint';
import { IS_CHECKOUT, ROOT } from '../app/paths';

/** A short hash of these parts, in this order. */
export function digest(parts: Iterable<string | Uint8Array>): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(`${part.length}\0`).update(part);
  return hash.digest('hex').slice(0, 12);
}

/** What draws the server's pictures of the map. Browsers keep those for good under a build's hash. */
export const PICTURE_CODE = ['core/cartography/**', 'worker/src/picture/**'];

/** Changes when this part of the code does. An installed package has only its bundle to go by. */
export const codeDigest = (patterns: readonly string[]): string =>
  fingerprint(ROOT, IS_CHECKOUT ? patterns : ['dist/cli/**', 'package.json']);
