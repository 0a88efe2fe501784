// The organiser's pages: a remote control, the show's items, adding to them, and the screen's status.

import { byId, byIdAs, inputById, loadStyle, make, markChosen, setText, text, toast } from './page.js';

/**
 * @typedef {{file?: string, line?: number, message: string}} Problem
 * @typedef {{label: string, file: string | null, text: string | null, times: string[]}} Row
 * @typedef {{version: string, folder: string, rows: Row[]}} Items
 * @typedef {{item: string | null, paused: boolean, problems: Problem[], clock: string, clock_in_doubt: boolean,
 *   items: {path: string, status: string, left_out: string[]}[], free_bytes: number | null} & Record<string, unknown>} Status
 */

const REFRESH_MILLISECONDS = 1500;
const MAX_UPLOAD_MIB = 256;
const TABS = ['remote', 'show', 'add', 'status'];
const KEYS = {
  previous_item: '⇤', pause: '❚❚', next_item: '⇥', step_back: '←', restart: '↺', step_on: '→', slower: '−', flip: '⇅', faster: '+',
};

let password = sessionStorage.getItem('password') ?? '';
let tab = TABS[0];
/** What the lists were last made from. They are left alone until it changes, so that no tap is lost. */
let listed = '';
/** @type {{version: string, row: number} | null} */
let edited = null;
/** A change takes a few seconds to reach the screen, and its switch must not jump back meanwhile. */
let switchedAt = -Infinity;

/** A header takes only bytes. */
function authorization() {
  return `Bearer ${String.fromCharCode(...new TextEncoder().encode(password))}`;
}

/**
 * @param {string} method
 * @param {string} route
 * @param {unknown} [body]
 */
async function call(method, route, body) {
  const request = { method, headers: { Authorization: authorization() }, body: JSON.stringify(body) };
  const response = await fetch(`/api/${route}`, request).catch(() => {
    throw new Error(text('web-no-answer'));
  });
  if (response.status === 401 || (response.status === 403 && route === 'status')) showLogin();
  if (response.status === 401) throw new Error(text('web-wrong-password'));
  if (!response.ok) throw new Error((await response.json()).message);
  return response;
}

/** @param {string} route */
async function get(route) {
  return (await call('GET', route)).json();
}

/** @param {string} name */
function fileRoute(name) {
  return `files/${name.split('/').map(encodeURIComponent).join('/')}`;
}

/** @param {unknown} error */
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * @param {HTMLElement} element
 * @param {string} type
 * @param {() => Promise<unknown>} work
 */
function on(element, type, work) {
  element.addEventListener(type, (event) => {
    if (type === 'submit') event.preventDefault();
    work().catch((error) => toast(messageOf(error))).then(refresh).catch(() => {});
  });
}

/**
 * @param {string} className
 * @param {() => Promise<unknown>} work
 * @param {(Node | string)[]} children
 */
function button(className, work, ...children) {
  const made = make('button', className, ...children);
  on(made, 'click', work);
  return made;
}

/**
 * @param {string} id
 * @param {Promise<Response>} response
 */
async function showPicture(id, response) {
  const blob = await (await response).blob();
  const image = byIdAs(id, HTMLImageElement);
  URL.revokeObjectURL(image.src);
  image.src = URL.createObjectURL(blob);
  image.hidden = false;
}

function showLogin() {
  password = '';
  sessionStorage.removeItem('password');
  byId('login').hidden = false;
  byId('app').hidden = true;
}

async function refresh() {
  if (!password || document.hidden) return;
  /** @type {Status} */
  const status = await get('status');
  sessionStorage.setItem('password', password);
  byId('login').hidden = true;
  byId('app').hidden = false;
  renderStatus(status);
  if (tab === 'remote') await showPicture('screen', call('GET', 'screen'));
  if (tab === 'show') await renderShow(status);
}

/** @param {Status} status */
function renderStatus(status) {
  setText('now-showing', [status.item?.split('/').pop(), status.paused && text('paused')].filter(Boolean).join(' · '));
  const count = status.problems.length;
  setText('problem-heading', text(count ? 'web-problems' : 'no-problems'));
  byId('tabs').children[3].textContent = text('web-tab-status') + (count || status.clock_in_doubt ? ' ⚠' : '');
  const about = (/** @type {Problem} */ { file, message }) => make('span', 'about', file ?? '', make('small', '', message));
  byId('problems').replaceChildren(...status.problems.map((problem) => make('li', '', about(problem))));
  const partial = status.items.filter((item) => item.left_out.length);
  byId('left-out-card').hidden = !partial.length;
  const parts = partial.map((item) => about({ file: item.path.split('/').pop(), message: item.left_out.join('\n') }));
  byId('left-out').replaceChildren(...parts.map((part) => make('li', '', part)));
  setText('clock', status.clock);
  byId('doubt').hidden = !status.clock_in_doubt;
  const gigabytes = new Intl.NumberFormat(document.documentElement.lang, { style: 'unit', unit: 'gigabyte', maximumFractionDigits: 1 });
  setText('free-space', status.free_bytes === null ? '–' : gigabytes.format(status.free_bytes / 1e9));
  if (performance.now() - switchedAt > 6000) {
    for (const input of byId('switches').querySelectorAll('input')) input.checked = status[input.name] === true;
  }
}

