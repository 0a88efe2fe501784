// The players in the records, on the Settings tab: a real name for one, or an end to their records.

import { byId, make, text } from '../page.js';
import { call } from './api.js';
import { change } from './changes.js';
import { about, ask, button, fillList } from './elements.js';

/** @import { Player, State } from './state.js' */

const MAX_NAME_LENGTH = 24;

/** @param {Player} player */
async function remove({ id, generated_name, real_name }) {
  if (await ask(text('web-remove-player-question', { name: real_name ?? generated_name }), ['web-delete'])) {
    const route = `records/${id}`;
    await change(() => call('DELETE', route).then(() => ({ undo: route })), 'web-player-removed');
  }
}

/** @param {Player} player */
function lineOf(player) {
  const name = Object.assign(make('input', ''), { value: player.real_name ?? '', maxLength: MAX_NAME_LENGTH });
  name.placeholder = name.ariaLabel = text('web-real-name');
  name.addEventListener('change', () => change(() => call('PUT', `records/${player.id}`, name.value), 'web-saved'));
  const removal = button('aside', () => remove(player), text('web-delete'));
  return make('li', 'named', about(player.generated_name, player.belt), removal, name);
}

export function start() {}

/** @param {State} state */
export function render({ players }) {
  // A list that was built anew would take away the name that is being typed.
  const isTyping = document.activeElement instanceof HTMLInputElement && byId('players').contains(document.activeElement);
  if (!isTyping) fillList('players', players, lineOf);
}
