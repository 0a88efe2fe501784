// The Settings tab: keys of the list's head. A further one is a control or a switch here, and a row in fields.rs.

import { byId, make, setText, text } from '../page.js';
import { edit, messageOf } from './api.js';
import { change, hideOutcome, isAwaitingAnswer } from './changes.js';
import { onSubmit, onTap } from './elements.js';
import { Form, inputField, linesField } from './form.js';
import { place } from './navigation.js';
import { daysPicker, describeTimes, hoursPicker } from './pickers.js';
import { LivePicture } from './pictures.js';

/** @import { State } from './state.js' */

/** Each has the message `web-KEY`, and the status gives the value that is in force. */
const SWITCHES = ['phone_play', 'phone_interrupts', 'phone_during_live', 'records'];

const picture = new LivePicture('settings-preview');
/** @type {Map<string, HTMLElement>} */
const overruledNotes = new Map();
/** @type {Form} */
let form;
let previewed = '';
/** @type {unknown} */
let previewedStyle;

function showDraft() {
  byId('settings-bar').hidden = !form.isChanged;
  const settings = { title: form.values.title ?? '', ticker: form.values.ticker ?? '' };
  if (place().view !== 'settings' || JSON.stringify(settings) === previewed) return;
  previewed = JSON.stringify(settings);
  picture.preview({ builtin: 'how-it-works', settings });
}

function discard() {
  form.discard();
  setText('settings-error', '');
  showDraft();
}

/**
 * Puts a setting on the page, with room to say that another list overrules it.
 * @param {string} holder
 * @param {{key: string, element: HTMLElement}} setting
 */
function addSetting(holder, { key, element }) {
  const note = Object.assign(make('p', 'caution'), { hidden: true });
  overruledNotes.set(key, note);
  byId(holder).append(element, note);
}

/** @param {string} key */
function switchFor(key) {
  const input = Object.assign(make('input', ''), { type: 'checkbox', name: key });
  input.addEventListener('change', () => change(() => edit({ settings: { [key]: String(input.checked) } }), 'web-saved'));
  return { key, element: make('label', 'toggle', make('span', '', text(`web-${key}`)), input) };
}

export function start() {
  const screen = [inputField('title', 'web-club-name', { maxLength: 120 }), linesField('ticker', 'web-ticker', 2, 1000)];
  const opening = [daysPicker(), hoursPicker()];
  screen.forEach((control) => addSetting('screen-fields', control));
  opening.forEach((control) => addSetting('opening-fields', control));
  SWITCHES.forEach((key) => addSetting('switches', switchFor(key)));
  const onInput = () => {
    // The last change's Undo would lie over the Save button.
    hideOutcome();
    showDraft();
  };
  form = new Form('settings', [...screen, ...opening], onInput);
  const showError = (/** @type {unknown} */ error) => setText('settings-error', messageOf(error));
  onSubmit('settings-form', async () => (await change(() => edit({ settings: form.changes }), 'web-saved', showError)) && discard());
  onTap('discard-settings', discard);
}

/**
 * @param {string} key
 * @param {string} value
 */
function describeValue(key, value) {
  return SWITCHES.includes(key) ? text(value === 'true' ? 'web-on' : 'web-off') : describeTimes({ [key]: value }) || value;
}

/** @param {State} state */
export function render({ status, items }) {
  byId('settings-form').hidden = !items;
  for (const input of byId('switches').querySelectorAll('input')) {
    if (!isAwaitingAnswer()) input.checked = status?.[input.name] === true;
  }
  if (!items) return;
  if (status?.style !== previewedStyle) [previewed, previewedStyle] = ['', status?.style];
  form.follow(items.settings);
  showDraft();
  for (const [key, note] of overruledNotes) {
    note.hidden = !(key in items.overruled);
    note.textContent = text('web-overruled', { value: describeValue(key, items.overruled[key] ?? '') });
  }
}
