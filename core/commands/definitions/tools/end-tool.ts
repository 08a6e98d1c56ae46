import * as v from 'valibot';
import { defineCommand, done, restore } from '#core/commands/command';
import { text } from '#core/text/text';

export default defineCommand({
  id: 'end_tool',
  title: text('Put the tool away', "Quitter l'outil", 'Salir de la herramienta'),
  description: 'Stop measuring, drawing or comparing with the swipe.',
  parameters: v.object({}),
  effect: 'navigate',
  offered: 'chat',
  menu: 'tools',
  cues: ['stop done finish enough quit exit cancel escape away normal tool mode measuring drawing'],
  phrases: {
    en: [
      '(stop|end|finish|quit|exit|cancel|leave|close|turn off|[i (m|am)|im] (done|finished) [with]|[that] enough|get [me] out of [this]) (measuring|drawing|swiping|comparing|(measure|measuring|drawing|draw|swipe|this) (tool|mode)|swipe|ruler|tool|comparison|measurement)',
      'after measure: (stop|cancel|[i (m|am)] (done|finished))',
      'after draw: (stop|cancel|[i (m|am)] (done|finished))',
    ],
    fr: ['(arrête|arrêtez|arrêter|termine|terminer|quitte|quitter) (mesurer|mesure|dessiner|dessin|outil)'],
    es: ['(deja|dejar|termina|terminar|para|salir) (medir|dibujar|herramienta)'],
  },
  run: (_args, { state: { tool } }) => done(tool !== null, (state) => (state.tool ? { ...state, tool: null } : state)),
  summarize: (wasOn) => (wasOn ? 'The tool is off.' : 'No tool was on.'),
  report: (wasOn) =>
    wasOn
      ? text('Put the tool away', 'Outil refermé', 'Herramienta cerrada')
      : text('No tool was on', "Aucun outil n'était actif", 'No había ninguna herramienta activa'),
  undo: restore('tool'),
});
