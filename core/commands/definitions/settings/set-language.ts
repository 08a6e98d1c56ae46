import * as v from 'valibot';
import { defineCommand, done } from '#core/commands/command';
import { choice } from '#core/commands/parameters';
import { withSetting, restoreSetting } from '#core/commands/settings';
import { LANGUAGE_LABELS } from '#core/portal/setting-labels';
import { fill, text } from '#core/text/text';

const LANGUAGE = text('Language: {name}', 'Langue : {name}', 'Idioma: {name}');

export default defineCommand({
  id: 'set_language',
  title: text('Change the language', 'Changer de langue', 'Cambiar el idioma'),
  description: "Switch the page's language to English, French or Spanish.",
  parameters: v.object({ language: choice(text('Language', 'Langue', 'Idioma'), LANGUAGE_LABELS) }),
  effect: 'toggle',
  offered: 'chat',
  menu: 'settings',
  cues: ['language speak read translate understand'],
  phrases: {
    en: [
      '(<switch> [language [to]]|(<show>|have|translate|i want) (this|it|everything|[this] (site|page|map|interface)) (in|to|into)|in|language) {language}',
      '{language}',
    ],
    fr: ['(<switch> [langue [en]]|en|<show> (site|carte) en) {language}'],
    es: ['(<switch> [idioma [en]]|en|<show> (página|mapa) en) {language}'],
  },
  preview: ({ language }) => fill(LANGUAGE, { name: LANGUAGE_LABELS[language] }),
  run: ({ language }) => done(language, withSetting('language', language)),
  summarize: (language) => `The language is ${language}.`,
  report: (language) => fill(LANGUAGE, { name: LANGUAGE_LABELS[language] }),
  undo: restoreSetting('language'),
});
