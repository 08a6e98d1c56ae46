/** One measured number, and the bound that it should keep to, if it has one. */
export interface Figure {
  readonly name: string;
  readonly value: number;
  readonly unit?: string;
  readonly atMost?: number;
  readonly atLeast?: number;
  /** The numbers behind a ratio. */
  readonly detail?: string;
}

export function round(value: number): string {
  return value.toLocaleString(
    'en',
    Math.abs(value) >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 },
  );
}

export function meetsTarget({ value, atMost = Infinity, atLeast = -Infinity }: Figure): boolean {
  return value <= atMost && value >= atLeast;
}

export const TABLE_HEAD = '| Measure | Result | Target | Detail |\n| --- | --- | --- | --- |';

export function tableRow(figure: Figure): string {
  const { name, value, unit = '', atMost, atLeast, detail = '' } = figure;
  const amount = (number: number): string => `${round(number)}${unit === '×' ? '' : ' '}${unit}`.trim();
  const target = atMost === undefined ? (atLeast === undefined ? '' : `≥ ${amount(atLeast)}`) : `≤ ${amount(atMost)}`;
  return `| ${name} | ${amount(value)} | ${target}${meetsTarget(figure) ? '' : ', **missed**'} | ${detail} |`;
}

/** The time that each of these takes, one after another, in milliseconds. */
export async function timeEach<Input>(
  inputs: readonly Input[],
  act: (input: Input) => Promise<unknown>,
): Promise<number[]> {
  const times: number[] = [];
  for (const input of inputs) {
    const start = performance.now();
    await act(input);
    times.push(performance.now() - start);
  }
  return times;
}
