// The two pack formats, as dropforge writes them. The JSON Schemas beside this file give the ranges.

/** What made a pack. */
export interface PackOrigin {
  generator?: { name: string; version: number };
  /** The seeds and options asked for. Its other members belong to the generator's version. */
  request?: { seeds: string; [option: string]: unknown };
  /** Present until `level-pack merge` joins the shards. */
  shard?: { index: number; count: number };
  /** What `level-pack select` was asked for, and from how many levels. */
  selection?: { count: number; from: number; where?: string[] };
  failed?: { seed: number; reason: string; timedOut?: boolean }[];
  summary?: { seeds: number; levels: number; failed: number; filtered: number; repeats?: number };
}

/** What `level-pack build` gives each level. A pinned one has no `target`, and keeps an `id` of its own. */
export interface CampaignPlace {
  id?: string | number;
  world?: string;
  /** The win rate or the par that it was made to. */
  target?: number;
}

/** The switches for rules that no source settles. A pack records those that are off their default. */
export interface Readings {
  risers?: 'together' | 'on-arrival';
  wipe?: 'at-once' | 'after-pop';
  rainbowGrab?: 'any-hand' | 'alone';
  colourIce?: 'touched' | 'whole-colour';
  bubbles?: 'spread' | 'single';
  arrowFires?: 'touch' | 'line' | 'throw';
  bombCounts?: 'touch' | 'clear' | 'throw';
  blast?: 'square' | 'cross' | 'lines';
  angleSign?: -1 | 1;
  ballAngle?: number;
  tickOrder?: 'speed-first' | 'move-first' | 'average';
  chargeOverGap?: 'spent' | 'kept';
  smashScore?: 'after-reset' | 'before-reset';
  idleSeconds?: number;
}

/** Any pack at all. */
export type Pack = TowerPack<SolutionForm> | PuzzlePack<number | null> | PartialTowerPack | PartialPuzzlePack;

/** With `--drop`, or with a level that is authored, broken or undecided, a level may have only its tower or its board. */
export interface PartialTowerPack extends Omit<TowerPack, 'levels'> {
  levels: (Partial<Omit<TowerLevelBase, 'metrics'>> & { config: TowerConfig; metrics?: Partial<TowerMetrics> })[];
}
export interface PartialPuzzlePack extends Omit<PuzzlePack, 'stages'> {
  stages: (Partial<DropPuzzle<number | null>> & { board: string[] })[];
}

/** What `towergen --solution` was given. */
export type SolutionForm = 'runs' | 'steps' | 'none';

export interface TowerPack<Form extends SolutionForm = 'runs'> extends PackOrigin {
  format: 'drop-towers';
  version: 1;
  readings?: Readings;
  levels: TowerLevel<Form>[];
}

/** A winning play, in runs of equal 1/120 s steps. */
export type TowerReplay = [steps: number, rotate: number, hold: boolean][];
/** The same play, step by step. */
export type TowerSolution = { rotate: number; hold: boolean }[];

/** In the form 'steps' it is the API page's TowerLevel. */
export type TowerLevel<Form extends SolutionForm = 'runs'> = TowerLevelBase &
  { runs: { replay: TowerReplay }; steps: { solution: TowerSolution }; none: unknown }[Form];

/** As towergen makes it. A level selected from a bare TowerConfig has only `name`, `config` and some `metrics`. */
export interface TowerLevelBase extends CampaignPlace {
  name?: string;
  seed: number;
  difficulty: Difficulty;
  /** For `createDropTower`, as it is. */
  config: TowerConfig;
  readings?: Readings;
  parameters: TowerParameters;
  /** It was changed after it was generated, so its parameters no longer give it. */
  mended?: boolean;
  replay?: TowerReplay;
  /** In place of `replay`, with `--solution steps`. */
  solution?: TowerSolution;
  metrics: TowerMetrics;
}

export type Difficulty = 'easy' | 'medium' | 'hard' | 'very-hard';
export type TowerPreset = 'helix' | 'smash';
export type TowerShape = 'circle' | 'square' | 'hexagon';
export type TowerSector = 'safe' | 'hazard' | 'gap';

