// The Status tab: the problems that the screen's sign counts, what is left out, the clock and the free space.

import { byId, make, setText, text } from '../page.js';
import { call, edit } from './api.js';
import { change } from './changes.js';
import { about, ask, fillList, onTap, shortName } from './elements.js';
import { state as latest } from './state.js';

/** @import { State, Status } from './state.js' */

const phoneZone = Intl.DateTimeFormat().resolvedOptions().timeZone;

/**
 * The browser gives each zone one name, whichever of its names it is asked by.
 * @param {Status} status
 */
function isInPhonesZone({ time_zone }) {
  try {
    return time_zone !== null && Intl.DateTimeFormat('en', { timeZone: time_zone }).resolvedOptions().timeZone === phoneZone;
  } catch {
    return false;
  }
}

function setZone() {
  return change(() => edit({ settings: { timezone: phoneZone } }), 'web-saved');
}

/** The zone is a key of the list, and changes only if the organiser says so. */
async function setClock() {
  if (!(await change(() => call('POST', 'clock', { seconds: Math.round(Date.now() / 1000) }), 'web-clock-set'))) return;
  if (latest.status?.utc_offset_minutes === -new Date().getTimezoneOffset()) return;
  const question = text('web-other-zone', { screen: latest.status?.time_zone ?? '?', phone: phoneZone });
  if (await ask(question, ['web-take-zone'])) await setZone();
}

export function start() {
  onTap('set-clock', setClock);
  onTap('set-zone', setZone);
}

/** @param {State} state */
export function render({ status }) {
  if (!status) return;
  const count = status.problems.length;
  setText('problem-count', count ? `⚠ ${count}` : '');
  byId('no-problems').hidden = count > 0;
  fillList('problems', status.problems, ({ file, message }) => make('li', '', about(file, message)));
  const partial = status.items.filter((item) => item.left_out.length);
  fillList('left-out', partial, (item) => make('li', '', about(shortName(item.path), item.left_out.join('\n'))));

  setText('clock', [status.clock, status.time_zone].filter(Boolean).join(' · '));
  byId('doubt').hidden = !status.clock_in_doubt;
  setText('set-zone', isInPhonesZone(status) ? '' : `${text('web-take-zone')} (${phoneZone})`);
  const gigabytes = new Intl.NumberFormat(document.documentElement.lang, { style: 'unit', unit: 'gigabyte', maximumFractionDigits: 1 });
  setText('free-space', status.free_bytes === null ? '–' : gigabytes.format(status.free_bytes / 1e9));
}
