import { NgTemplateOutlet } from '@angular/common';
import { Component, computed, inject, input, resource } from '@angular/core';
import back from '#icons/arrow-left';
import check from '#icons/check';
import download from '#icons/download';
import page from '#icons/file-text';
import plus from '#icons/plus';
import neighbours from '#icons/radius';
import scan from '#icons/scan';
import type { PropsOf } from '#core/assistant/card';
import type card from '#core/assistant/cards/parcel';
import { NO_SUCH_PARCEL } from '#core/commands/parcels/answer';
import { PANEL_TITLES } from '#core/portal/panels';
import { findingsInBrief, parcelReport } from '#core/report/parcel-report';
import { parcelPath, REPORT_HEADINGS } from '#core/report/wording';
import { text } from '#core/text/text';
import { ClearList } from '../parcels/clear-list';
import { FactList } from '../parcels/fact-list';
import { FindingList } from '../parcels/finding-list';
import { Highlight } from '../parcels/highlight';
import { Pending } from '../parcels/pending';
import { SideList } from '../parcels/side-list';
import { Trail } from '../parcels/trail';
import { Actions } from '../portal/actions';
import { Portal } from '../portal/portal';
import { Icon } from '../ui/icon';
import { IconButton } from '../ui/icon-button';

@Component({
  selector: 'app-parcel-card',
  imports: [ClearList, FactList, FindingList, Highlight, Icon, IconButton, NgTemplateOutlet, Pending, SideList],
  templateUrl: './parcel.card.html',
  styleUrl: './card.css',
  host: { class: 'stack', '[class.tight]': 'compact()' },
})
export default class ParcelCard {
  readonly props = input.required<PropsOf<typeof card>>();
  readonly compact = input(false);

  readonly #portal = inject(Portal);
  protected readonly actions = inject(Actions);
  protected readonly trail = inject(Trail);
  protected readonly say = this.#portal.say;
  protected readonly language = this.#portal.language;
  protected readonly findingsInBrief = findingsInBrief;
  protected readonly icons = { back, check, download, neighbours, page, plus, scan };
  protected readonly texts = {
    ...REPORT_HEADINGS,

    absent: text('Not on this lot:', 'Absent de cette parcelle :', 'Ausente de esta parcela:'),
    absentSources: text('Sources of what was not found', 'Sources de ce qui est absent', 'Fuentes de lo ausente'),
    missing: NO_SUCH_PARCEL,
    error: PANEL_TITLES.data_error,
    back: text('Back to the list', 'Retour à la liste', 'Volver a la lista'),
    zoom: text('Zoom to this parcel', 'Zoomer sur cette parcelle', 'Acercar a esta parcela'),
    abutters: text('Abutters', 'Riverains', 'Colindantes'),
    add: text('Add to set', 'Ajouter à la sélection', 'Añadir a la selección'),
    remove: text('Remove from set', 'Retirer de la sélection', 'Quitar de la selección'),
    pdf: text('PDF report', 'Fiche PDF', 'Informe PDF'),
    page: text('Full page', 'Page complète', 'Página completa'),
  };

  protected readonly id = computed(() => this.props().parcel);
  protected readonly path = computed(() => parcelPath(this.id()));
  protected readonly isInSet = computed(() => this.#portal.state().parcelSet.includes(this.id()));
  protected readonly parcel = resource({
    params: this.id,
    loader: async ({ params: id }) => (await this.#portal.atlas.parcel(id)) ?? null,
  });
  protected readonly found = computed(() => {
    const parcel = this.parcel.hasValue() ? this.parcel.value() : null;
    if (!parcel) return null;

    return {
      parcel,
      report: parcelReport(parcel, this.#portal.catalogue, this.#portal.settings(), this.props().asked),
    };
  });
  protected readonly absent = computed(() =>
    this.found()
      ?.report.clear.map(({ title }) => title)
      .join(' · '),
  );

  protected run(command: string): void {
    void this.actions.run(command, { parcel: this.id() });
  }
}
