import * as v from 'valibot';
import { defineCommand, done } from '#core/commands/command';
import { choice } from '#core/commands/parameters';
import { withSetting, restoreSetting } from '#core/commands/settings';
import { THEME_LABELS } from '#core/portal/setting-labels';
import { fill, text } from '#core/text/text';

const THEME = text('Theme: {theme}', 'Thème : {theme}', 'Tema: {theme}');

export default defineCommand({
  id: 'set_theme',
  title: text('Change the theme', 'Changer le thème', 'Cambiar el tema'),
  description: "Make the page light or dark, or follow the device's setting.",
  parameters: v.object({ theme: choice(text('Theme', 'Thème', 'Tema'), THEME_LABELS) }),
  effect: 'toggle',
  offered: 'chat',
  menu: 'settings',
  cues: [
    'theme mode screen background appearance eyes',
    'dark night bright glare blinding hurts white black => theme=dark',
    'light day sun sunlight => theme=light',
  ],
  phrases: {
    en: [
      '[<switch>|follow|match|i want] [my] {theme} (mode|theme|colors|color scheme) [on]',
      '((switch|change|set) (theme|appearance) [back] to|(switch|go) [back] to|back to|make (it|map|screen|site)) {theme} [colors|mode|theme]',
      '(turn off|disable) dark (mode|theme) => theme=light',
    ],
    fr: ['[<switch>] (mode|thème) {theme}'],
    es: ['[<switch>] (modo|tema) {theme}'],
  },
  preview: ({ theme }) => fill(THEME, { theme: THEME_LABELS[theme] }),
  run: ({ theme }) => done(theme, withSetting('theme', theme)),
  summarize: (theme) => `The theme is ${theme}.`,
  report: (theme) => fill(THEME, { theme: THEME_LABELS[theme] }),
  undo: restoreSetting('theme'),
});
