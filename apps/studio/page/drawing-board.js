// What drawing shares between the games: the palette, strokes by mouse or finger, and the keyboard's cursor.
import { button, byId, html, svg } from '../../../libgen/view/page/dom.js';
import { on } from './messages.js';

/**
 * A game's side of the drawing board.
 * @typedef {object} Editor
 * @property {(level: import('./work.js').Level) => { own: import('./form.js').Control[] }} show
 * @property {(x: number, y: number) => string | undefined} pointAt Moves the cursor to a point of the window, and names its cell.
 * @property {(across: number, down: number) => void} step Moves the cursor.
 * @property {(erases: boolean, strokeStart?: import('./work.js').State) => void} paint At the cursor.
 * @property {(key: string) => void} [type]
 */

export const sheetElement = /** @type {SVGSVGElement} */ (/** @type {Element} */ (byId('sheet')));

/** In pixels. Until a finger has gone this far sideways, it may mean to scroll. */
const TOUCH_SLACK = 8;

/**
 * @param {import('../../../libgen/view/page/dom.js').Picture} picture
 * @param {string} game
 */
export function showSheet({ width, height, markup }, game) {
  sheetElement.setAttribute('viewBox', `0 0 ${width} ${height}`);
  sheetElement.setAttribute('class', game);
  sheetElement.innerHTML = markup;
}

/**
 * @param {SVGSVGElement} element
 * @param {number} x
 * @param {number} y
 * @param {{ cell: number, ceiling: number }} grid
 */
export function cellAt(element, x, y, { cell, ceiling }) {
  const point = new DOMPoint(x, y).matrixTransform(element.getScreenCTM()?.inverse());
  return { col: Math.floor(point.x / cell), row: Math.floor((point.y - ceiling) / cell) };
}

export class Palette {
  /** The label of the brush. */
  chosen = '';

  /** @param {{ label: string, art: SVGElement, isNamed?: boolean }[]} entries */
  show(entries) {
    const element = byId('palette');
    const labels = entries.map(({ label }) => label);
    if (!labels.includes(this.chosen)) this.chosen = labels[0];
    if (element.dataset.labels !== labels.join()) {
      element.dataset.labels = labels.join();
      element.replaceChildren(
        ...entries.map(({ label, art, isNamed }) => {
          const content = [svg('svg', { viewBox: '-20 -20 40 40', 'aria-hidden': 'true' }, [art]), ...(isNamed ? [html('span', {}, [label])] : [])];
          return button({ title: label, 'aria-label': label }, content, () => this.choose(label));
        }),
      );
    }
    this.choose(this.chosen);
  }

  /** @param {string} label */
  choose(label) {
    this.chosen = label;
    for (const each of byId('palette').querySelectorAll('button')) {
      each.ariaPressed = String(each.title === label);
      each.tabIndex = each.title === label ? 0 : -1;
    }
  }
}

/** @type {Record<string, [number, number] | undefined>} */
const ARROW_STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {import('./work.js').Work} work
 * @param {() => Editor} editor
 */
export function listenToDrawing(work, editor) {
  /** @type {{ start: import('./work.js').State, press: PointerEvent, last: PointerEvent, hasBegun: boolean, cell?: string } | undefined} */
  let stroke;
  function paintAt(/** @type {{ clientX: number, clientY: number }} */ { clientX, clientY }) {
    if (!stroke) return;
    stroke.hasBegun = true;
    const cell = editor().pointAt(clientX, clientY);
    if (cell && cell !== stroke.cell) editor().paint(stroke.press.button === 2, stroke.start);
    stroke.cell = cell;
  }
  on(sheetElement, 'contextmenu', (event) => event.preventDefault());
  on(sheetElement, 'pointerdown', (press) => {
    // A field that is being typed in is settled first, for the floor that it was meant for.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    stroke = { start: work.state, press, last: press, hasBegun: false };
    sheetElement.setPointerCapture(press.pointerId);
    if (press.pointerType !== 'touch') paintAt(press);
  });
  on(sheetElement, 'pointermove', (event) => {
    if (!stroke) return;
    const [across, down] = [event.clientX - stroke.press.clientX, event.clientY - stroke.press.clientY].map(Math.abs);
    if (!stroke.hasBegun && across > Math.max(TOUCH_SLACK, down)) paintAt(stroke.press);
    if (!stroke.hasBegun) return;
    // A quick hand is over several cells between two events.
    const [dx, dy] = [event.clientX - stroke.last.clientX, event.clientY - stroke.last.clientY];
    const steps = Math.ceil(Math.hypot(dx, dy) / TOUCH_SLACK);
    for (let left = steps - 1; left >= 0; left--) paintAt({ clientX: event.clientX - (dx * left) / steps, clientY: event.clientY - (dy * left) / steps });
    stroke.last = event;
  });
  on(sheetElement, 'pointerup', () => stroke && !stroke.hasBegun && paintAt(stroke.press));
  on(sheetElement, 'lostpointercapture', () => (stroke = undefined));

  on(sheetElement, 'keydown', (event) => {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || key === 'Tab') return;
    const step = ARROW_STEPS[key];
    const erases = key === 'Delete' || key === 'Backspace';
    if (!step && !erases && key !== ' ' && key !== 'Enter') return editor().type?.(key);
    event.preventDefault();
    return step ? editor().step(...step) : editor().paint(erases);
  });
  on('palette', 'keydown', (event) => {
    const [across, down] = ARROW_STEPS[event.key] ?? [0, 0];
    const next = /** @type {Element} */ (event.target)[across + down < 0 ? 'previousElementSibling' : 'nextElementSibling'];
    if (across + down === 0 || !(next instanceof HTMLElement)) return;
    event.preventDefault();
    next.focus();
    next.click();
  });
}
