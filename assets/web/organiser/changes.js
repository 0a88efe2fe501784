// Making one change at a time, telling what came of it, and offering to undo it.

import { byId, setText, text } from '../page.js';
import { call, edit, isRefusal, messageOf } from './api.js';
import { ask, DOUBLE_TAP_MILLISECONDS, onTap } from './elements.js';
import { refresh } from './state.js';

/** @import { Answer } from './api.js' */

const OUTCOME_MILLISECONDS = 30_000;

let undoRoute = '';
let outcomeTimer = 0;
let isChanging = false;
let isAwaiting = false;

/** Until the answer is in, what the screen says of itself may be from before the change. */
export function isAwaitingAnswer() {
  return isAwaiting;
}

export function hideOutcome() {
  byId('outcome').hidden = true;
}

/**
 * @param {string} message
 * @param {number | string | null} [undo] the number of a change, or else the route that takes it back
 */
export function tell(message, undo = null) {
  undoRoute = typeof undo === 'string' ? undo : `undo/${undo}`;
  setText('outcome-text', message);
  byId('undo').hidden = undo === null;
  byId('outcome').hidden = false;
  clearTimeout(outcomeTimer);
  outcomeTimer = setTimeout(hideOutcome, OUTCOME_MILLISECONDS);
}

/**
 * Of something that does not play, it gives the reason instead of saying that all is well.
 * @param {Answer} answer
 * @param {string} done the id of the message for success
 * @param {string} [name] says what it is about, where several things are under way
 */
export function tellAnswer({ state, reason = '', undo }, done, name) {
  const message = state && state !== 'plays' ? text('web-does-not-play', { reason }) : text(done);
  tell(name ? `${name} · ${message}` : message, undo);
}

/**
 * Returns the answer, or null if the change was not made.
 * @param {() => Promise<Answer | null>} work
 * @param {string} done the id of the message for success
 * @param {(error: unknown) => void} [onError]
 */
export async function change(work, done, onError = (error) => tell(messageOf(error))) {
  if (isChanging) return null;
  isChanging = isAwaiting = true;
  document.body.classList.add('is-changing');
  hideOutcome();
  const doubleTapTime = new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MILLISECONDS));
  const [[outcome]] = await Promise.all([Promise.allSettled([work()]), doubleTapTime]);
  isAwaiting = false;
  await refresh();
  isChanging = false;
  document.body.classList.remove('is-changing');
  if (outcome.status === 'rejected') {
    onError(outcome.reason);
    return null;
  }
  if (outcome.value) tellAnswer(outcome.value, outcome.value.done ?? done);
  return outcome.value;
}

/**
 * On a full disk there is no room to note anything in the bin, so it offers to do without.
 * @param {'remove' | 'remove_file'} kind
 * @param {object} subject
 * @param {(error: unknown) => void} [onError]
 */
export function remove(kind, subject, onError) {
  const work = async () => {
    try {
      return await edit({ [kind]: { ...subject, for_good: false } });
    } catch (error) {
      if (!isRefusal(error, 'web-disk-full')) throw error;
    }
    if (!(await ask(text('web-no-room-in-bin'), ['web-delete-for-good']))) return null;
    return { ...(await edit({ [kind]: { ...subject, for_good: true } })), done: 'web-deleted-for-good' };
  };
  return change(work, 'web-deleted', onError);
}

export function start() {
  onTap('undo', () => change(() => call('POST', undoRoute), 'web-undone'));
  onTap('outcome-text', hideOutcome);
}
