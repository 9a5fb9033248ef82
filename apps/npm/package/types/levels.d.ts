// The levels of the API pages, from a pack in any solution form. `dropforge/levels` has this part alone.
import type * as packs from '../schemas/packs.js';

export type {
  Difficulty,
  DropKind,
  DropRules,
  DropSpec,
  Pack,
  PartialPuzzlePack,
  PartialTowerPack,
  PuzzlePack,
  Readings,
  SolutionForm,
  StageMetrics,
  TowerConfig,
  TowerLayer,
  TowerMetrics,
  TowerPack,
  TowerPreset,
  TowerReplay,
  TowerSector,
  TowerShape,
  TowerSolution,
} from '../schemas/packs.js';

export type TowerPhysics = Required<packs.TowerPhysics>;

export interface TowerOptions extends Partial<Omit<packs.TowerParameters, 'physics' | 'style' | 'descent'>> {
  physics?: Partial<TowerPhysics>;
}

export interface TowerLevel {
  seed: number;
  difficulty: packs.Difficulty;
  config: packs.TowerConfig;
  parameters: Required<TowerOptions>;
  /** One entry for each 1/120 s step. Empty for a level that was written with `--solution none` or `--drop`. */
  solution: packs.TowerSolution;
  metrics: packs.TowerMetrics;
}

export interface DropStage {
  name: string;
  /** Rows from the ceiling down. */
  board: string[];
  throws?: number;
  seconds?: number;
}

export interface DropPuzzle extends DropStage {
  par: number;
  solution: [number[], number][];
}

// The parameters are loose because `import pack from './pack.json'` has no tuples and no literal types.

/** Runs of [steps, rotate, hold] as the API's solution. The steps of a run are one object. */
export function expandReplay(replay: readonly (readonly (number | boolean)[])[]): packs.TowerSolution;
export function towerLevel(level: { config: object }): TowerLevel;
export function towerLevels(pack: { levels: readonly { config: object }[] }): TowerLevel[];

/** A last throw of null becomes one at the last grab's column, which with an empty hand does nothing. */
export function dropPuzzle(stage: { board: readonly string[] }): DropPuzzle;
export function dropPuzzles(pack: { stages: readonly { board: readonly string[] }[] }): DropPuzzle[];