/** @param {Status} status */
async function renderShow(status) {
  /** @type {[Items | Error, string[], {number: number, label: string}[]]} */
  const [found, files, bin] = await Promise.all([get('items').catch((error) => error), get('files').catch(() => []), get('bin').catch(() => [])]);
  const state = JSON.stringify([messageOf(found), found, files, bin, status.items]);
  if (state === listed) return;
  listed = state;
  const items = found instanceof Error ? { version: '', folder: '\n', rows: [] } : found;
  setText('no-rows', found instanceof Error ? found.message : items.rows.length ? '' : text('web-empty-show'));
  byId('rows').replaceChildren(...items.rows.map((_, index) => rowOf(items, index, status)));

  const hasRow = (/** @type {string} */ name) => items.rows.some((row) => row.file === name);
  const remove = (/** @type {string} */ name) => button('side', () => call('DELETE', fileRoute(name)), text('web-delete'));
  const others = files.filter((name) => !hasRow(name) && name.toLowerCase() !== 'chessreel.toml');
  byId('other-files').replaceChildren(...others.map((name) => make('li', '', make('span', 'about', name), remove(name))));

  const isOwn = (/** @type {string} */ path) => path.startsWith(items.folder) || items.rows.some((row) => row.label === path);
  const elsewhere = status.items.filter((item) => !isOwn(item.path));
  const about = elsewhere.map((item) => make('span', 'about', item.path.split('/').pop() ?? '', make('small', '', item.status)));
  byId('read-only').replaceChildren(...about.map((line) => make('li', '', line)));

  const restore = (/** @type {number} */ number) => button('side', () => call('POST', `bin/${number}`), text('web-restore'));
  byId('bin').replaceChildren(...bin.map(({ number, label }) => make('li', '', make('span', 'about', label), restore(number))));
}

/**
 * @param {Items} items
 * @param {number} index
 * @param {Status} status
 */
function rowOf({ version, rows }, index, status) {
  const row = rows[index];
  const [from, until, days, hours, seconds] = row.times;
  const playing = status.items.find(({ path }) => path === row.label || path.endsWith(`/${row.label}`));
  const times = [(from || until) && `${from} … ${until}`.trim(), days, hours, seconds && `${seconds} s`];
  const detail = make('small', '', [playing?.status, ...times].filter(Boolean).join(' · '));
  const swaps = [index - 1, index].map((upper) => {
    const isUp = upper < index;
    const swap = button('side', () => call('POST', 'items', { version, row: upper, swap_with_next: true }), isUp ? '↑' : '↓');
    swap.setAttribute('aria-label', text(isUp ? 'web-earlier' : 'web-later'));
    swap.disabled = upper < 0 || upper + 1 >= rows.length;
    return swap;
  });
  return make('li', '', button('about', () => edit(row, { version, row: index }), row.label, detail), ...swaps);
}

/**
 * @param {Row} row
 * @param {{version: string, row: number}} place
 */
async function edit(row, place) {
  edited = place;
  setText('editor-title', row.label);
  setText('editor-error', '');
  for (const [index, input] of [...byId('times').querySelectorAll('input')].entries()) {
    // A date that was typed in another form would otherwise be lost.
    if (index < 2) input.type = /^(\d{4}-\d\d-\d\d)?$/.test(row.times[index]) ? 'date' : 'text';
    input.value = row.times[index];
  }
  byId('editor-preview').hidden = true;
  byIdAs('editor', HTMLDialogElement).showModal();
  byId('close').focus({ preventScroll: true });
  const subject = row.file ? { file: row.file } : row.text && { text: row.text };
  if (subject) await showPicture('editor-preview', call('POST', 'preview', subject)).catch(() => {});
}

/**
 * @param {object} change
 * @param {string} answer
 */
async function changeRow(change, answer) {
  try {
    await call('POST', 'items', { ...edited, ...change });
    byIdAs('editor', HTMLDialogElement).close();
    toast(text(answer));
  } catch (error) {
    setText('editor-error', messageOf(error));
  }
}

