import { Component, computed, DOCUMENT, inject, input, type OnInit } from '@angular/core';
import download from '#icons/download';
import map from '#icons/map';
import type { Parcel } from '#core/atlas/atlas';
import { fitView } from '#core/atlas/mercator';
import { writeLink } from '#core/portal/link';
import { LANGUAGE_LABELS } from '#core/portal/setting-labels';
import { parcelReport } from '#core/report/parcel-report';
import { parcelPath, REPORT_HEADINGS } from '#core/report/wording';
import { LANGUAGES, text } from '#core/text/text';
import { ClearList } from '../parcels/clear-list';
import { FactList } from '../parcels/fact-list';
import { FindingList } from '../parcels/finding-list';
import { SideList } from '../parcels/side-list';
import { Actions } from '../portal/actions';
import { Portal } from '../portal/portal';
import { ToastList } from '../shell/toast-list';
import { Icon } from '../ui/icon';
import { LotPicture } from './lot-picture';
import { writeMetadata } from './metadata';
import { PageHeader } from './page-header';

const PHONE_MAP = { width: 360, height: 360 };

/** `/parcel/ID`. Only the PDF needs a script. */
@Component({
  selector: 'app-parcel-page',
  imports: [ClearList, FactList, FindingList, Icon, LotPicture, PageHeader, SideList, ToastList],
  templateUrl: './parcel-page.html',
  styleUrl: './parcel-page.css',
})
export class ParcelPage implements OnInit {
  readonly parcel = input.required<Parcel>();

  readonly #portal = inject(Portal);
  readonly #document = inject(DOCUMENT);
  protected readonly actions = inject(Actions);
  protected readonly say = this.#portal.say;
  protected readonly language = this.#portal.language;
  protected readonly languages = LANGUAGES;
  protected readonly languageLabels = LANGUAGE_LABELS;
  protected readonly catalogue = this.#portal.catalogue;
  protected readonly icons = { download, map };
  protected readonly texts = {
    ...REPORT_HEADINGS,
    language: text('Language', 'Langue', 'Idioma'),

    map: text('Open on the map', 'Ouvrir sur la carte', 'Abrir en el mapa'),
    pdf: text('Download as PDF', 'Télécharger en PDF', 'Descargar en PDF'),
  };

  protected readonly report = computed(() => parcelReport(this.parcel(), this.catalogue, this.#portal.settings()));
  protected readonly path = computed(() => parcelPath(this.parcel().id));
  protected readonly mapLink = computed(() => {
    const { id, bounds } = this.parcel();
    return `/${writeLink({ ...this.#portal.state(), view: fitView(bounds, PHONE_MAP), parcel: id })}`;
  });

  ngOnInit(): void {
    if (ngServerMode) writeMetadata(this.#document, this.report(), this.#portal.origin + this.path());
  }
}
