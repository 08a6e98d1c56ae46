import type { Cell } from '../sources/table';
import { wordsOf } from './names';

/** In English, French and Spanish, and as ten-letter Shapefile names abbreviate them. */
const PERSONAL_NAME =
  /own|propri[eo]|propiet|titul|dueno|grant[oe]|seller|buyer|taxpay|tenant|resident\b|occupant|applicant|holder|contact|person|surname|(first|last|full|middle|maiden) ?na?me|\b[fl] ?name|prenom|apellido|mail|correo|courriel|phone|\btel|mobile|\bcell|\bfax|birth|\bdob\b|naiss|nacim|\b(age|ssn|nif|dni|nie|c o)\b|care ?of|iban|user|edit(or|ed)|creator|created|author|\bnotes?\b|comment|remar[kq]|observ|exempt|income/;

const PERSONAL_VALUE = [
  /\S@\S+\.\w/,
  /^(\+\d[\d ().-]{8,}|\(?\d{3}\)?[ .-]\d{3}[ .-]\d{4}|0\d([ .]\d\d){4})$/,
  // "Smith, Jane", and the ways in which registers write owners.
  /^\p{L}[\p{L}' -]+, \p{L}[\p{L}' .&-]+$/u,
  /\b(mr|mrs|mme|sra|llc|trustees?|et al|et ux|estate of)\b/i,
];

/** Errs on the side of yes: a column that is held back by mistake is one line to add. */
export function looksPersonal(name: string, cells: readonly Cell[]): boolean {
  const filled = cells.map(String).filter(Boolean);
  const telling = filled.filter((cell) => PERSONAL_VALUE.some((pattern) => pattern.test(cell)));
  return (
    PERSONAL_NAME.test(wordsOf(name).replace(/town|known|crown|brown|down/g, '')) || telling.length > filled.length / 10
  );
}
