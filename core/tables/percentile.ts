/** The number that has this share of the list below it: of two in the middle, the higher. NaN for an empty list. */
export function percentile(numbers: readonly number[], share: number): number {
  return Float64Array.from(numbers).sort()[Math.min(numbers.length - 1, Math.floor(numbers.length * share))] ?? NaN;
}

export const median = (numbers: readonly number[]): number => percentile(numbers, 0.5);
