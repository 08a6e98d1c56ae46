import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { CHIP_KEYS } from '#core/assistant/protocol';
import { UserError } from '../cli/user-error';

const CallSchema = v.object({ tool: v.string(), args: v.optional(v.record(v.string(), v.unknown()), {}) });

/** What a scripted model answers: words, calls, or an HTTP error. */
const ScriptedReplySchema = v.object({
  text: v.optional(v.string()),
  calls: v.optional(v.array(CallSchema)),
  status: v.optional(v.number()),
});

const TurnSchema = v.object({
  say: v.pipe(v.string(), v.nonEmpty()),
  context: v.optional(v.record(v.picklist(CHIP_KEYS), v.string())),
  expect: v.pipe(v.array(v.array(CallSchema)), v.nonEmpty('Expected an accepted answer; [[]] means no call')),
  /** `expire` lets an approval run out, and `stop` presses Stop at the model's first words. */
  decide: v.optional(v.picklist(['approve', 'reject', 'expire', 'stop'])),
  /** Only when recording: stands in for the model. */
  script: v.optional(v.array(ScriptedReplySchema)),
});

const CaseSchema = v.object({
  id: v.pipe(v.string(), v.regex(/^\w[\w.-]*$/, 'Expected letters, digits, dots and hyphens')),
  kind: v.string(),
  /** Only when recording: `--demo` offers its first message in the chat. */
  starter: v.optional(v.boolean()),
  turns: v.pipe(v.array(TurnSchema), v.nonEmpty()),
});

export type Case = v.InferOutput<typeof CaseSchema>;
export type CaseTurn = v.InferOutput<typeof TurnSchema>;
export type ScriptedReply = v.InferOutput<typeof ScriptedReplySchema>;

export const isScripted = ({ turns }: Case): boolean => turns.some(({ script }) => script);

/** Reads a file of one case a line. A mistake is reported with its line and key. */
export function readCases(file: string): Case[] {
  const cases = new Map<string, Case>();
  for (const [index, line] of readText(file).split('\n').entries()) {
    if (line.trim() === '') continue;
    const where = `${file}, line ${index + 1}`;
    const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), CaseSchema), line);
    if (!parsed.success) {
      const [issue] = parsed.issues;
      throw new UserError(`${where}: ${v.getDotPath(issue) ?? 'the line'}: ${issue.message}`);
    }
    if (cases.has(parsed.output.id)) throw new UserError(`${where}: the id ${parsed.output.id} is used twice.`);
    cases.set(parsed.output.id, parsed.output);
  }
  if (cases.size === 0) throw new UserError(`${file} holds no cases.`);
  return [...cases.values()];
}

function readText(file: string): string {
  try {
    return new TextDecoder().decode(readFileSync(file));
  } catch (error) {
    // A wrong path, a folder, or no permission.
    throw new UserError(`The cases could not be read: ${(error as Error).message}`);
  }
}
