// Uploading files one after another, and the list of what became of each. It outlasts a reload.

import { byId, inputById, make, text } from '../page.js';
import { call, isRefusal, messageOf, sendFile } from './api.js';
import { tell, tellAnswer } from './changes.js';
import { about, ask, button, fillList, onTap, stateLine } from './elements.js';
import { state as latest, refresh } from './state.js';

/**
 * @import { Answer } from './api.js'
 * @import { State } from './state.js'
 *
 * An upload that is under way has neither an answer nor a failure.
 * @typedef {{name: string, answer?: Answer, failure?: string}} Upload
 */

const MAX_UPLOAD_MIB = 256;
const MAX_LISTED = 200;

/** @type {Upload[]} */
let uploads = [];
/** @type {WeakMap<Upload, {file: File, bar: HTMLProgressElement}>} */
const unsent = new WeakMap();
let queue = Promise.resolve();

function update() {
  uploads = uploads.filter((upload, index) => index < MAX_LISTED || !upload.answer);
  sessionStorage.setItem('uploads', JSON.stringify(uploads));
  render(latest);
}

/**
 * @param {string} name
 * @param {Answer} answer
 */
export function listAnswer(name, answer) {
  uploads.unshift({ name, answer });
  update();
}

/**
 * Asks what is to happen if the name is taken. Returns the query that says so.
 * @param {string} name
 */
async function settleName(name) {
  const error = await call('POST', 'names', name).then(() => null, (refusal) => refusal);
  if (!error) return '';
  const isList = isRefusal(error, 'web-list-exists');
  if (!isList && !isRefusal(error, 'web-exists')) throw error;
  const answer = await ask(text('web-name-taken', { name }), isList ? ['web-replace-file'] : ['web-keep-both', 'web-replace-file']);
  if (!answer) throw new Error(text('web-not-sent'));
  return answer === 'web-replace-file' ? '?replace=true' : '?keep_both=true';
}

/**
 * @param {Upload} upload
 * @param {File} file
 * @param {HTMLProgressElement} bar
 */
async function send(upload, file, bar) {
  try {
    if (file.size > MAX_UPLOAD_MIB * 2 ** 20) throw new Error(text('web-too-large', { size: MAX_UPLOAD_MIB }));
    // Once all is sent, the bar runs to and fro while the file is checked.
    const showProgress = (/** @type {number} */ share) => (share < 1 ? (bar.value = share) : bar.removeAttribute('value'));
    const answer = await sendFile(file, await settleName(file.name), showProgress);
    await refresh();
    Object.assign(upload, { answer, name: answer.name ?? file.name });
    unsent.delete(upload);
    if (answer.is_pack) tell(`${upload.name} · ${text('web-look-added')}`, answer.undo);
    else tellAnswer(answer, 'web-added', upload.name);
  } catch (error) {
    upload.failure = messageOf(error);
  }
  update();
}

/**
 * @param {File} file
 * @param {Upload} upload
 */
function enqueue(file, upload) {
  const bar = Object.assign(make('progress', ''), { value: 0 });
  delete upload.failure;
  unsent.set(upload, { file, bar });
  queue = queue.then(() => send(upload, file, bar));
  update();
}

/** @param {HTMLInputElement} input */
function takeChosen(input) {
  const chosen = [...(input.files ?? [])].map((file) => ({ file, upload: { name: file.name } }));
  input.value = '';
  uploads.unshift(...chosen.map(({ upload }) => upload));
  for (const { file, upload } of chosen) enqueue(file, upload);
}

/**
 * @param {Upload} upload
 * @param {Answer | undefined} status
 */
function lineOf(upload, status) {
  const waiting = unsent.get(upload);
  if (upload.failure) {
    const retry = waiting ? [button('aside', () => upload.failure && enqueue(waiting.file, upload), text('web-try-again'))] : [];
    return make('li', '', about(upload.name, stateLine({ state: 'refused', reason: upload.failure })), ...retry);
  }
  if (!status) return make('li', '', about(upload.name, waiting?.bar ?? ''));
  const problems = (upload.answer?.problems ?? []).map(({ line = 1, message }) => `⚠ ${text('web-at-line', { line, message })}`);
  return make('li', '', about(upload.name, stateLine(status), ...problems));
}

export function start() {
  /** @type {Upload[]} */
  const kept = JSON.parse(sessionStorage.getItem('uploads') ?? '[]');
  uploads = kept.map((upload) => (upload.answer || upload.failure ? upload : { ...upload, failure: text('web-cut-off') }));
  for (const id of ['photos', 'files']) {
    onTap(`choose-${id}`, () => inputById(id).click());
    byId(id).addEventListener('change', () => takeChosen(inputById(id)));
  }
}

/**
 * What was stored is given the state that it has now, which for an address may take a while to be known.
 * @param {State} state
 */
export function render({ items }) {
  const statusOf = (/** @type {Answer} */ answer) => {
    if (!items) return answer;
    const parts = [...items.rows.flatMap((row) => row.parts), ...items.other_files];
    const now = items.rows.find((row) => row.key === answer.key) ?? parts.find((part) => part.file === answer.name);
    if (now) return { state: now.state, reason: now.reason };
    return answer.key && !items.fault ? { state: 'unlisted', reason: text('web-gone') } : answer;
  };
  const lines = uploads.map((upload) => ({ upload, status: upload.answer && statusOf(upload.answer) }));
  fillList('uploads', lines, ({ upload, status }) => lineOf(upload, status));
}
