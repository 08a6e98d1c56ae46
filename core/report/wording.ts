import type { ParcelOutline } from '../atlas/atlas';
import { fill, text, verbatim, type Text } from '../text/text';

export const REPORT_HEADINGS = {
  report: text('Parcel report', 'Fiche de la parcelle', 'Informe de la parcela'),
  record: text('Record', 'Fiche', 'Ficha'),
  applies: text('What applies here', "Ce qui s'applique ici", 'Qué se aplica aquí'),
  clear: text(
    'Checked, and not found on this lot',
    'Vérifié, et absent de cette parcelle',
    'Comprobado, y ausente de esta parcela',
  ),
  sides: text('Lot lines', 'Limites de la parcelle', 'Linderos'),
  rule: text('Read the rule', 'Lire le règlement', 'Leer la norma'),
};

export const NOT_HERE = text('Not on this lot', 'Absent de cette parcelle', 'Ausente de esta parcela');

export function parcelLabel(id: string): Text {
  return fill(text('Parcel {id}', 'Parcelle {id}', 'Parcela {id}'), { id });
}

/** What people call a parcel: its address, if it has one. */
export function parcelName({ id, shortId = id, address }: Pick<ParcelOutline, 'id' | 'shortId' | 'address'>): Text {
  return address ? verbatim(address) : parcelLabel(shortId);
}

export const parcelPath = (id: string): string => `/parcel/${encodeURIComponent(id)}`;
