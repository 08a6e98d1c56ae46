import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { decodeText } from '#core/tables/decode-text';
import { UserError } from '../../cli/user-error';
import { checkReferences } from './check-references';
import { Definition } from './definition';
import { expectation, explainIssue } from './explain-issue';
import { Key } from './key';

export const DEFINITION_FILE = 'portal.json';

export interface Portal {
  readonly folder: string;
  readonly definition: Definition;
  /** The top of the definition, for messages. */
  readonly root: Key;
}

function parseJson(file: string): unknown {
  const content = decodeText(readFileSync(file));
  try {
    return JSON.parse(content);
  } catch (error) {
    // A syntax error, whose message shows the place.
    throw new UserError(`${file}: expected JSON. ${(error as Error).message}`);
  }
}

/** Throws a `UserError` that names the file, the key and what was expected there. */
export function readDefinition(folder: string): Portal {
  const file = join(folder, DEFINITION_FILE);
  if (!existsSync(file)) throw new UserError(`There is no ${file}. "npx lotline init ${folder}" writes a first one.`);
  const root = new Key(file);
  const result = v.safeParse(Definition, parseJson(file), { message: expectation });
  if (!result.success) throw new UserError(result.issues.flatMap((issue) => explainIssue(issue, root)).join('\n'));
  checkReferences(result.output, root);
  return { folder, definition: result.output, root };
}
