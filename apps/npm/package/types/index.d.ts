// Every function works in a worker, and rejects with an Error for bad input. docs/npm.md is the manual.
import type * as packs from '../schemas/packs.js';
import type { DropKind, DropRules, DropSpec, Readings, TowerLevel, TowerOptions } from './levels.js';
import type { Hint, SolveResult, Verification } from './results.js';

export * from './levels.js';
export type { Hint, LevelResult, Move, Problem, SolveResult, Verification } from './results.js';

/** Every function takes these, and uses those that bear on its game. One that contradicts the level is an error. */
export interface Options {
  cols?: number;
  rows?: number;
  colours?: number;
  rules?: Partial<DropRules>;
  readings?: Readings;
  legend?: Readonly<Record<string, DropSpec | null>>;
  timing?: { pop?: number; riseBase?: number; risePerRow?: number };
  /** In seconds, for each level. */
  timeLimit?: number;
  /** In MB. */
  memory?: number;
  /** Stops the work, and rejects with its reason. */
  signal?: AbortSignal;
}

export interface StageOptions extends Options {
  seed: number;
  par?: number;
  pieces?: number;
  with?: readonly Exclude<DropKind, 'normal'>[];
  unique?: boolean;
  minChain?: number;
  effort?: number;
  teach?: packs.Idea;
}

export interface Piece {
  kind: DropKind;
  colour: number;
  dir: DropSpec['dir'] | null;
  count: number;
}

/** The part of a game's `state` that a hint needs. */
export interface GameState {
  cols: number;
  rows: number;
  pieces: readonly (Piece & { col: number; row: number })[];
  hand: readonly Piece[];
}

/** `hand` lists the piece nearest the ceiling first. */
export type Position = { board: readonly string[]; hand?: string } | GameState | { state: GameState };

/** The level that `towergen` gives for that seed, with the API's solution. */
export function generateTower(options?: TowerOptions & Pick<packs.TowerParameters, 'style' | 'descent'> & Options & { grade?: boolean }): Promise<TowerLevel>;

/** The stage that `puzzlegen` gives for that seed. */
export function generateStage(options: StageOptions & { rules?: { bubblePopOnGrab?: false } & Partial<DropRules> }): Promise<packs.DropPuzzle>;
/** Under `bubblePopOnGrab` the last throw may be null; dropPuzzle() gives the API's type. */
export function generateStage(options: StageOptions): Promise<packs.DropPuzzle<number | null>>;

/** One result of `puzzle-solve --json`. */
export function solve(stage: object | string, options?: Options & { metrics?: boolean; hints?: boolean }): Promise<SolveResult>;

/** All of `level-verify --json`, for a level, a pack or a game's own list. A string is the text of a file. */
export function verify(levels: object | string, options?: Options & { reproduce?: boolean; partial?: boolean; skip?: readonly string[] }): Promise<Verification>;

/** Of the best moves from a position at rest, one with the fewest grabs. */
export function hint(position: Position & Options, options?: Options): Promise<Hint>;
