// The packs that the screen can wear, on the Settings tab: a picture of each, a larger one of the one that was tapped,
// and the switch to it.

import { byId, make, setText, text } from '../page.js';
import { edit } from './api.js';
import { change, hideOutcome } from './changes.js';
import { about, button, fillList, onTap } from './elements.js';
import { LivePicture, thumbnail } from './pictures.js';
import { state as latest } from './state.js';

/** @import { Look, State } from './state.js' */

const picture = new LivePicture('look-preview');
/** This is the `pack` of the look that is being tried, if one is. */
let tried = '';

/** @param {Look} look */
function subjectOf({ pack }) {
  return { builtin: 'how-it-works', pack };
}

/** @param {Look | null} look */
function tryOn(look) {
  tried = look?.pack ?? '';
  picture.clear();
  render(latest);
  if (!look) return;
  // The last change's Undo could lie over the buttons.
  hideOutcome();
  picture.preview(subjectOf(look));
  byId('look-trial').scrollIntoView({ block: 'center' });
}

/** @param {Look} look */
function lineOf(look) {
  const mark = look.is_in_use ? make('small', 'state plays', text('web-look-in-use')) : '';
  const choice = button('open', () => tryOn(look), thumbnail(look.picture, subjectOf(look)), about(look.label, mark));
  choice.value = look.pack;
  return make('li', 'row', choice);
}

export function start() {
  onTap('use-look', async () => (await change(() => edit({ settings: { pack: tried } }), 'web-saved')) && tryOn(null));
  onTap('keep-look', () => tryOn(null));
}

/** @param {State} state */
export function render({ status, items }) {
  const looks = items?.looks ?? [];
  fillList('looks', looks, lineOf);
  byId('look-trial').hidden = !looks.some((look) => look.pack === tried);
  setText('look-overruled', status?.has_pack_flag ? text('web-look-overruled') : '');
}
