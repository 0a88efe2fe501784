// Moving a line of a list by its handle, with a finger, a mouse or the arrow keys.

/** So near to the top or the bottom, the page scrolls. */
const EDGE_PIXELS = 90;
const SCROLL_PIXELS = 9;

/**
 * @param {HTMLElement} handle
 * @param {HTMLElement} line
 * @param {(place: number) => unknown} onMove gets the line's new place in the list
 */
export function makeMovable(handle, line, onMove) {
  handle.addEventListener('pointerdown', (event) => drag(handle, line, event, onMove));
  // Chrome would take a quick drag for a fling, and then swallow the next tap.
  handle.addEventListener('touchstart', (event) => event.preventDefault());
  handle.addEventListener('keydown', (event) => {
    const lines = [...(line.parentElement?.children ?? [])];
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const place = lines.indexOf(line) + step;
    if (lines[place]) onMove(place);
  });
}

/**
 * The list has the class `is-dragging` until the move has been answered.
 * @param {HTMLElement} handle
 * @param {HTMLElement} line
 * @param {PointerEvent} press
 * @param {(place: number) => unknown} onMove
 */
function drag(handle, line, press, onMove) {
  const list = line.parentElement;
  if (!list || list.classList.contains('is-dragging')) return;
  const lines = /** @type {HTMLElement[]} */ ([...list.children]);
  const middles = lines.map((own) => own.offsetTop + own.offsetHeight / 2);
  const origin = lines.indexOf(line);
  const room = line.offsetHeight + parseFloat(getComputedStyle(list).rowGap);
  const startY = press.clientY + scrollY;
  const listening = new AbortController();
  let fingerY = press.clientY;
  let place = origin;

  const follow = () => {
    const offset = Math.max(middles[0] - room / 2, Math.min(middles[origin] + fingerY + scrollY - startY, middles[lines.length - 1] + room / 2));
    place = middles.filter((middle, index) => index !== origin && middle < offset).length;
    for (const [index, own] of lines.entries()) {
      const shift = Number(place <= index && index < origin) - Number(origin < index && index <= place);
      own.style.translate = `0 ${index === origin ? offset - middles[origin] : shift * room}px`;
    }
  };
  const scrollAtEdges = () => {
    if (listening.signal.aborted) return;
    const isHeadingDown = fingerY > press.clientY;
    if (isHeadingDown ? fingerY > innerHeight - EDGE_PIXELS : fingerY < Math.min(press.clientY, EDGE_PIXELS)) {
      scrollBy(0, isHeadingDown ? SCROLL_PIXELS : -SCROLL_PIXELS);
      follow();
    }
    requestAnimationFrame(scrollAtEdges);
  };
  const drop = async (/** @type {PointerEvent} */ release) => {
    listening.abort();
    if (release.type === 'pointerup' && place !== origin) await onMove(place);
    list.classList.remove('is-dragging');
    line.classList.remove('is-dragged');
    for (const own of lines) own.style.translate = '';
    list.dispatchEvent(new Event('dropped'));
  };
  const move = (/** @type {PointerEvent} */ event) => {
    fingerY = event.clientY;
    follow();
  };

  list.classList.add('is-dragging');
  line.classList.add('is-dragged');
  handle.setPointerCapture(press.pointerId);
  handle.addEventListener('pointermove', move, { signal: listening.signal });
  handle.addEventListener('pointerup', drop, { signal: listening.signal });
  handle.addEventListener('pointercancel', drop, { signal: listening.signal });
  scrollAtEdges();
}
