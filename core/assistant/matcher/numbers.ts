import { METRES_IN } from '../../text/units';
import { stemsOf, type Token } from '../words/tokens';

function table(rows: readonly (readonly [number, string])[]): ReadonlyMap<string, number> {
  return new Map(rows.flatMap(([value, words]) => stemsOf(words).map((stem) => [stem, value] as const)));
}

const COUNTS = table([
  [0.25, 'quarter quart cuarto ¼ 1/4'],
  [0.5, 'half demi moitié medio media mitad ½ 1/2'],
  [0.75, '3/4'],
  ...['zero', 'one', 'two deux dos', 'three trois tres', 'four quatre cuatro', 'five cinq cinco', 'six seis']
    .concat('seven sept siete', 'eight huit ocho', 'nine neuf nueve')
    .map((words, value) => [value, words] as const),
  ...['ten dix diez', 'twenty vingt veinte', 'thirty trente treinta', 'forty quarante cuarenta']
    .concat(
      'fifty cinquante cincuenta',
      'sixty soixante sesenta',
      'seventy setenta',
      'eighty ochenta',
      'ninety noventa',
    )
    .map((words, index) => [10 * (index + 1), words] as const),
]);
const MULTIPLES = table([
  [100, 'hundred cent cien'],
  [1000, 'thousand k mille mil'],
]);
/** Commands take feet or metres, so other lengths are converted. "Mile" then reads as the unit `ft`, and "km" as `m`. */
const LENGTHS = table([
  [METRES_IN.mi / METRES_IN.ft, 'mile mi milla'],
  [3, 'yard yd'],
  [METRES_IN.km, 'km kilometer kilometre kilómetro'],
]);
/** "Within a mile" and "over an acre" have no number. */
const COUNTS_AS_ONE = new Set([...LENGTHS.keys(), ...stemsOf('acre hectare hectárea')]);

/** "1,000" and "1 000" are a thousand, and "0,5" is a half. "1.000" is either, so it is not read. */
function readDigits(word: string): number | undefined {
  if (!/\d/.test(word)) return undefined;
  if (/^[1-9]\d{0,2}([,\s]\d{3})+$/.test(word)) return Number(word.replace(/\D/g, ''));
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(word)) return undefined;
  return /^\d*[.,]?\d+$/.test(word) ? Number(word.replace(',', '.')) : undefined;
}

/** The number that starts at a token, in digits or words, and where it ends. */
export function readNumber(tokens: readonly Token[], start: number): { value: number; end: number } | undefined {
  const stemAt = (at: number): string => tokens[at]?.stem ?? '';
  let value = readDigits(stemAt(start)) ?? COUNTS.get(stemAt(start));
  let end = value === undefined ? start : start + 1;
  const multiple = MULTIPLES.get(stemAt(end));
  if (multiple) {
    value = (value ?? 1) * multiple;
    end++;
  }
  // "Two hundred fifty", "seventy five".
  for (
    let rest;
    value && (rest = COUNTS.get(stemAt(end))) && rest >= 1 && value % (rest < 10 ? 10 : 100) === 0;
    end++
  ) {
    value += rest;
  }
  if (value !== undefined && value < 1 && stemAt(end) === 'of') end++;
  if (value === undefined && !COUNTS_AS_ONE.has(stemAt(end))) return undefined;
  return { value: Number(((value ?? 1) * (LENGTHS.get(stemAt(end)) ?? 1)).toFixed(3)), end };
}
