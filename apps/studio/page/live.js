// What play shares between the games: the clock, the keys and the buttons.
import { byId } from '../../../libgen/view/page/dom.js';
import { on } from './messages.js';

/** DropTower takes no more at once, and a tab that was hidden should go on from where it was. */
const LONGEST_FRAME = 0.1;

/** @type {Record<string, string | undefined>} */
const COMMON_KEYS = { u: 'undo', Backspace: 'undo', r: 'retry', h: 'hint' };

/**
 * @typedef {object} Game
 * @property {Record<string, string | undefined>} deedKeys Keys that act once.
 * @property {Record<string, string | undefined>} heldKeys Keys that count for as long as they are down.
 * @property {(deed: string) => void} act
 * @property {(seconds: number, held: Record<string, boolean>, isPress?: boolean) => void} advance
 */

/**
 * Runs a game until the signal.
 * @param {Game} game
 * @param {AbortSignal} signal
 */
export function runLive(game, signal) {
  /** @type {Record<string, boolean>} */
  let held = {};
  const keyOf = (/** @type {KeyboardEvent} */ { key }) => (key.length === 1 ? key.toLowerCase() : key);

  function press(/** @type {KeyboardEvent} */ event) {
    const key = keyOf(event);
    const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
    const deed = hasModifier ? key === 'z' && 'undo' : (game.deedKeys[key] ?? COMMON_KEYS[key]);
    const holds = !hasModifier && !(key === ' ' && event.target instanceof HTMLButtonElement) && game.heldKeys[key];
    if (!deed && !holds) return;
    event.preventDefault();
    if (event.repeat) return;
    if (deed) game.act(deed);
    if (holds) game.advance(0, (held = { ...held, [holds]: true }), true);
  }
  function release(/** @type {KeyboardEvent} */ event) {
    const holds = game.heldKeys[keyOf(event)];
    if (holds) game.advance(0, (held = { ...held, [holds]: false }));
  }
  on('live', 'keydown', press, signal);
  on(window, 'keyup', release, signal);
  on(window, 'blur', () => (held = {}), signal);
  for (const each of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll('[data-deed]'))) {
    // After a click the keys play on. A keyboard keeps its place among the buttons.
    on(each, 'click', ({ detail }) => (game.act(each.dataset.deed ?? ''), detail > 0 && byId('field').focus({ preventScroll: true })), signal);
  }

  /** @type {number | undefined} */
  let last;
  function frame(/** @type {number} */ now) {
    if (signal.aborted) return;
    game.advance(Math.min((now - (last ?? now)) / 1000, LONGEST_FRAME), held);
    last = now;
    requestAnimationFrame(frame);
  }
  game.advance(0, held);
  requestAnimationFrame(frame);
}
