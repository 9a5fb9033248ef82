// The part of the two packs' API that the manual's snippets use, as globals, with the types of the API pages.

type Difficulty = 'easy' | 'medium' | 'hard' | 'very-hard';
type Outline = 'circle' | 'square' | 'hexagon';

interface TowerLayer {
  y: number;
  phase: number;
  spin: number;
  radius: number;
  shape: Outline;
  sectors: ('safe' | 'hazard' | 'gap')[];
}

interface TowerConfig {
  preset: 'helix' | 'smash';
  layers: TowerLayer[];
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

type TowerPhysics = Required<Omit<TowerConfig, 'preset' | 'layers'>>;

interface TowerOptions {
  seed?: number;
  difficulty?: Difficulty;
  preset?: 'helix' | 'smash';
  floors?: number;
  sectors?: number;
  gapWidth?: number;
  hazards?: number;
  spin?: number;
  shape?: 'auto' | Outline;
  physics?: Partial<TowerPhysics>;
}

interface TowerLevel {
  seed: number;
  difficulty: Difficulty;
  config: TowerConfig;
  parameters: Required<TowerOptions>;
  solution: { rotate: number; hold: boolean }[];
  metrics: Record<'floors' | 'hazardSectors' | 'gapSectors' | 'rotationChanges' | 'duration' | 'idleCleared', number> &
    Record<'family' | 'structure', string>;
}

declare function createDropTower(config: TowerConfig): {
  rotate(delta: number): void;
  hold(value: boolean): void;
  step(dt: number): void;
};

interface DropSpec {
  kind?: 'normal' | 'special' | 'rainbow' | 'ice' | 'colour-ice' | 'bubble' | 'arrow' | 'bomb';
  colour?: number;
  dir?: 'up' | 'down' | 'left' | 'right';
  count?: number;
}

interface DropRules {
  matchLength: number;
  specialMatch: 'separate' | 'with-normals';
  specialGrab: 'separate' | 'with-normals';
  bubblePopOnGrab: boolean;
  manualPush: boolean;
  throwOverflow: 'lose' | 'refuse';
  thawKeepsKind: boolean;
  handLimit: number;
}

interface DropPuzzle {
  name: string;
  board: string[];
  throws?: number;
  seconds?: number;
  par: number;
  solution: [number[], number][];
}

interface DropConfig {
  cols: number;
  rows: number;
  colours: number;
  rules: DropRules;
  legend: Record<string, DropSpec | null>;
}

declare function dropPuzzlePreset(options?: { stages?: readonly DropPuzzle[]; cols?: number; rows?: number }): DropConfig;

declare function createDropGame(config: DropConfig): {
  moveTo(col: number): boolean;
  grab(): boolean;
  throw(): boolean;
  settle(maxSeconds?: number): unknown;
};
