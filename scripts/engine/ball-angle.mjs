// Measures the readings angleSign and ballAngle, by turning a tower until a marked sector is under the ball.
import { createCaseTower } from './towers.mjs';

const TURN = 2 * Math.PI;
const SECTORS = 8;
const COARSE_STEP = TURN / 64;
/** Finer than the measurement needs to be, and coarser than its rounding, so that 0 comes out as 0. */
const DECIMALS = 12;

const wrap = (/** @type {number} */ angle) => angle - TURN * Math.floor(angle / TURN);

/**
 * The middle of the rotations at which the ball is over a sector, so that the ball's width does not count.
 * @param {import('./api.js').Engine} engine
 * @param {import('./api.js').Fields} sharedConfig
 * @param {number} sector
 */
function rotationOver(engine, sharedConfig, sector) {
  const sectors = `${'s'.repeat(sector)}h`.padEnd(SECTORS, 's');
  const tower = createCaseTower(engine, sharedConfig, { layers: [{ y: 0, sectors }] });
  const isOver = (/** @type {number} */ rotation) => tower.sector(0, 0, wrap(rotation)) === 'hazard';
  const start = Array.from({ length: TURN / COARSE_STEP }, (_, step) => step * COARSE_STEP).find(isOver) ?? NaN;
  if (Number.isNaN(start)) throw new Error('sector() never finds a hazard under the ball');
  const edge = (/** @type {number} */ way) => {
    let inside = start;
    for (let step = (way * TURN) / 4; Math.abs(step) > Number.EPSILON; step /= 2) {
      if (isOver(inside + step)) inside += step;
    }
    return inside;
  };
  return (edge(-1) + edge(1)) / 2;
}

/**
 * @param {import('./api.js').Engine} engine
 * @param {import('./api.js').Fields} sharedConfig
 */
export function measureAngles(engine, sharedConfig) {
  const [first, third] = [0, 2].map((sector) => rotationOver(engine, sharedConfig, sector));
  const angleSign = wrap(third - first) < Math.PI ? 1 : -1;
  const angle = wrap(TURN / SECTORS / 2 - angleSign * first);
  return { angleSign, ballAngle: TURN - angle < 10 ** -DECIMALS ? 0 : Number(angle.toFixed(DECIMALS)) };
}
