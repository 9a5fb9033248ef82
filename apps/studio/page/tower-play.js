// A tower in the real DropTower. libgen plays it and gives each frame; this moves the floors and passes on the input.
import { byId, control, inline } from '../../../libgen/view/page/dom.js';
import { follow, poseBall, turnFloor } from '../../../libgen/view/page/tower.js';
import { call } from './engine.js';
import { runLive } from './live.js';
import { on, say } from './messages.js';
import { callAbout } from './work.js';

/**
 * @typedef {object} TowerFrame
 * @property {import('../../../libgen/view/page/dom.js').Picture} [scene] When the ball has come to other floors.
 * @property {[y: number, angle: number, state: 'whole' | 'passed' | 'broken'][]} poses For each floor of the scene.
 * @property {number} ballY
 * @property {number} cameraY
 * @property {boolean} isHelix
 * @property {boolean} isCharged
 * @property {boolean} isDiving
 * @property {boolean} isWaiting
 * @property {boolean} isWon
 * @property {boolean} isLost
 * @property {string} remark
 * @property {string} [hint]
 * @property {number} time
 * @property {number} floor
 * @property {number} floors
 * @property {number} score
 * @property {number} checkpoint
 */

/** How far up and down from its place a floor is drawn, in the picture's units. */
const FLOOR_REACH = 60;

/** @param {TowerFrame} frame */
function towerNotice({ isWon, isLost, isWaiting, remark, hint, time, floor }) {
  if (isWon) return `${remark} ${time.toFixed(2)} s`;
  if (isLost) return `${remark} on floor ${floor}. Take it back, or retry.`;
  return [isWaiting && 'Press to start.', hint && `Hint: ${hint.toLowerCase()}`].filter(Boolean).join(' ');
}

/**
 * @param {import('./work.js').Level} level
 * @param {AbortSignal} signal
 */
export function playTower(level, signal) {
  callAbout('start_tower', level);
  const field = byId('field');
  /** @type {{ picture: import('../../../libgen/view/page/dom.js').Picture, element: SVGSVGElement, platforms: SVGElement[] }} */
  let scene;
  /** @type {Element} Only the top scene has one, so it moves on to the others. */
  let ball;
  let showsHint = false;
  /** @type {Record<string, boolean>} */
  let keys = {};
  /** @type {number | undefined} Where a pointer that is down was last. */
  let pointerX;

  /** @param {TowerFrame} frame */
  function draw(frame) {
    if (frame.scene) {
      const element = inline(frame.scene, { class: 'scene', role: 'img', 'aria-label': 'The tower' });
      scene = { picture: frame.scene, element, platforms: [.../** @type {NodeListOf<SVGElement>} */ (element.querySelectorAll('.floor'))].reverse() };
      ball = element.querySelector('.ball') ?? element.firstElementChild?.appendChild(ball) ?? ball;
      field.replaceChildren(element);
    }
    follow(scene.element, scene.picture, frame.cameraY);
    const { y: top, height } = scene.element.viewBox.baseVal;
    frame.poses.forEach(([y, angle, state], place) => {
      const platform = scene.platforms[place];
      const isShown = state !== 'broken' && y > top - FLOOR_REACH && y < top + height + FLOOR_REACH;
      platform.style.display = isShown ? '' : 'none';
      platform.classList.toggle('passed', state === 'passed');
      if (isShown) turnFloor(platform, angle);
    });
    poseBall(ball, frame.ballY, frame.isDiving, frame.isCharged);
  }

  /** @param {object} input */
  function play(input) {
    /** @type {TowerFrame} */
    const frame = call('play_tower', '', { seconds: 0, ...keys, hold: keys.hold || pointerX !== undefined, hint: showsHint, ...input });
    draw(frame);
    say('standing', `${frame.floor} of ${frame.floors} floors · score ${frame.score} · ${frame.time.toFixed(1)} s`);
    say('notice', towerNotice(frame));
    say('how-to', frame.isHelix ? '← → turn the tower, and so does a drag.' : 'Hold Space, ↓, the mouse or a finger to dive.');
    control('to-checkpoint').disabled = frame.checkpoint === 0;
    control('hint').ariaPressed = String(showsHint);
  }

  function grasp(/** @type {PointerEvent} */ event) {
    field.setPointerCapture(event.pointerId);
    pointerX = event.clientX;
    play({ deed: 'press' });
  }
  function drag(/** @type {PointerEvent} */ { clientX }) {
    if (pointerX === undefined) return;
    play({ drag: clientX - pointerX });
    pointerX = clientX;
  }
  on(field, 'pointerdown', grasp, signal);
  on(field, 'pointermove', drag, signal);
  on(field, 'lostpointercapture', () => (pointerX = undefined), signal);
  on(field, 'contextmenu', (event) => event.preventDefault(), signal);
  runLive(
    {
      deedKeys: { c: 'checkpoint' },
      heldKeys: { ArrowLeft: 'left', ArrowRight: 'right', ArrowDown: 'hold', ' ': 'hold' },
      act: (deed) => (deed === 'hint' ? (showsHint = !showsHint) : play({ deed })),
      advance: (seconds, held, isPress) => ((keys = held), play({ seconds, deed: isPress ? 'press' : null })),
    },
    signal,
  );
}
