// The visitors' page. The screen holds one state for each phone, and this draws it and passes on taps.

import { Board } from './board.js';
import { Connection } from './connection.js';
import { byId, byIdAs, inputById, loadStyle, make, markChosen, setText, text } from './page.js';
import { hasSeats, isSearching, setSeats } from './seats.js';
import { againText, renderGame, renderPuzzle } from './table.js';

/**
 * @typedef {import('./table.js').Player} Player
 * @typedef {import('./table.js').Playing | import('./table.js').Solving | Player & {is: 'choosing'}
 *   | Player & {is: 'waiting', place: number, rival: string, wait: string}} You
 * @typedef {{is_white: boolean, name: string}} Team
 */

const LEVELS = ['gentle', 'easy', 'normal', 'hard'];
/** Two taps as near as this in time and place are one double tap. */
const DOUBLE_TAP = { milliseconds: 600, pixels: 40 };

/** The latest that the screen has said of each thing. */
const news = {
  admitted: /** @type {boolean | null} */ (null),
  door: { shows_code: true, closed: /** @type {string | null} */ (null) },
  lobby: { teams: /** @type {Team[]} */ ([]), you: /** @type {You | null} */ (null) },
  game: /** @type {import('./table.js').Game | null} */ (null),
  puzzle: /** @type {import('./table.js').Puzzle | null} */ (null),
};
/** The code is shown to the screen once, since an old one would count as a wrong guess. */
let code = new URLSearchParams(location.search).get('c') ?? '';
let hasTypedCode = false;
/** @type {string | null} */
let level = null;
let styleVersion = '';
/** When the game's tick was as it says, by performance.now(). */
let gameAt = 0;
let refusalTimer = 0;
/** @type {MouseEvent | null} */
let lastTap = null;

const token = ownToken();
const board = new Board(byIdAs('board', HTMLCanvasElement), (from, to) => {
  connection.send(news.lobby.you?.is === 'playing' ? { move: [from, to] } : { answer: [from, to] });
});
board.tick = () => {
  const game = news.lobby.you?.is === 'playing' ? news.game : null;
  return game ? game.tick + (game.tick_length ? (performance.now() - gameAt) / game.tick_length : 0) : 0;
};

/** A secret by which this phone gets its seat and its name back. */
function ownToken() {
  const bytes = [...crypto.getRandomValues(new Uint8Array(8))];
  const fresh = bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('');
  try {
    localStorage.token ??= fresh;
    return String(localStorage.token);
  } catch {
    return fresh;
  }
}

function sayHello() {
  connection.send({ hello: { token, code } });
}

/** @param {Partial<typeof news> & {refusal?: string, style?: string, seating?: import('./seats.js').Seat[]}} message */
function receive({ refusal, style, seating, ...rest }) {
  if (refusal) showRefusal(refusal);
  if (seating) setSeats(seating);
  if (style && styleVersion && styleVersion !== style) void restyle().then(render);
  styleVersion = style ?? styleVersion;
  if ('admitted' in rest) {
    code = '';
    hasTypedCode &&= !rest.admitted;
    history.replaceState(null, '', '/');
  }
  if ('game' in rest) gameAt = performance.now() - connection.lag;
  if (rest.lobby?.you?.is === 'playing' && news.lobby.you?.is !== 'playing') navigator.vibrate?.(200);
  Object.assign(news, rest);
  render();
}

/**
 * A refusal stands beside the board, where it hides no piece.
 * @param {string} why
 */
function showRefusal(why) {
  clearTimeout(refusalTimer);
  for (const id of ['refusal', 'welcome-refusal']) setText(id, why);
  if (why) refusalTimer = setTimeout(() => showRefusal(''), 1500 + 50 * why.length);
}

async function restyle() {
  board.restyle(await loadStyle());
  document.title = text('web-title');
}

function render() {
  const you = news.admitted ? news.lobby.you : null;
  const game = you?.is === 'playing' ? news.game : null;
  const puzzle = you?.is === 'solving' && !isSearching() ? news.puzzle : null;
  byId('table').hidden = !game && !puzzle;
  byId('welcome').hidden = !byId('table').hidden;
  if (you?.is === 'playing' && game) renderGame(board, you, game);
  else if (you?.is === 'solving' && puzzle) renderPuzzle(board, you, puzzle);
  else renderWelcome(you);
  document.body.classList.toggle('offline', connection.isLost);
  for (const id of ['offline', 'welcome-offline']) setText(id, connection.isLost ? text('web-offline') : '');
  for (const id of ['buttons', 'choices', 'queue', 'teams']) byId(id).inert = connection.isLost;
  board.takesMoves &&= !connection.isLost;
  board.redraw();
}

