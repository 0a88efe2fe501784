// What the screen last said of itself, fetched again and again.

import { loadStyle, setText } from '../page.js';
import { call, hasPassword, messageOf, Refusal, usePassword } from './api.js';
import { place } from './navigation.js';

/**
 * @typedef {Record<string, string>} Fields
 * @typedef {{label: string, file: string | null, state: string, reason: string}} Part
 * @typedef {Part & {key: string, id: string, picture: string, path: string | null, kind: string | null,
 *   fields: Fields, parts: Part[], can_arrange: boolean}} Row
 * @typedef {{pack: string, label: string, picture: string, is_in_use: boolean}} Look
 * @typedef {{fault: string | null, rows: Row[], other_files: Part[], elsewhere: Part[], settings: Fields,
 *   overruled: Fields, looks: Look[]}} Items
 * @typedef {{item: string | null, paused: boolean, problems: {file: string, message: string}[], clock: string,
 *   clock_in_doubt: boolean, time_zone: string | null, utc_offset_minutes: number, asleep: string | null,
 *   items: {path: string, left_out: string[]}[], free_bytes: number | null} & Record<string, unknown>} Status
 * @typedef {{number: number, label: string, was_replaced: boolean}} Binned
 * @typedef {{id: number, generated_name: string, real_name: string | null, belt: string}} Player
 * @typedef {{status: Status | null, items: Items | null, bin: Binned[], players: Player[], loginError: string}} State
 */

const REFRESH_MILLISECONDS = 1500;
const STATUS_PATIENCE_MILLISECONDS = 15_000;
const NO_ITEMS = { rows: [], other_files: [], elsewhere: [], settings: {}, overruled: {}, looks: [] };

/** @type {State} */
export const state = { status: null, items: null, bin: [], players: [], loginError: '' };

/** @type {(state: State) => void} */
let render = () => {};
let asked = 0;
let answered = 0;

/** @returns {Promise<Partial<State>>} */
async function fetchState() {
  const status = await call('GET', 'status', undefined, STATUS_PATIENCE_MILLISECONDS);
  if (status.style !== state.status?.style) await loadStyle();
  if (place().view === 'remote' || place().view === 'status') return { status };
  const withFault = (/** @type {unknown} */ error) => ({ ...(state.items ?? NO_ITEMS), fault: messageOf(error) });
  const [items, bin] = await Promise.all([call('GET', 'items').catch(withFault), call('GET', 'bin').catch(() => state.bin)]);
  return { status, items, bin, players: place().view === 'settings' ? await call('GET', 'records') : state.players };
}

export async function refresh() {
  const number = ++asked;
  try {
    const fetched = hasPassword() ? await fetchState() : {};
    // An answer that was overtaken would bring back what has just been changed.
    if (number < answered) return;
    answered = number;
    Object.assign(state, fetched);
    setText('offline', '');
  } catch (error) {
    const isShutOut = error instanceof Refusal && (error.status === 401 || error.status === 403);
    if (isShutOut || !state.status) state.loginError = messageOf(error);
    if (isShutOut) {
      usePassword('');
      state.status = null;
    }
    setText('offline', messageOf(error));
  }
  render(state);
}

/** @param {(state: State) => void} renderAll */
export async function keepFresh(renderAll) {
  render = renderAll;
  addEventListener('popstate', () => {
    render(state);
    refresh();
  });
  for (;;) {
    if (!document.hidden) await refresh();
    await new Promise((resolve) => setTimeout(resolve, REFRESH_MILLISECONDS));
  }
}
