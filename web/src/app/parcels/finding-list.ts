import { Component, inject, input } from '@angular/core';
import eye from '#icons/eye';
import { isVisible } from '#core/portal/state';
import type { ParcelReport } from '#core/report/parcel-report';
import { NOT_HERE, REPORT_HEADINGS } from '#core/report/wording';
import { text } from '#core/text/text';
import { Actions } from '../portal/actions';
import { Portal } from '../portal/portal';
import { IconButton } from '../ui/icon-button';
import { Highlight } from './highlight';

/** What applies to a parcel, each with its share of the lot and its source. */
@Component({
  selector: 'app-finding-list',
  imports: [Highlight, IconButton],
  template: `
    <ul>
      @for (finding of report().findings; track finding.layer) {
        <li>
          <div class="grow">
            <p class="muted small">{{ finding.title }}</p>
            @for (overlap of finding.overlaps; track $index) {
              <p class="overlap" [class.muted]="overlap.edge">
                <span>
                  <b>{{ overlap.name }}</b>
                  {{ overlap.meaning }}
                  @if (overlap.link) {
                    <a class="small" [href]="overlap.link" target="_blank" rel="noopener"
                      >{{ say(texts.rule) }}<span class="visually-hidden">: {{ overlap.name }}</span></a
                    >
                  }
                </span>
                <span class="small figure">{{ overlap.extent }}</span>
              </p>
            } @empty {
              <p class="overlap">
                <b>{{ say(texts.notHere) }}</b>
              </p>
            }
            <p class="source">{{ finding.source }}</p>
          </div>
          @if (besideMap()) {
            <button
              [appIconButton]="eye"
              [label]="say(texts.show, { title: finding.title })"
              [attr.aria-pressed]="isShown(finding.layer)"
              (click)="toggle(finding.layer)"
            ></button>
          }
        </li>
      } @empty {
        <li class="muted">{{ say(report().clear.length ? texts.none : texts.unchecked) }}</li>
      }
      @for (related of report().related; track $index) {
        <li [appHighlight]="related.center">
          <div>
            <p class="muted small">{{ related.title }}</p>
            <b>{{ related.name }}</b>
            <p>{{ related.detail }}</p>
          </div>
        </li>
      }
    </ul>
  `,
  styles: `
    li {
      display: flex;
      align-items: start;
      gap: 6px;
      padding: 8px 0;
      border-top: 1px solid var(--line);
      break-inside: avoid;
    }
    b {
      font-weight: 600;
    }
    .muted b {
      font-weight: 400;
    }
    .overlap {
      display: flex;
      align-items: baseline;
      justify-content: space-between;
      gap: 0 12px;
      padding: 2px 0;
    }
    a {
      white-space: nowrap;
    }
    .source {
      color: var(--ink-soft);
      font-size: 0.75rem;
    }
  `,
})
export class FindingList {
  readonly report = input.required<ParcelReport>();
  /** Whether there is a live map, on which each layer can be shown. */
  readonly besideMap = input(false);

  readonly #portal = inject(Portal);
  readonly #actions = inject(Actions);
  protected readonly say = this.#portal.say;
  protected readonly eye = eye;
  protected readonly texts = {
    rule: REPORT_HEADINGS.rule,
    notHere: NOT_HERE,
    show: text('Show on the map: {title}', 'Afficher sur la carte : {title}', 'Mostrar en el mapa: {title}'),
    none: text(
      'None of the layers checked lies on this lot.',
      'Aucune des couches vérifiées ne touche cette parcelle.',
      'Ninguna de las capas comprobadas afecta a esta parcela.',
    ),
    unchecked: text(
      'This map has no layers of rules to check. Ask the town what applies.',
      "Cette carte n'a pas de couche réglementaire. Renseignez-vous auprès de la commune.",
      'Este mapa no tiene capas de normas. Consulte al municipio.',
    ),
  };

  protected isShown(layer: string): boolean {
    return isVisible(this.#portal.state(), layer);
  }

  protected toggle(layer: string): void {
    void this.#actions.run(this.isShown(layer) ? 'hide_layer' : 'show_layer', { layer });
  }
}
