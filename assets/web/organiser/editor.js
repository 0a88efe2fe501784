// The one form in which a row is changed, and in which a new notice or countdown is written.

import { byId, make, setText, text } from '../page.js';
import { edit, isRefusal, messageOf } from './api.js';
import { change, hideOutcome, remove, tell } from './changes.js';
import { fillList, onSubmit, onTap, stateLine } from './elements.js';
import { Form, inputField } from './form.js';
import { closeEditor, go, place } from './navigation.js';
import { countdownPicker, daysPicker, hoursPicker, noticeFields } from './pickers.js';
import { LivePicture, previewSubject } from './pictures.js';
import { lineOfPart } from './show.js';
import { state as latest } from './state.js';

/** @import { Fields, Row, State } from './state.js' */

/** @type {Record<string, Fields>} */
const BLANKS = { notice: { text: '' }, countdown: { countdown: '' } };

const picture = new LivePicture('editor-preview');
/**
 * The row is as it was when its fields were last filled in. There is none for something new.
 * @type {{subject: string, row: Row | null, form: Form} | null}
 */
let opened = null;

/** @param {Fields} fields */
function contentControls(fields) {
  const isCountdown = 'countdown' in fields;
  const hasTitle = isCountdown || 'title' in fields || !('text' in fields);
  return [
    ...(hasTitle ? [inputField('title', 'web-item-title', { maxLength: 120 })] : []),
    ...(isCountdown ? [countdownPicker()] : []),
    ...('text' in fields ? [noticeFields()] : []),
  ];
}

function showPreview() {
  if (opened) picture.preview(previewSubject(opened.row, opened.form.values));
}

/**
 * @param {string} subject
 * @param {Row | null} row
 */
function open(subject, row) {
  const fields = row?.fields ?? BLANKS[subject];
  const canArrange = row?.can_arrange ?? true;
  const content = contentControls(fields).filter((control) => canArrange || control.key === 'text');
  const dates = [inputField('from', 'web-from', { type: 'date' }), inputField('until', 'web-until', { type: 'date' })];
  const weekly = [daysPicker(), hoursPicker()];
  const numbers = [inputField('seconds', 'web-seconds', { inputMode: 'decimal' }), inputField('every', 'web-every', { inputMode: 'decimal' })];
  const elements = (/** @type {{element: HTMLElement}[]} */ controls) => controls.map((control) => control.element);
  byId('content-fields').replaceChildren(...elements(content));
  byId('content-fields').hidden = content.length === 0;
  byId('time-fields').replaceChildren(make('div', 'field-pair', ...elements(dates)), ...elements(weekly), make('div', 'field-pair', ...elements(numbers)));
  byId('times').hidden = !canArrange;

  opened = { subject, row, form: new Form(subject, [...content, ...dates, ...weekly, ...numbers], showPreview) };
  opened.form.follow(fields);
  setText('editor-title', row?.label ?? text(`web-${subject}`));
  setText('save', text(row ? 'web-save' : 'web-add'));
  setText('editor-error', '');
  byId('delete').hidden = !row;
  hideOutcome();
  picture.clear();
  showPreview();
}

/**
 * After somebody else's change the form shows theirs under this one's, so that a second try goes through.
 * @param {unknown} error
 */
function showError(error) {
  const row = latest.items?.rows.find((own) => own.key === opened?.subject);
  if (!opened || !row || !isRefusal(error, 'web-changed')) return setText('editor-error', messageOf(error));
  opened.row = row;
  opened.form.follow(row.fields);
  showPreview();
  setText('editor-error', text('web-check-again'));
}

async function save() {
  if (!opened) return;
  const { subject, row, form } = opened;
  if (row && !form.isChanged) return closeEditor();
  const request = row ? { set: { id: row.id, fields: form.changes } } : { [`add_${subject}`]: form.changes };
  if (!(await change(() => edit(request), row ? 'web-saved' : 'web-added', showError))) return;
  form.discard();
  if (row) closeEditor();
  else if (place().subject === subject) go('show', 'replaceState');
}

function discard() {
  opened?.form.discard();
  closeEditor();
}

export function start() {
  onSubmit('editor-form', save);
  onTap('back', closeEditor);
  onTap('cancel', discard);
  onTap('delete', async () => (await remove('remove', { id: opened?.row?.id }, showError)) && discard());
}

/** @param {State} state */
export function render({ items }) {
  const { subject } = place();
  if (subject !== opened?.subject) opened = null;
  byId('editor-form').hidden = !items;
  if (!subject || !items) return;
  const row = items.rows.find((own) => own.key === subject) ?? null;
  if (!opened && !row && !Object.hasOwn(BLANKS, subject)) {
    go('show', 'replaceState');
    return tell(items.fault ?? text('web-changed'));
  }
  if (!opened) open(subject, row);
  byId('editor-state').replaceChildren(...(row ? [stateLine(row)] : []));
  fillList('parts', row?.kind === 'folder' ? row.parts : [], (part) => lineOfPart({ ...part, file: part.file === row?.file ? null : part.file }));
}
