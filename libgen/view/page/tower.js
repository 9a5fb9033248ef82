// Moves the parts of a tower's pictures, in straight lines between the frames that libgen computed.
import { html, inline, svg } from './dom.js';

/** @typedef {import('./dom.js').Picture} Picture */
/**
 * @typedef {object} Tower
 * @property {Picture} scene
 * @property {Picture} map
 * @property {Picture[]} key
 * @property {number} stripLeft
 * @property {number} stripWidth `mapX` wraps round at this.
 * @property {number} ticksPerSecond
 * @property {boolean} isAttempt The play is the hint's, on a tower with no known win.
 * @property {string} ending
 * @property {number} [failedFloor]
 * @property {number} [failedMapY]
 * @property {Record<'tick' | 'turn' | 'sceneY' | 'mapX' | 'mapY' | 'floor' | 'streak' | 'score' | 'diving' | 'charged', number[]>} frames
 * @property {[sceneY: number, firstAngle: number, lastAngle: number][]} floors Angles are before the frame's `turn`.
 * @property {[tick: number, floor: number, outcome: string][]} contacts
 */

/** How far from the ball, in picture units, a floor can be on the screen. */
const IN_SIGHT = 1100;
const FADE_TICKS = 24;

/**
 * The last frame at or before a tick.
 * @param {number[]} ticks
 * @param {number} tick
 */
function frameAt(ticks, tick) {
  let [low, high] = [0, ticks.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (ticks[middle] <= tick) low = middle;
    else high = middle - 1;
  }
  return low;
}

/**
 * Shows all of a picture that nearly fits, and of a taller one the part around `y`.
 * @param {SVGSVGElement} element
 * @param {Picture} picture
 * @param {number} y
 */
export function follow(element, { width, height }, y) {
  const fitting = (width * element.clientHeight) / Math.max(1, element.clientWidth);
  const shown = height < 1.25 * fitting ? height : fitting;
  const top = Math.max(0, Math.min(y - 0.35 * shown, height - shown));
  element.setAttribute('viewBox', `0 ${top} ${width} ${shown}`);
}

/**
 * @param {Element} platform
 * @param {number} angle In degrees.
 */
export function turnFloor(platform, angle) {
  const [shape, transform] = [platform.querySelector('[id]'), `rotate(${angle})`];
  // Any write makes the browser copy the shape anew for the floor's sides.
  if (shape?.getAttribute('transform') !== transform) shape?.setAttribute('transform', transform);
}

/**
 * @param {Element} ball
 * @param {number} y
 * @param {boolean} isDiving
 * @param {boolean} isCharged
 */
export function poseBall(ball, y, isDiving, isCharged) {
  ball.setAttribute('transform', `translate(0 ${y})${isDiving ? 'scale(.85 1.25)' : ''}`);
  ball.classList.toggle('charged', isCharged);
}

/**
 * @param {Tower} tower
 * @returns {import('./player.js').Timeline}
 */
export function towerTimeline(tower) {
  const { frames, floors, contacts, failedFloor } = tower;
  const end = frames.tick[frames.tick.length - 1];
  const scene = inline(tower.scene, { class: 'scene', role: 'img', 'aria-label': 'The tower' });
  const map = inline(tower.map, { class: 'map', role: 'img', 'aria-label': "The floors unrolled, and the ball's run" });
  const scroller = html('div', { class: 'scroller', tabindex: 0, role: 'group', 'aria-label': 'The map' }, [map]);
  const ball = /** @type {SVGElement} */ (scene.querySelector('.ball'));
  const dot = map.appendChild(svg('g', { class: 'ball', color: '#ffd23f' }, [svg('use', { href: '#ball', transform: 'scale(6)' })]));
  const platforms = [.../** @type {NodeListOf<SVGElement>} */ (scene.querySelectorAll('.floor'))].reverse();
  const lastFloor = frames.floor[frames.floor.length - 1];
  const descents = contacts.filter(([, , outcome]) => outcome !== 'bounce' && outcome !== 'lose');

  /**
   * @param {number} tick
   * @param {number} turn
   * @param {number} ballY
   */
  function poseFloors(tick, turn, ballY) {
    floors.forEach(([y, firstAngle, lastAngle], floor) => {
      const { style } = platforms[floor];
      style.display = Math.abs(y - ballY) > IN_SIGHT ? 'none' : '';
      if (style.display) return;
      const angle = turn + firstAngle + ((lastAngle - firstAngle) * tick) / Math.max(1, end);
      turnFloor(platforms[floor], angle);
      // A broken floor goes. One that is passed fades, so that it does not hide the next.
      const [left, , outcome] = descents[floor] ?? [Infinity];
      const faded = Math.max(0, Math.min(1, (tick - left) / FADE_TICKS));
      style.opacity = String(1 - faded * (outcome === 'pass' ? 0.75 : 1));
    });
  }

  const contactAt = new Map(contacts.map(([tick, floor, outcome]) => [tick, `floor ${floor} · ${outcome.replace('-', ' ')}`]));

  /** @param {number} y In the map. */
  function scrollMapTo(y) {
    scroller.scrollTop = (y * scroller.scrollHeight) / tower.map.height - 0.35 * scroller.clientHeight;
  }

  /** @param {number} floor */
  function reveal(floor) {
    const [y] = floors[floor];
    poseFloors(end, frames.turn[frames.turn.length - 1], y);
    follow(scene, tower.scene, y);
    scrollMapTo(tower.failedMapY ?? 0);
    const play = tower.isAttempt ? "The hint's attempt" : 'The play';
    return `The tower fails at floor ${floor}. ${play} ends before it, at floor ${lastFloor}`;
  }

  /** @param {number} tick */
  function show(tick) {
    const frame = frameAt(frames.tick, tick);
    const next = Math.min(frame + 1, frames.tick.length - 1);
    const part = (tick - frames.tick[frame]) / Math.max(1, frames.tick[next] - frames.tick[frame]);
    const now = (/** @type {number[]} */ track) => track[frame] + part * (track[next] - track[frame]);

    poseFloors(tick, now(frames.turn), now(frames.sceneY));
    const along = now(frames.mapX) - tower.stripWidth * Math.floor(now(frames.mapX) / tower.stripWidth);
    poseBall(ball, now(frames.sceneY), Boolean(frames.diving[next]), Boolean(frames.charged[frame]));
    dot.setAttribute('transform', `translate(${tower.stripLeft + along} ${now(frames.mapY)})`);
    follow(scene, tower.scene, now(frames.sceneY));
    scrollMapTo(now(frames.mapY));

    const floor = frames.floor[frame];
    const parts = [
      tower.isAttempt && "The hint's attempt",
      `${(tick / tower.ticksPerSecond).toFixed(2)} s`,
      contactAt.get(Math.floor(tick)) ?? (floor < floors.length && `floor ${floor}`),
      `streak ${frames.streak[frame]}`,
      `score ${frames.score[frame]}`,
      tick >= end && tower.ending,
    ];
    return parts.filter(Boolean).join(' · ');
  }

  const failedAt = contacts.find(([, floor, outcome]) => floor === failedFloor && outcome !== 'bounce')?.[0] ?? end;
  return {
    pictures: [scene, scroller],
    key: tower.key,
    end,
    pace: () => tower.ticksPerSecond,
    stops: { name: 'frame', positions: frames.tick },
    chapters: { name: 'contact', positions: contacts.map(([tick]) => tick) },
    failure:
      failedFloor === undefined
        ? undefined
        : { label: `floor ${failedFloor}`, position: failedAt, reveal: failedFloor > lastFloor ? () => reveal(failedFloor) : undefined },
    show,
  };
}
