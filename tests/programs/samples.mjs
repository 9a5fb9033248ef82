// Small levels with known answers, for tests that are about something else.

/** Par 1. */
export const stage = (more = {}) => ({ name: 'First', board: ['rr......', '.r......'], par: 1, solution: [[[0], 1]], ...more });

/** Par 2. */
export const secondStage = (more = {}) => ({
  name: 'Second',
  board: ['rrbb....', '.r.b....'],
  par: 2,
  solution: [[[0], 1], [[2], 3]],
  ...more,
});

export const stagePack = (stages, more = {}) => ({ format: 'drop-puzzles', version: 1, cols: 8, rows: 10, colours: 5, ...more, stages });

export const towerPack = (here, seeds = '0..2', ...flags) => JSON.parse(here.ok('towergen', ['--seeds', seeds, '-o', '-', ...flags]).stdout);

/** The same value with the keys of every object in the opposite order. */
export function reversed(value) {
  if (Array.isArray(value)) return value.map(reversed);
  if (value === null || typeof value !== 'object') return value;
  return Object.fromEntries(Object.entries(value).reverse().map(([key, member]) => [key, reversed(member)]));
}
