// The visitors' page: join, wait, play, answer a puzzle, or find a board.

import { Board } from './board.js';
import { byId, byIdAs, inputById, loadStyle, make, markChosen, setText, text, toast } from './page.js';

/**
 * @typedef {import('./board.js').Piece} Piece
 * @typedef {{name: string, streak: number, place: number | null, needs_opponent: boolean, side: string | null,
 *   answer: number[] | null, is_right: boolean | null}} You
 * @typedef {{names: string[], pieces: Piece[], in_danger: number[], tick: number, tick_length: number | null,
 *   countdown: number, result: string | null}} Game
 * @typedef {{name: string, board: string, side: string, opponent: string}} Seat
 */

const PING_MILLISECONDS = 2000;
const MAX_SILENCE_MILLISECONDS = 7000;
const MAX_MATCHES = 6;

/** The latest that the screen has said of each thing. */
const news = {
  admitted: /** @type {boolean | null} */ (null),
  lobby: { may_play: false, is_full: false, you: /** @type {You | null} */ (null) },
  game: /** @type {Game | null} */ (null),
  puzzle: /** @type {{side: string, pieces: Piece[]} | null} */ (null),
  seating: /** @type {Seat[]} */ ([]),
};
/** @type {WebSocket | null} */
let socket = null;
let code = new URLSearchParams(location.search).get('c') ?? '';
let level = 'gentle';
let lastWish = level;
let styleVersion = '';
let hasSkippedPuzzle = false;
/** By performance.now(): when anything last came, and when the game's tick was as it says. */
let heardAt = 0;
let gameAt = 0;
/** One way, in milliseconds. */
let lag = 0;

const token = ownToken();
const board = new Board(byIdAs('board', HTMLCanvasElement), (from, to) => {
  send(news.lobby.you?.side ? { move: [from, to] } : { answer: [from, to] });
});
board.tick = () => {
  const game = news.lobby.you?.side ? news.game : null;
  return game ? game.tick + (game.tick_length ? (performance.now() - gameAt) / game.tick_length : 0) : 0;
};

/** A secret by which this phone gets its seat back. */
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