/** @param {You | null} you */
function renderWelcome(you) {
  const { shows_code: showsCode, closed } = news.door;
  const isAtEvent = Boolean(you) && hasSeats();
  byId('lookup').hidden = !isAtEvent;
  byId('welcome').classList.toggle('event', isAtEvent);
  setText('name', you ? text('web-you-are', { name: you.name }) : '');
  setText('belt', you?.belt ? text(`belt-${you.belt}`) : '');
  byId('belt').style.borderColor = you?.belt ?? '';
  byId('code-form').hidden = news.admitted !== false || !showsCode;
  setText('code-hint', text(hasTypedCode ? 'web-wrong-code' : 'web-enter-code'));
  const noCode = showsCode ? '' : (closed ?? text('web-no-code'));
  setText('closed', news.admitted === false ? noCode : you ? (closed ?? '') : text('web-connecting'));

  byId('end-note').hidden = !you?.end_note;
  setText('end-note-heading', you?.end_note?.heading ?? '');
  setText('end-note-detail', you?.end_note?.detail ?? '');
  byId('queue').hidden = you?.is !== 'waiting';
  if (you?.is === 'waiting') {
    setText('place', String(you.place));
    setText('rival', you.rival);
    setText('wait', you.wait);
  }
  const mayChoose = Boolean(you) && you?.is !== 'waiting' && !closed;
  byId('choices').hidden = !mayChoose;
  setText('welcome-again', you && mayChoose && you.wish !== 'belt' ? againText(you) : '');
  if (you) renderChoices(you);
  renderTeams(you ? news.lobby.teams : []);
}

/** @param {You} you */
function renderChoices(you) {
  const [number, total] = you.challenge;
  level ??= LEVELS.find((own) => own === you.wish) ?? LEVELS[0];
  markChosen('levels', level);
  markChosen('speeds', you.speed);
  setText('play-belt', text('web-challenge', { number, total }));
}

/**
 * The buttons stay in their places while the names change, so that a tap is never lost.
 * @param {Team[]} teams
 */
function renderTeams(teams) {
  byId('teams').hidden = !teams.length;
  for (const side of ['white', 'black']) {
    const team = teams.find((own) => own.is_white === (side === 'white'));
    const button = byId(`help-${side}`);
    button.hidden = !team;
    const label = text('web-help', { name: team?.name ?? '' });
    if (button.textContent !== label) button.replaceChildren(Object.assign(make('img', ''), { src: `/art/${side}king.png`, alt: '' }), label);
  }
}

/**
 * The first tap may change the page, and the second must not press what has taken the button's place.
 * @param {MouseEvent} tap
 */
function dropSecondTap(tap) {
  const isQuick = lastTap && tap.timeStamp - lastTap.timeStamp < DOUBLE_TAP.milliseconds;
  if (lastTap && isQuick && Math.hypot(tap.clientX - lastTap.clientX, tap.clientY - lastTap.clientY) < DOUBLE_TAP.pixels) {
    tap.stopPropagation();
    tap.preventDefault();
  } else if (tap.target instanceof Element && tap.target.closest('button') && tap.detail) {
    lastTap = tap;
  }
}

/**
 * @param {string} id
 * @param {(value: string) => unknown} message makes what is sent from the value of the button that was tapped
 */
function sendOnTap(id, message) {
  byId(id).addEventListener('click', ({ target }) => {
    const button = target instanceof Element ? target.closest('button') : null;
    const made = button && message(button.value);
    if (made) connection.send(made);
  });
}

document.addEventListener('click', dropSecondTap, { capture: true });
sendOnTap('play-computer', () => ({ join: level }));
sendOnTap('play-person', () => ({ join: 'person' }));
sendOnTap('play-belt', () => ({ join: 'belt' }));
for (const id of ['again', 'welcome-again']) sendOnTap(id, () => ({ join: news.lobby.you?.wish }));
sendOnTap('teams', (side) => ({ help: { is_white: side === 'white' } }));
sendOnTap('speeds', (speed) => ({ speed }));
sendOnTap('leave', () => 'leave');
sendOnTap('give-up', () => {
  const isInGame = news.lobby.you?.is === 'playing' && !news.lobby.you.end_note;
  return (!isInGame || confirm(`${byId('give-up').textContent}?`)) && 'leave';
});
byId('levels').addEventListener('click', ({ target }) => {
  if (target instanceof HTMLButtonElement) level = target.value;
  render();
});
byId('code-form').addEventListener('submit', (event) => {
  event.preventDefault();
  code = inputById('code').value;
  inputById('code').value = '';
  hasTypedCode = code !== '';
  sayHello();
});

await restyle();
const connection = new Connection({ open: sayHello, message: receive, change: render });
render();
