// Pieces that several views are built from.

import { byId, byIdAs, make, setText, text } from '../page.js';

export const DOUBLE_TAP_MILLISECONDS = 500;

/** @type {WeakMap<HTMLElement, string>} */
const listed = new WeakMap();
let lastQuestion = Promise.resolve('');

/**
 * @param {string} className
 * @param {() => unknown} onTap
 * @param {(Node | string)[]} children
 */
export function button(className, onTap, ...children) {
  const made = make('button', className, ...children);
  made.type = 'button';
  made.addEventListener('click', () => onTap());
  return made;
}

/**
 * @param {string} id
 * @param {() => unknown} work
 */
export function onTap(id, work) {
  byId(id).addEventListener('click', () => work());
}

/**
 * @param {string} id
 * @param {() => unknown} work
 */
export function onSubmit(id, work) {
  byId(id).addEventListener('submit', (event) => {
    event.preventDefault();
    work();
  });
}

/** @param {{state?: string, reason?: string}} status */
export function stateLine({ state = '', reason = '' }) {
  return make('small', `state ${state}`, reason);
}

/**
 * A name, with lines about it underneath.
 * @param {string} name
 * @param {(Node | string)[]} lines
 */
export function about(name, ...lines) {
  return make('span', 'about', name, ...lines.filter(Boolean).map((line) => (typeof line === 'string' ? make('small', '', line) : line)));
}

/** @param {string} path */
export function shortName(path) {
  return /^https?:/.test(path) ? path : (path.split('/').pop() ?? '');
}

/**
 * Leaves the list alone while its entries stay the same, so that no tap is lost. An empty one hides its section.
 * @template T
 * @param {string} id
 * @param {T[]} entries
 * @param {(entry: T) => HTMLElement} lineOf
 */
export function fillList(id, entries, lineOf) {
  const list = byId(id);
  const content = JSON.stringify(entries);
  if (listed.get(list) === content) return;
  listed.set(list, content);
  list.replaceChildren(...entries.map(lineOf));
  const section = list.closest('section');
  if (section) section.hidden = entries.length === 0;
}

/**
 * Returns the id of the answer that was chosen, or an empty one for none. The first answer is the recommended one.
 * @param {string} question
 * @param {string[]} answers the ids of their messages
 * @returns {Promise<string>}
 */
export function ask(question, answers) {
  // An upload may come to its question while another is open, and must not take that one's answer.
  lastQuestion = lastQuestion.then(() => showQuestion(question, answers));
  return lastQuestion;
}

/**
 * @param {string} question
 * @param {string[]} answers
 * @returns {Promise<string>}
 */
function showQuestion(question, answers) {
  const dialog = byIdAs('question', HTMLDialogElement);
  const answerButton = (/** @type {string} */ id, /** @type {number} */ index) => {
    const made = button(index === 0 ? 'primary' : '', () => dialog.close(id), text(id));
    made.value = id;
    return made;
  };
  setText('question-text', question);
  byId('answers').replaceChildren(...answers.map(answerButton), button('quiet', () => dialog.close(), text('web-cancel')));
  dialog.returnValue = '';
  // The second tap of a double tap must not answer it.
  byId('answers').inert = true;
  setTimeout(() => (byId('answers').inert = false), DOUBLE_TAP_MILLISECONDS);
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener('close', () => resolve(dialog.returnValue), { once: true }));
}
