// The Show tab: the rows in their order, the files that have no row, and the bin.

import { byId, make, setText, text } from '../page.js';
import { call, edit } from './api.js';
import { change, remove } from './changes.js';
import { makeMovable } from './drag.js';
import { about, ask, button, fillList, onTap, shortName, stateLine } from './elements.js';
import { go } from './navigation.js';
import { thumbnailOf } from './pictures.js';
import { describeTimes } from './pickers.js';
import { state as latest } from './state.js';

/** @import { Binned, Part, Row, State } from './state.js' */

/**
 * @param {Row[]} rows as they are listed
 * @param {Row} row
 * @param {number} place
 */
async function move(rows, row, place) {
  const before = rows.filter((other) => other !== row)[place]?.key ?? null;
  const hadFocus = document.activeElement?.matches('.handle:focus-visible');
  await change(() => edit({ move: { id: row.id, before } }), 'web-moved');
  if (hadFocus) byId('rows').children[place]?.querySelectorAll('button')[1]?.focus();
}

/**
 * @param {Row[]} rows
 * @param {Row} row
 */
function lineOfRow(rows, row) {
  const playing = row.parts.filter((part) => part.state === 'plays').length;
  const share = row.kind === 'folder' ? text('web-parts-playing', { number: playing, count: row.parts.length }) : '';
  const words = about(row.label, stateLine(row), share, describeTimes(row.fields));
  const line = make('li', row.state === 'plays' ? 'row' : 'row is-off', button('open', () => go(`show/${row.key}`), thumbnailOf(row), words));
  if (row.can_arrange && rows.length > 1) {
    const handle = button('handle', () => {}, '≡');
    handle.setAttribute('aria-label', text('web-move'));
    makeMovable(handle, line, (place) => move(rows, row, place));
    line.append(handle);
  }
  return line;
}

/**
 * A file of the upload folder can be deleted from its line.
 * @param {Part} part
 */
export function lineOfPart(part) {
  const line = make('li', '', about(part.file ?? shortName(part.label), stateLine(part)));
  if (part.file) line.append(button('aside', () => remove('remove_file', { name: part.file }), text('web-delete')));
  return line;
}

/** @param {Binned} binned */
function lineInBin({ number, label, was_replaced }) {
  const restore = () => change(() => edit({ restore: number }), 'web-restored');
  return make('li', '', about(label, was_replaced ? text('web-earlier-version') : ''), button('aside', restore, text('web-restore')));
}

export function start() {
  byId('rows').addEventListener('dropped', () => render(latest));
  onTap('empty-bin', async () => {
    if (await ask(text('web-for-good'), ['web-empty-bin'])) await change(() => call('DELETE', 'bin'), 'web-deleted-for-good');
  });
}

/** @param {State} state */
export function render({ status, items, bin }) {
  const rows = items?.rows ?? [];
  if (byId('rows').classList.contains('is-dragging')) return;
  setText('asleep', status?.asleep ? text('web-asleep', { reason: status.asleep }) : '');
  setText('list-fault', items?.fault ?? '');
  byId('no-rows').hidden = !items || items.fault !== null || rows.length > 0;
  fillList('rows', rows, (row) => lineOfRow(rows, row));
  fillList('other-files', items?.other_files ?? [], lineOfPart);
  fillList('read-only', items?.elsewhere ?? [], lineOfPart);
  fillList('bin', bin, lineInBin);
}
