// Logging in and out.

import { byId, inputById, setText } from '../page.js';
import { usePassword } from './api.js';
import { onSubmit, onTap } from './elements.js';
import { refresh } from './state.js';

/** @import { State } from './state.js' */

export function start() {
  onSubmit('login', () => {
    usePassword(inputById('password').value.trim());
    inputById('password').value = '';
    refresh();
  });
  // The drafts go too, since the next person at this phone should not read them.
  onTap('log-out', () => {
    sessionStorage.clear();
    location.replace(location.pathname);
  });
}

/** @param {State} state */
export function render({ status, loginError }) {
  byId('login').hidden = status !== null;
  byId('app').hidden = status === null;
  setText('login-error', loginError);
}