/** @param {unknown} message */
function send(message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

function connect() {
  socket?.close();
  const own = new WebSocket(`ws://${location.host}/play`);
  socket = own;
  heardAt = performance.now();
  own.addEventListener('open', () => {
    send({ hello: { token, code } });
    send({ ping: performance.now() });
  });
  own.addEventListener('message', (event) => socket === own && receive(JSON.parse(event.data)));
  own.addEventListener('close', () => socket === own && toast(text('web-connecting')));
}

function keepConnected() {
  const isLost = socket?.readyState === WebSocket.CLOSED || performance.now() - heardAt > MAX_SILENCE_MILLISECONDS;
  // A second tab that kept connecting would take the seat from the one in use.
  if (!isLost) send({ ping: performance.now() });
  else if (!document.hidden) connect();
}

/** @param {Partial<typeof news> & {pong?: number, refusal?: string, style?: string}} message */
function receive(message) {
  heardAt = performance.now();
  if (message.pong !== undefined) {
    lag = Math.min((heardAt - message.pong) / 2, 300);
  } else if (message.refusal) {
    toast(message.refusal);
  } else if (message.style) {
    if (styleVersion && styleVersion !== message.style) void restyle();
    styleVersion = message.style;
  } else {
    if ('game' in message) gameAt = heardAt - lag;
    if (message.puzzle) hasSkippedPuzzle = false;
    if (message.lobby?.you?.side && !news.lobby.you?.side) navigator.vibrate?.(200);
    Object.assign(news, message);
    render();
  }
}

async function restyle() {
  board.restyle(await loadStyle());
  document.title = text('web-title');
  render();
}

function render() {
  const you = news.admitted ? news.lobby.you : null;
  const game = you?.side ? news.game : null;
  const isSolving = Boolean(you && !game && !hasSkippedPuzzle && (news.puzzle || (you.answer && board.pieces.length)));
  byId('table').hidden = !game && !isSolving;
  byId('welcome').hidden = !byId('table').hidden;
  if (you && game) renderGame(you, game);
  else if (you && isSolving) renderPuzzle(you);
  else renderWelcome(you);
  board.redraw();
}

/** @param {You | null} you */
function renderWelcome(you) {
  const { may_play: mayPlay, is_full: isFull } = news.lobby;
  setText('name', you ? text('web-you-are', { name: you.name }) : '');
  byId('code-form').hidden = news.admitted !== false;
  setText('code-hint', text(inputById('code').value ? 'web-wrong-code' : 'web-enter-code'));
  byId('choices').hidden = !you || !mayPlay || isFull || you.place !== null;
  byId('queue').hidden = !you?.place;
  setText('place', String(you?.place ?? ''));
  setText('wait', text(you?.needs_opponent ? 'web-waiting-opponent' : 'web-waiting-screen'));
  const whyNot = !mayPlay ? 'web-closed' : isFull && !you?.place ? 'web-queue-full' : '';
  setText('closed', text(news.admitted === null ? 'web-connecting' : you && !news.seating.length ? whyNot : ''));
  byId('lookup').hidden = !you || !news.seating.length;
  renderSeats();
}

function renderSeats() {
  const plain = (/** @type {string} */ name) => name.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  const wanted = plain(inputById('search').value).split(/[\s,]+/).filter(Boolean);
  const matches = news.seating.filter((seat) => wanted.length && wanted.every((word) => plain(seat.name).includes(word)));
  const rows = matches.slice(0, MAX_MATCHES).map((seat) => {
    const detail = make('small', '', [seat.side, seat.opponent].filter(Boolean).join(' · '));
    return make('li', '', make('span', 'about', seat.name, detail), make('span', 'board-number', seat.board));
  });
  byId('seats').replaceChildren(...rows);
}

/**
 * @param {You} you
 * @param {Game} game
 */
function renderGame(you, game) {
  const [own, other] = you.side === 'white' ? game.names : [...game.names].reverse();
  const takesMoves = !game.result && !game.countdown;
  Object.assign(board, { side: you.side, pieces: game.pieces, inDanger: game.in_danger, marked: null, takesMoves });
  setText('above', other);
  setText('beneath', text('web-you-are', { name: own }));
  setText('countdown', game.countdown ? String(game.countdown) : '');
  const streak = you.streak > 1 ? `\n${text('web-streak', { count: you.streak })}` : '';
  const verdict = game.result === you.side ? text('web-won') + streak : text(game.result === 'draw' ? 'draw' : 'web-lost');
  const hint = text(game.tick_length || game.countdown ? 'web-rules' : 'paused');
  setText('status', game.result ? verdict : hint);
  byId('status').classList.toggle('verdict', Boolean(game.result));
  byId('again').hidden = !game.result || you.place !== null;
  setText('give-up', text(!game.result ? 'web-give-up' : you.place ? 'web-leave' : ''));
}

/** @param {You} you */
function renderPuzzle(you) {
  Object.assign(board, news.puzzle, { inDanger: [], marked: you.answer, takesMoves: !you.answer });
  setText('above', text('web-puzzle'));
  setText('beneath', text(board.side));
  setText('countdown', '');
  const verdict = you.is_right === null ? 'web-answered' : you.is_right ? 'web-right' : 'web-wrong';
  setText('status', you.answer ? text(verdict) : ' ');
  byId('status').classList.add('verdict');
  byId('again').hidden = true;
  setText('give-up', text('web-close'));
}

/** @param {string} wish */
function join(wish) {
  lastWish = wish;
  send({ join: wish });
}

byId('play-computer').addEventListener('click', () => join(level));
byId('play-person').addEventListener('click', () => join('person'));
byId('again').addEventListener('click', () => join(lastWish));
byId('leave').addEventListener('click', () => send('leave'));
byId('give-up').addEventListener('click', () => {
  if (!news.lobby.you?.side) hasSkippedPuzzle = true;
  else if (news.game?.result || confirm(`${text('web-give-up')}?`)) send('leave');
  render();
});
byId('levels').addEventListener('click', ({ target }) => {
  if (target instanceof HTMLButtonElement) level = target.value;
  markChosen('levels', level);
});
byId('search').addEventListener('input', renderSeats);
byId('code-form').addEventListener('submit', (event) => {
  event.preventDefault();
  code = inputById('code').value;
  send({ hello: { token, code } });
});
document.addEventListener('visibilitychange', keepConnected);

await restyle();
connect();
setInterval(keepConnected, PING_MILLISECONDS);
