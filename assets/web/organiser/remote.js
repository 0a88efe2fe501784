// The Remote tab: a picture of the screen, and keys that control it.

import { byId, make, setText, text } from '../page.js';
import { call, fetchPicture, messageOf } from './api.js';
import { tell } from './changes.js';
import { button, shortName } from './elements.js';
import { place } from './navigation.js';
import { LivePicture } from './pictures.js';
import { refresh } from './state.js';

/** @import { State } from './state.js' */

const KEYS = {
  previous_item: '⇤', pause: '❚❚', next_item: '⇥', step_back: '←', restart: '↺', step_on: '→', slower: '−', flip: '⇅', faster: '+',
};

const screen = new LivePicture('screen');

export function start() {
  for (const [name, sign] of Object.entries(KEYS)) {
    const act = () => call('POST', `actions/${name}`).then(refresh, (error) => tell(messageOf(error)));
    const key = button(name === 'pause' ? 'primary' : '', act, make('b', '', sign), text(`action-${name}`));
    key.value = name;
    byId('actions').append(key);
  }
}

/** @param {State} state */
export function render({ status }) {
  if (!status || place().view !== 'remote') return;
  setText('now-showing', status.asleep ?? [shortName(status.item ?? ''), status.paused && text('paused')].filter(Boolean).join(' · '));
  screen.show(() => fetchPicture('GET', 'screen'));
}
