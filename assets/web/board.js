// A board that takes drags and taps from several fingers at once. It judges nothing: the screen does.

/**
 * Squares are numbered from a1 to h8.
 * @typedef {{name: string, square: number, targets: number[], order: number | null, to: number | null,
 *   span: [number, number]}} Piece
 * @typedef {{x: number, y: number}} Point in squares, from the top left
 * @typedef {{from: number, at: Point, wasSelected: boolean}} Finger
 */

/** A move that was sent is shown as wished for until the screen has had time to answer. */
const WISH_MILLISECONDS = 700;

export class Board {
  /** @type {Piece[]} */
  pieces = [];
  /** @type {number[]} */
  inDanger = [];
  /** @type {{squares: number[], color: string}[]} moves that stay on the board, each with its colour's name */
  marks = [];
  side = 'white';
  takesMoves = false;
  /** The game's tick now. */
  tick = () => 0;
  /** @type {Record<string, string>} */
  #colors = {};
  /** @type {Map<string, HTMLImageElement>} */
  #images = new Map();
  /** @type {Map<number, Finger>} */
  #fingers = new Map();
  /** @type {number | null} */
  #selected = null;
  /** @type {{from: number, to: number, until: number}[]} */
  #wishes = [];
  #isDrawing = false;
  #canvas;
  #context;
  #onMove;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {(from: number, to: number) => void} onMove
   */
  constructor(canvas, onMove) {
    this.#canvas = canvas;
    this.#context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
    this.#onMove = onMove;
    canvas.addEventListener('pointerdown', (event) => this.#press(event));
    canvas.addEventListener('pointermove', (event) => this.#drag(event));
    canvas.addEventListener('pointerup', (event) => this.#release(event));
    canvas.addEventListener('pointercancel', (event) => this.#fingers.delete(event.pointerId));
    new ResizeObserver(() => this.redraw()).observe(canvas);
  }

  /** @param {Record<string, string>} colors */
  restyle(colors) {
    this.#colors = colors;
    const kinds = ['king', 'queen', 'rook', 'bishop', 'knight', 'pawn'];
    for (const name of ['light', 'dark', ...kinds.flatMap((kind) => [`white${kind}`, `black${kind}`])]) {
      const image = new Image();
      image.addEventListener('load', () => {
        this.#images.set(name, image);
        this.redraw();
      });
      image.src = `/art/${name}.png?${Date.now()}`;
    }
  }

  redraw() {
    if (this.#isDrawing) return;
    this.#isDrawing = true;
    requestAnimationFrame(() => {
      this.#isDrawing = false;
      if (!this.#canvas.clientWidth) return;
      this.#draw();
      if (this.#wishes.length || this.pieces.some((piece) => piece.span[1] > this.tick())) this.redraw();
    });
  }

  /** @param {PointerEvent} event */
  #pointOf(event) {
    const box = this.#canvas.getBoundingClientRect();
    return { x: ((event.clientX - box.left) * 8) / box.width, y: ((event.clientY - box.top) * 8) / box.height };
  }

  /** @param {Point} point */
  #squareAt({ x, y }) {
    if (Math.min(x, y) < 0 || Math.max(x, y) >= 8) return null;
    const square = Math.floor(x) + 8 * (7 - Math.floor(y));
    return this.side === 'white' ? square : 63 - square;
  }

  /** @param {number} square */
  #cornerOf(square) {
    const seen = this.side === 'white' ? square : 63 - square;
    return { x: seen % 8, y: 7 - Math.floor(seen / 8) };
  }

  /** @param {number | null} square */
  #ownPiece(square) {
    return this.pieces.find((piece) => piece.square === square && piece.to === null && piece.name.startsWith(this.side));
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const at = this.#pointOf(event);
    const square = this.#squareAt(at);
    if (!this.takesMoves || square === null) return;
    if (this.#ownPiece(square)) {
      this.#canvas.setPointerCapture(event.pointerId);
      this.#fingers.set(event.pointerId, { from: square, at, wasSelected: this.#selected === square });
      this.#selected = square;
    } else if (this.#selected !== null && this.#ownPiece(this.#selected)) {
      this.#move(this.#selected, square);
    }
    this.redraw();
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const finger = this.#fingers.get(event.pointerId);
    if (finger) finger.at = this.#pointOf(event);
    this.redraw();
  }

  /** @param {PointerEvent} event */
  #release(event) {
    const finger = this.#fingers.get(event.pointerId);
    const square = this.#squareAt(this.#pointOf(event));
    this.#fingers.delete(event.pointerId);
    if (finger && square !== null && square !== finger.from && this.takesMoves) {
      this.#move(finger.from, square);
    } else if (finger?.wasSelected) {
      this.#selected = null;
    }
    this.redraw();
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  #move(from, to) {
    if (this.#selected === from) this.#selected = null;
    this.#wishes.push({ from, to, until: performance.now() + WISH_MILLISECONDS });
    this.#onMove(from, to);
  }

  #draw() {
    const size = 8 * Math.round((this.#canvas.clientWidth * Math.min(devicePixelRatio, 2)) / 8);
    if (this.#canvas.width !== size) {
      this.#canvas.width = size;
      this.#canvas.height = size;
    }
    this.#context.setTransform(size / 8, 0, 0, size / 8, 0, 0);
    for (let square = 0; square < 64; square++) {
      const corner = this.#cornerOf(square);
      this.#image((corner.x + corner.y) % 2 ? 'dark' : 'light', corner);
    }
    const tick = this.tick();
    const fingers = [...this.#fingers.values()];
    const held = this.takesMoves ? [this.#selected, ...fingers.map((finger) => finger.from)] : [];
    for (const square of this.inDanger) this.#shade(square, this.#colors.red, 0.7);
    for (const piece of this.pieces) {
      if (piece.to !== null) this.#line(piece.square, piece.to, piece.name.startsWith('white') ? '#fff' : '#000', 0.4);
    }
    for (const piece of this.pieces) {
      if (piece.to === null) this.#drawStanding(piece, tick, held.includes(piece.square));
    }
    for (const target of held.flatMap((square) => this.#ownPiece(square)?.targets ?? [])) this.#drawTarget(target);
    this.#wishes = this.#wishes.filter((wish) => wish.until > performance.now() && this.#ownPiece(wish.from));
    for (const { from, to } of this.#wishes) this.#line(from, to, this.#colors.accent, 0.9);
    for (const { square, order } of this.pieces) {
      if (order !== null && this.#ownPiece(square)) this.#line(square, order, this.#colors.accent, 0.9);
    }
    for (const { squares: [from, to], color } of this.marks) this.#line(from, to, this.#colors[color], 0.85);
    for (const piece of this.pieces) {
      if (piece.to !== null) this.#drawMoving(piece, piece.to, tick);
    }
    for (const { from, at } of fingers) {
      // Larger than a square, so that it shows around the finger.
      this.#image(this.#ownPiece(from)?.name ?? '', { x: at.x - 0.85, y: at.y - 1.3 }, 1.7);
    }
  }

  /**
   * @param {Piece} piece
   * @param {number} tick
   * @param {boolean} isHeld
   */
  #drawStanding({ name, square, span: [start, end] }, tick, isHeld) {
    const corner = this.#cornerOf(square);
    if (isHeld) this.#shade(square, this.#colors.accent, 0.8);
    if (end > tick) this.#shade(square, this.#colors.rest, 0.45);
    this.#image(name, corner);
    if (end > tick) {
      this.#context.fillStyle = '#000';
      this.#context.fillRect(corner.x + 0.06, corner.y + 0.8, 0.88, 0.16);
      this.#context.fillStyle = '#fff';
      this.#context.fillRect(corner.x + 0.09, corner.y + 0.83, 0.82 * Math.max(0, (tick - start) / (end - start)), 0.1);
    }
  }

  /**
   * @param {Piece} piece
   * @param {number} to
   * @param {number} tick
   */
  #drawMoving({ name, square, span: [start, end] }, to, tick) {
    const share = Math.min(1, Math.max(0, (tick - start) / (end - start)));
    const [from, goal] = [this.#cornerOf(square), this.#cornerOf(to)];
    this.#image(name, { x: from.x + (goal.x - from.x) * share, y: from.y + (goal.y - from.y) * share });
  }

  /** @param {number} square */
  #drawTarget(square) {
    const { x, y } = this.#cornerOf(square);
    const isCapture = this.pieces.some((piece) => piece.square === square && piece.to === null);
    this.#context.strokeStyle = isCapture ? this.#colors.red : this.#colors.green;
    this.#context.lineWidth = isCapture ? 0.1 : 0.16;
    this.#context.beginPath();
    this.#context.arc(x + 0.5, y + 0.5, isCapture ? 0.44 : 0.08, 0, 2 * Math.PI);
    this.#context.stroke();
  }

  /**
   * @param {string} name
   * @param {Point} corner
   */
  #image(name, { x, y }, side = 1) {
    const image = this.#images.get(name);
    if (image) this.#context.drawImage(image, x, y, side, side);
  }

  /**
   * @param {number} square
   * @param {string} color
   * @param {number} opacity
   */
  #shade(square, color, opacity) {
    const { x, y } = this.#cornerOf(square);
    Object.assign(this.#context, { globalAlpha: opacity, fillStyle: color });
    this.#context.fillRect(x, y, 1, 1);
    this.#context.globalAlpha = 1;
  }

  /**
   * @param {number} from
   * @param {number} to
   * @param {string} color
   * @param {number} opacity
   */
  #line(from, to, color, opacity) {
    const [start, end] = [this.#cornerOf(from), this.#cornerOf(to)];
    Object.assign(this.#context, { globalAlpha: opacity, strokeStyle: color, lineWidth: 0.14, lineCap: 'round' });
    this.#context.beginPath();
    this.#context.moveTo(start.x + 0.5, start.y + 0.5);
    this.#context.lineTo(end.x + 0.5, end.y + 0.5);
    this.#context.rect(end.x + 0.1, end.y + 0.1, 0.8, 0.8);
    this.#context.stroke();
    this.#context.globalAlpha = 1;
  }
}