/**
 * Returns whether it was stored. Only XMLHttpRequest tells how far an upload has come.
 * @param {string} name
 * @param {Blob} content
 */
async function upload(name, content) {
  const exists = (await get('files')).includes(name);
  if (exists && !confirm(text('web-replace', { name }))) return false;
  const bar = make('progress', '');
  const about = make('span', 'about', name, bar);
  byId('uploads').prepend(make('li', '', about));
  const request = new XMLHttpRequest();
  request.open('PUT', `/api/${fileRoute(name)}?replace=${exists}`);
  request.setRequestHeader('Authorization', authorization());
  request.responseType = 'json';
  request.upload.addEventListener('progress', (event) => (bar.value = event.loaded / event.total));
  const isTooLarge = content.size > MAX_UPLOAD_MIB * 2 ** 20;
  if (!isTooLarge) {
    request.send(content);
    await new Promise((resolve) => request.addEventListener('loadend', resolve));
  }
  const isStored = request.status === 200 || request.status === 201;
  /** @type {{message?: string, problems?: Problem[]}} */
  const { message, problems = [] } = request.response ?? {};
  const fault = isTooLarge ? `it is over the limit of ${MAX_UPLOAD_MIB} MiB for an upload` : (message ?? text('web-no-answer'));
  const lines = isStored ? [`✓ ${text('web-added')}`, ...problems.map((problem) => `⚠ ${problem.line}: ${problem.message}`)] : [`✕ ${fault}`];
  bar.replaceWith(make('small', isStored ? '' : 'error', lines.join('\n')));
  return isStored;
}

function noticeText() {
  return `# ${inputById('heading').value}\n\n${byIdAs('text', HTMLTextAreaElement).value}\n`;
}

async function addNotice() {
  // The show hides some names, and reads a date out of others.
  const words = inputById('heading').value.replace(/[^\p{L}\p{N} ]+/gu, ' ').replace(/\s+/g, '-').slice(0, 40);
  if (await upload(`notice-${words}.md`.replace(/-+\./, '.'), new Blob([noticeText()]))) {
    byIdAs('notice', HTMLFormElement).reset();
    byId('notice-preview').hidden = true;
    toast(text('web-added'));
  }
}

/** @param {string} chosen */
async function openTab(chosen) {
  tab = chosen;
  markChosen('tabs', tab);
  for (const id of TABS) byId(id).hidden = id !== tab;
}

await loadStyle();
document.title = text('web-organiser');
for (const [name, sign] of Object.entries(KEYS)) {
  const key = button(name === 'pause' ? 'primary' : '', () => call('POST', `actions/${name}`), make('b', '', sign), text(`action-${name}`));
  key.value = name;
  byId('actions').append(key);
}
for (const key of byId('tabs').querySelectorAll('button')) on(key, 'click', () => openTab(key.value));
for (const input of byId('switches').querySelectorAll('input')) {
  on(input, 'change', () => {
    switchedAt = performance.now();
    return call('PUT', `settings/${input.name}`, input.checked);
  });
}
on(byId('login'), 'submit', async () => {
  password = inputById('password').value.trim();
  await refresh();
});
on(byId('choose'), 'click', async () => inputById('files').click());
on(byId('files'), 'change', async () => {
  const chosen = [...(inputById('files').files ?? [])];
  inputById('files').value = '';
  for (const file of chosen) await upload(file.name, file);
});
on(byId('preview'), 'click', () => showPicture('notice-preview', call('POST', 'preview', { text: noticeText() })));
on(byId('notice'), 'submit', addNotice);
on(byId('broadcast'), 'submit', async () => {
  await call('POST', 'broadcasts', { address: inputById('address').value });
  inputById('address').value = '';
  toast(text('web-added'));
});
on(byId('times'), 'submit', () => changeRow({ times: [...byId('times').querySelectorAll('input')].map((input) => input.value) }, 'web-saved'));
on(byId('delete'), 'click', () => changeRow({ remove: true }, 'web-deleted'));
on(byId('close'), 'click', async () => byIdAs('editor', HTMLDialogElement).close());
on(byId('empty-bin'), 'click', async () => confirm(text('web-for-good')) && call('DELETE', 'bin'));
on(byId('set-clock'), 'click', async () => {
  await call('POST', 'clock', { seconds: Math.round(Date.now() / 1000), zone: Intl.DateTimeFormat().resolvedOptions().timeZone });
  toast(text('web-saved'));
});

await openTab(tab);
if (!password) showLogin();
for (;;) {
  await refresh().catch((error) => toast(messageOf(error)));
  await new Promise((resolve) => setTimeout(resolve, REFRESH_MILLISECONDS));
}
