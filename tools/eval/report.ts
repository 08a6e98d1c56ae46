import { percentile } from '#core/tables/percentile';
import { FAILURE_CLASSES } from './judge';
import { MODE_TITLES, type Mode } from './modes';
import type { CaseResult, TurnResult } from './results';

type Row = readonly [label: string, cell: (cases: readonly CaseResult[]) => string];

const turnsOf = (cases: readonly CaseResult[]): TurnResult[] => cases.flatMap(({ turns }) => turns);
const matched = (cases: readonly CaseResult[]): TurnResult[] => turnsOf(cases).filter(({ by }) => by === 'matcher');

function share<Item>(items: readonly Item[], counts: (item: Item) => boolean): string {
  const count = items.filter(counts).length;
  return items.length > 0 ? `${count}/${items.length} (${((100 * count) / items.length).toFixed(1)}%)` : '–';
}

function passed(cases: readonly CaseResult[], how: 'acted' | 'offered'): string {
  return share(cases, ({ turns }) => turns.every((turn) => turn[how]));
}

function quantiles(times: readonly (number | undefined)[], ...ranks: number[]): string {
  const known = times.filter((time) => time !== undefined);
  return ranks.map((rank) => (known.length > 0 ? percentile(known, rank).toFixed(0) : '–')).join(' / ');
}

function mean(turns: readonly TurnResult[], field: 'inputTokens' | 'outputTokens'): string {
  return (turns.reduce((sum, turn) => sum + turn[field], 0) / turns.length).toFixed(0);
}

function rows(kinds: readonly string[]): Row[] {
  return [
    ['Cases passed, acted', (cases) => passed(cases, 'acted')],
    ['Cases passed, acted or offered', (cases) => passed(cases, 'offered')],
    ...kinds.map((kind): Row => [
      `– ${kind}: acted / offered / of`,
      (cases) => {
        const some = cases.filter((result) => result.kind === kind);
        const count = (how: 'acted' | 'offered'): number =>
          some.filter(({ turns }) => turns.every((turn) => turn[how])).length;
        return `${count('acted')} / ${count('offered')} / ${some.length}`;
      },
    ]),
    ['Turns that ran a command', (cases) => share(turnsOf(cases), ({ actions }) => actions.length > 0)],
    ['Turns that the matcher answered', (cases) => share(turnsOf(cases), ({ by }) => by === 'matcher')],
    ['– and answered rightly', (cases) => share(matched(cases), ({ acted }) => acted)],
    ...FAILURE_CLASSES.map((name): Row => [
      `Turns with: ${name}`,
      (cases) => share(turnsOf(cases), ({ failures }) => failures.includes(name)),
    ]),
    [
      'First action, ms: p25 / median / p95',
      (cases) =>
        quantiles(
          turnsOf(cases).map(({ firstActionMs }) => firstActionMs),
          0.25,
          0.5,
          0.95,
        ),
    ],
    [
      'End of turn, ms: median / p95',
      (cases) =>
        quantiles(
          turnsOf(cases).map(({ endMs }) => endMs),
          0.5,
          0.95,
        ),
    ],
    [
      'Tokens a turn, in / out',
      (cases) => `${mean(turnsOf(cases), 'inputTokens')} / ${mean(turnsOf(cases), 'outputTokens')}`,
    ],
  ];
}

/** A Markdown table with a column for each mode, under the facts of the run. */
export function writeReport(
  facts: Readonly<Record<string, string>>,
  modes: readonly Mode[],
  results: readonly CaseResult[],
): string {
  const columns = modes.map((mode) => results.filter((result) => result.mode === mode));
  const heading = ['', ...modes.map((mode) => MODE_TITLES[mode])];
  const body = rows([...new Set(results.map(({ kind }) => kind))]).map(([label, cell]) => [
    label,
    ...columns.map(cell),
  ]);
  const widths = heading.map((_, index) => Math.max(...[heading, ...body].map((cells) => cells[index]?.length ?? 0)));
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell, index) => cell.padEnd(widths[index] ?? 0)).join(' | ')} |`;
  const table = [heading, widths.map((width) => '-'.repeat(width)), ...body].map(line);
  return [...Object.entries(facts).map(([name, value]) => `${name}: ${value}`), '', ...table].join('\n');
}
