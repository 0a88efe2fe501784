// The part of the visitors' page that has a board: a game, or a puzzle.

import { byId, setText, text } from './page.js';

/**
 * @typedef {import('./board.js').Board} Board
 * @typedef {import('./board.js').Piece} Piece
 * @typedef {{heading: string, detail: string}} EndNote
 * @typedef {{name: string, belt: string | null, challenge: number[], streak: number, speed: string, wish: string | null,
 *   end_note: EndNote | null}} Player
 * @typedef {Player & {is: 'playing', side: string, number: number, color: string | null, stays_on: boolean}} Playing
 * @typedef {Player & {is: 'solving', answer: number[] | null, is_right: boolean | null}} Solving
 * @typedef {{names: string[], pieces: Piece[], in_danger: number[], tick: number, tick_length: number | null,
 *   countdown: number, is_over: boolean, caption: string, progress: string | null, alert: string | null}} Game
 * @typedef {{side: string, pieces: Piece[], solution: {squares: number[], text: string} | null}} Puzzle
 */

/**
 * What the button that asks for the same again says.
 * @param {Player} you
 */
export function againText(you) {
  const [number, total] = you.challenge;
  return you.wish === 'belt' ? text('web-challenge', { number, total }) : you.wish ? text('web-again') : '';
}

/**
 * @param {string} heading
 * @param {string} detail
 */
function setStatus(heading, detail) {
  setText('status', heading);
  setText('detail', detail);
}

/**
 * @param {Board} board
 * @param {Playing} you
 * @param {Game} game
 */
export function renderGame(board, you, game) {
  const [own, other] = you.side === 'white' ? game.names : [...game.names].reverse();
  const takesMoves = !game.is_over && !game.countdown;
  Object.assign(board, { side: you.side, pieces: game.pieces, inDanger: game.in_danger, marks: [], takesMoves });
  // A challenge's position is studied during the countdown, so no number lies over it.
  const count = game.countdown ? String(game.countdown) : '';
  setText('above', game.progress ? count || game.progress : other);
  setText('beneath', text('web-you-are', { name: you.name }));
  setText('token', you.color ? String(you.number) : '');
  byId('token').style.borderColor = you.color ?? '';
  setText('countdown', game.progress ? '' : count);
  if (you.end_note) {
    const streak = you.streak > 1 && you.wish !== 'belt' ? text('web-streak', { count: you.streak }) : '';
    setStatus(you.end_note.heading, [you.end_note.detail, streak, you.stays_on && text('web-stay-on')].filter(Boolean).join('\n'));
  } else if (game.tick_length || game.countdown || game.is_over) {
    setStatus(game.alert ?? '', game.alert ? '' : game.caption || text('web-rules'));
  } else {
    setStatus(text('paused'), '');
  }
  setText('again', you.end_note && !you.stays_on ? againText(you) : '');
  const playOn = own === you.name ? 'web-give-up' : 'web-leave-team';
  setText('give-up', text(!you.end_note ? playOn : you.stays_on ? 'web-leave' : 'web-close'));
}

/**
 * An answer has a colour of its own until it is judged, and the words say the same as the colours.
 * @param {Board} board
 * @param {Solving} you
 * @param {Puzzle} puzzle
 */
export function renderPuzzle(board, you, { side, pieces, solution }) {
  const marks = [];
  if (you.answer) marks.push({ squares: you.answer, color: you.is_right === null ? 'accent' : you.is_right ? 'green' : 'red' });
  if (solution && !you.is_right) marks.push({ squares: solution.squares, color: 'green' });
  Object.assign(board, { side, pieces, inDanger: [], marks, takesMoves: !you.answer && !solution });
  setText('above', text('web-puzzle'));
  setText('beneath', text(side));
  for (const id of ['token', 'countdown', 'again']) setText(id, '');
  const verdict = you.is_right === null ? 'web-answered' : you.is_right ? 'web-right' : 'web-wrong';
  setStatus(you.answer ? text(verdict) : '', solution && !you.is_right ? text('web-solution', { move: solution.text }) : '');
  setText('give-up', text('web-close'));
}