export interface TowerPhysics {
  gravity: number;
  bounce: number;
  ballRadius: number;
  trackRadius: number;
  turnSpeed: number;
  smashAfter: number;
  checkpointEvery: number;
  maxFallSpeed?: number;
  diveSpeed?: number;
  startHeight?: number;
}

export interface TowerConfig extends TowerPhysics {
  preset: TowerPreset;
  layers: TowerLayer[];
}

export interface TowerLayer {
  y: number;
  phase: number;
  spin: number;
  radius: number;
  shape: TowerShape;
  sectors: TowerSector[];
}

export interface TowerParameters {
  seed: number;
  difficulty: Difficulty;
  preset: TowerPreset;
  floors: number;
  sectors: number;
  gapWidth: number;
  hazards: number;
  spin: number;
  shape: 'circle' | 'square' | 'hexagon' | 'auto';
  style?: 'plain' | 'varied';
  descent?: number;
  physics: Required<TowerPhysics>;
}

/** The optional ones come from `--grade`. Times are in seconds, angles in radians, and floors count from 0. */
export interface TowerMetrics {
  family: string;
  floors: number;
  hazardSectors: number;
  gapSectors: number;
  rotationChanges: number;
  duration: number;
  idleCleared: number;
  structure: string;
  bestTime?: number;
  /** Of a simulated player, from 0 to 1. */
  winRate?: number;
  deadliestFloor?: number;
  narrowestWindow?: number;
  narrowestWindowSeconds?: number;
  narrowestFloor?: number;
}

/** Under `bubblePopOnGrab`, grabs alone may finish a board, and the last throw is null: use `PuzzlePack<number | null>`. */
export interface PuzzlePack<Throw extends number | null = number> extends PackOrigin {
  format: 'drop-puzzles';
  version: 1;
  cols: number;
  rows: number;
  colours: number;
  rules?: Partial<DropRules>;
  readings?: Readings;
  /** The part of DropTiming that par depends on, under the readings `risers` and `wipe`. */
  timing?: { pop?: number; riseBase?: number; risePerRow?: number };
  /** Characters added to DROP_LEGEND; null is an empty cell. */
  legend?: Record<string, DropSpec | null>;
  /** For `dropPuzzlePreset`, as they are. */
  stages: DropPuzzle<Throw>[];
}

export interface DropPuzzle<Throw extends number | null = number> extends CampaignPlace {
  name: string;
  /** Rows from the ceiling down. */
  board: string[];
  par: number;
  solution: [grabs: number[], throwAt: Throw][];
  throws?: number;
  seconds?: number;
  readings?: Readings;
  metrics?: StageMetrics;
  seed?: number;
  parameters?: StageParameters;
  /** It was changed after it was generated, so its parameters no longer give it. */
  mended?: boolean;
}

/** What puzzlegen was asked for. */
export interface StageParameters {
  par: number;
  pieces: number;
  colours: number;
  palette: number;
  with?: DropKind[];
  unique?: boolean;
  minChain?: number;
  effort?: number;
  teach?: Idea;
}

/** What a lesson teaches. */
export type Idea = 'line' | 'gather' | 'flood' | 'chain' | 'park' | Exclude<DropKind, 'normal'>;

export interface DropRules {
  matchLength: number;
  specialMatch: 'separate' | 'with-normals';
  specialGrab: 'separate' | 'with-normals';
  bubblePopOnGrab: boolean;
  manualPush: boolean;
  throwOverflow: 'lose' | 'refuse';
  thawKeepsKind: boolean;
  handLimit: number;
}

export type DropKind = 'normal' | 'special' | 'rainbow' | 'ice' | 'colour-ice' | 'bubble' | 'arrow' | 'bomb';

export interface DropSpec {
  kind?: DropKind;
  colour?: number;
  dir?: 'up' | 'down' | 'left' | 'right';
  count?: number;
}

/** A figure that a limit left unknown is absent. */
export interface StageMetrics {
  difficulty?: number;
  pieces?: number;
  colours?: number;
  kinds?: DropKind[];
  firstMoves?: number;
  optimalFirstMoves?: number;
  optimalSolutions?: number;
  longestChain?: number;
  quietThrows?: number;
  greedyClears?: boolean;
  /** The rules of our own reading that the stage can bring into play. */
  assumes?: string[];
  /** The counts that a limit cut short. */
  lowerBounds?: string[];
}
