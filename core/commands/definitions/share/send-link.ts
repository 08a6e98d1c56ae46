import * as v from 'valibot';
import { defineCommand, done } from '#core/commands/command';
import { fail } from '#core/commands/failure';
import { writeLink } from '#core/portal/link';
import { text } from '#core/text/text';

const NOT_SENT = text('The link was not sent.', "Le lien n'a pas été envoyé.", 'El enlace no se envió.');

// It has no place in the menu, because only the page knows whether the device has a share sheet.
export default defineCommand({
  id: 'send_link',
  title: text('Send a link to this map', 'Envoyer le lien de cette carte', 'Enviar el enlace de este mapa'),
  description: "Hand a link to the current map to the device's share sheet.",
  parameters: v.object({}),
  effect: 'sideEffect',
  offered: 'people',
  run: async (_args, { share, origin, state }) =>
    (await share(`${origin}/${writeLink(state)}`)) ? done(null) : fail('cancelled', NOT_SENT),
  summarize: () => 'The link was handed to another app.',
  report: () => text('Shared the link', 'Lien partagé', 'Enlace compartido'),
});
