import { beforeAll, expect, it } from 'vitest';
import cards from '#core/assistant/cards.generated';
import { findReplay } from '#core/assistant/replay';
import { openPortal } from '../test/portals';
import { GatewayPlayer } from './gateway-player';
import { endingOf, loadRecordings, loadReplays } from './recordings';
import { Stage } from './stage';

const recordings = loadRecordings();
let atlas;
beforeAll(async () => void ({ atlas } = await openPortal('sample')));

it.each(recordings)('$id ends in the recorded state, with no network', async ({ turns }) => {
  const waiting = turns.flatMap(({ runs }) => runs);
  const player = new GatewayPlayer('https://portal.example', new Stage(atlas), async () => {
    const { status, date, body } = waiting.shift();
    const type = status === 200 ? 'text/event-stream' : 'application/json';
    return new Response(body, { status, headers: { date, 'content-type': type } });
  });
  for (const turn of turns) {
    await player.play(turn);
    expect(endingOf(player.session.turn)).toEqual(turn.end);
  }
  expect(waiting).toEqual([]);
});

it('holds at least twenty, ten of them from a real model, which between them show every card', () => {
  expect(recordings.length).toBeGreaterThanOrEqual(20);
  expect(recordings.filter(({ source }) => source.kind === 'captured').length).toBeGreaterThanOrEqual(10);
  const shown = recordings.flatMap(({ turns }) => turns).flatMap(({ end }) => end.parts.map(({ card }) => card));
  // Only a click on the map shows what is there.
  const ofAssistant = cards.map(({ name }) => name).filter((name) => name !== 'identify');
  const unrecorded = ofAssistant.filter((name) => !shown.includes(name));
  expect(unrecorded, 'docs/developing.md shows how to record a card').toEqual([]);
});

it('can tell every recorded message from the others', () => {
  const replays = loadReplays();
  for (const replay of replays) expect(findReplay(replays, replay.say)).toBe(replay);
});
