import * as v from 'valibot';
import { defineCommand, done } from '#core/commands/command';
import { fail } from '#core/commands/failure';
import { writeLink } from '#core/portal/link';
import { text } from '#core/text/text';

const REFUSED = text(
  'Your browser did not allow the link to be copied.',
  "Votre navigateur n'a pas permis de copier le lien.",
  'El navegador no permitió copiar el enlace.',
);

export default defineCommand({
  id: 'copy_link',
  title: text('Copy a link to this map', 'Copier le lien de cette carte', 'Copiar el enlace de este mapa'),
  description: 'Copy a link to the current map to the clipboard.',
  parameters: v.object({}),
  effect: 'sideEffect',
  offered: 'chat',
  menu: 'share',
  keywords: text('send share URL', 'envoyer partager URL', 'enviar compartir URL'),
  cues: ['link url permalink copy send share text email friend colleague clipboard seeing paste'],
  phrases: {
    en: [
      '(copy|(give|send) me|send|share|get [me]|grab|put|make|create|generate|i (need|want)) [this|map|share|shareable] (link|url|permalink) [(to|for|of) [exactly] [this|current|exact]* (map|view|page)|(to|for) this] [(to|on) [my] clipboard|(to|[so] i can) (share|send|email|text) [it] [(to|with) {:remark}]]',
    ],
    fr: ['(copie|copiez|copier) lien [[cette] (carte|vue)]'],
    es: ['(copia|copiar|copie) enlace [[este] mapa]'],
  },
  confirmation: () => ({
    question: text('Copy a link to this map?', 'Copier le lien de cette carte ?', '¿Copiar el enlace de este mapa?'),
    consequences: [
      text(
        'It replaces what is on your clipboard.',
        'Il remplace le contenu du presse-papiers.',
        'Sustituye el contenido del portapapeles.',
      ),
      text(
        'Anyone with the link sees this view, its layers, the selected parcel and your drawings.',
        'Toute personne ayant le lien voit cette vue, ses couches, la parcelle choisie et vos dessins.',
        'Quien tenga el enlace verá esta vista, sus capas, la parcela elegida y sus dibujos.',
      ),
    ],
  }),
  run: async (_args, { copy, origin, state }) =>
    (await copy(`${origin}/${writeLink(state)}`)) ? done(null) : fail('blocked', REFUSED),
  summarize: () => 'The link is on the clipboard.',
  report: () => text('Copied the link', 'Lien copié', 'Enlace copiado'),
});
