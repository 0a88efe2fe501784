// The line to the screen: a WebSocket, or plain requests where a browser cannot open one.

/**
 * @typedef {{send: (message: string) => void, close: () => void}} Line
 * @typedef {{open: () => void, message: (message: any) => void, end: () => void}} LineEvents
 */

const PING_MILLISECONDS = 700;
/** After the first of these silences the page says that the line is lost, and after the second it opens another. */
const LOST_MILLISECONDS = 2400;
const GIVE_UP_MILLISECONDS = 4000;
const MAX_LAG_MILLISECONDS = 300;
const MAX_BATCH = 16;

/**
 * @param {LineEvents} on
 * @returns {Line}
 */
function openSocket(on) {
  const socket = new WebSocket(`ws://${location.host}/play`);
  socket.addEventListener('open', on.open);
  socket.addEventListener('message', (event) => on.message(JSON.parse(event.data)));
  socket.addEventListener('close', on.end);
  return { send: (message) => socket.readyState === WebSocket.OPEN && socket.send(message), close: () => socket.close() };
}

/**
 * @param {LineEvents} on
 * @returns {Line}
 */
function openRequests(on) {
  const closing = new AbortController();
  /** @type {string[]} */
  const unsent = [];
  let path = '';
  let isSending = false;

  /**
   * @param {string} address
   * @param {RequestInit} [options]
   */
  async function ask(address, options) {
    const response = await fetch(address, { ...options, signal: closing.signal });
    if (!response.ok) throw new Error(response.statusText);
    return response.json();
  }

  async function listen() {
    path = `/line/${await ask('/line', { method: 'POST' })}`;
    on.open();
    for (;;) for (const message of await ask(path)) on.message(message);
  }

  // One request at a time keeps the moves in their order.
  async function flush() {
    isSending = true;
    while (unsent.length) await ask(path, { method: 'POST', body: unsent.splice(0, MAX_BATCH).join('\n') });
    isSending = false;
  }

  listen().catch(on.end);
  return {
    send(message) {
      if (path && unsent.push(message) && !isSending) flush().catch(on.end);
    },
    close: () => closing.abort(),
  };
}

export class Connection {
  /** Whether the screen has fallen silent. */
  isLost = false;
  /** How long a message takes one way, in milliseconds. */
  lag = 0;
  /** @type {Line | null} */
  #line = null;
  #usesSocket = true;
  /** Whether anything has come over this line. If not, the next one is of the other kind. */
  #hasWorked = true;
  #heardAt = performance.now();
  #openedAt = 0;
  #listener;

  /** @param {{open: () => void, message: (message: any) => void, change: () => void}} listener */
  constructor(listener) {
    this.#listener = listener;
    this.#open();
    setInterval(() => this.send({ ping: performance.now() }), PING_MILLISECONDS);
    setInterval(() => this.#watch(), 200);
  }

  /** @param {unknown} message */
  send(message) {
    this.#line?.send(JSON.stringify(message));
  }

  #open() {
    this.#line?.close();
    this.#usesSocket = this.#hasWorked === this.#usesSocket;
    this.#hasWorked = false;
    this.#openedAt = performance.now();
    /** @type {Line} */
    const line = (this.#usesSocket ? openSocket : openRequests)({
      open: () => this.#line === line && this.#listener.open(),
      message: (message) => this.#line === line && this.#hear(message),
      end: () => {
        line.close();
        if (this.#line === line) this.#line = null;
      },
    });
    this.#line = line;
  }

  /** @param {{pong?: number}} message */
  #hear(message) {
    this.#heardAt = performance.now();
    this.#hasWorked = true;
    this.#setLost(false);
    if (message.pong === undefined) this.#listener.message(message);
    else this.lag = Math.min((this.#heardAt - message.pong) / 2, MAX_LAG_MILLISECONDS);
  }

  #watch() {
    const now = performance.now();
    if (now - this.#heardAt > LOST_MILLISECONDS) this.#setLost(true);
    const isSilent = now - Math.max(this.#heardAt, this.#openedAt) > GIVE_UP_MILLISECONDS;
    const hasEnded = !this.#line && now - this.#openedAt > PING_MILLISECONDS;
    // A second tab that kept connecting would take the seat from the one in use.
    if ((isSilent || hasEnded) && !document.hidden) this.#open();
  }

  /** @param {boolean} isLost */
  #setLost(isLost) {
    if (this.isLost === isLost) return;
    this.isLost = isLost;
    this.#listener.change();
  }
}
