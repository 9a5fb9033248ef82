// A pack's levels in the types of the API pages. Nothing here needs WebAssembly.

/** @type {typeof import('../types/levels.js').expandReplay} */
export const expandReplay = (replay) =>
  replay.flatMap(([steps, rotate, hold]) => new Array(Number(steps)).fill({ rotate, hold }));

/** @type {(level: any) => import('../types/levels.js').TowerLevel} */
export const towerLevel = ({ replay = [], ...level }) => ({ ...level, solution: level.solution ?? expandReplay(replay) });

/** @type {(stage: any) => import('../types/levels.js').DropPuzzle} */
export const dropPuzzle = (stage) => ({
  ...stage,
  solution: (stage.solution ?? []).map((/** @type {[number[], number | null]} */ [grabs, throwAt]) => [grabs, throwAt ?? grabs.at(-1)]),
});

/** @type {typeof import('../types/levels.js').towerLevels} */
export const towerLevels = (pack) => pack.levels.map(towerLevel);

/** @type {typeof import('../types/levels.js').dropPuzzles} */
export const dropPuzzles = (pack) => pack.stages.map(dropPuzzle);
