import { readChips } from '#core/assistant/grounding/chips';
import { matchPhrases } from '#core/assistant/matcher/matcher';
import { findReplay } from '#core/assistant/replay';
import type { Settings } from '#core/operator/settings';
import { consult } from './consult';
import { beginTurn, endTurn, newConversation } from './conversation';
import { hearModel } from './hear';
import type { News, RunInput } from './input';
import { Stopped } from './notices';
import { hearReplay } from './replay';
import type { Scope } from './scope';
import { release, takeAnswer, takeResults } from './steps';
import { suggestGuess } from './suggest';

export interface RunRequest {
  readonly settings: Settings;
  readonly input: RunInput;
  readonly news: News;
}

/** Takes in what is new, and carries the conversation on until it has to wait for the browser or the person. */
export async function proceed(scope: Scope, request: RunRequest): Promise<void> {
  const { settings, input, news } = request;
  const { interrupt, pending } = scope.conversation;
  const spoke = news.messages.length > 0;

  if (interrupt) {
    const answer = input.resume.find(({ interruptId }) => interruptId === interrupt.id);
    // Nothing may pass an open question, so it is put again.
    if (!answer) return;
    await takeAnswer(scope, interrupt, answer);
    if (scope.conversation.pending.length > 0) return;
  } else if (pending.length > 0 && (news.results.size > 0 || spoke)) {
    if (takeResults(scope.conversation, news.results) && !spoke) throw new Stopped('repeated-error');
  } else if (!spoke) {
    if (input.resume.length > 0) scope.events.notice('approval-spent');
    return;
  }
  if (spoke) await takeMessages(scope, request);

  const { model } = scope.gateway;
  const { by, final } = scope.conversation.turn;
  if (!final && by === 'model' && model) await consult(scope, (history) => hearModel(scope, model, history));
  if (!final && by === 'replay') await consult(scope, (history) => hearReplay(scope, settings.replays, history));
  if (scope.conversation.held.length > 0) await release(scope);
}

/** Begins a turn, and lets the phrase matcher answer it if it is sure. */
async function takeMessages(scope: Scope, { settings, input, news }: RunRequest): Promise<void> {
  const { gateway, atlas, commands, events } = scope;
  const { catalogue } = atlas;
  const singleTurn = scope.conversation.door === 'palette';
  if (singleTurn) scope.conversation = newConversation('palette');
  const { conversation } = scope;
  const chips = readChips(input.context, catalogue);
  const text = news.messages.at(-1)?.text ?? '';
  const replayed = findReplay(settings.replays, text) !== undefined;
  const matching = !replayed && (settings.instantMatch || !gateway.model);
  const calls = matching
    ? await matchPhrases(text, { commands, catalogue, chips, atlas, history: conversation.history })
    : [];

  beginTurn(conversation, singleTurn ? news.messages.slice(-1) : news.messages, chips);
  if (replayed) {
    conversation.turn.by = 'replay';
  } else if (calls.length > 0) {
    conversation.turn.by = 'matcher';
    conversation.held = [...calls];
    events.custom('answering', { by: 'matcher' });
  } else if (!gateway.model) {
    events.notice('no-model');
    await suggestGuess(scope);
    endTurn(conversation);
    return;
  }
  gateway.tally.add(`turns:${conversation.turn.by}`);
}
