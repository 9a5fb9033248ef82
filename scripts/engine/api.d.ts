// The part of the two expansions' public API that check-in-engine uses, and the shape of its cases.

export type Fields = Record<string, unknown>;

export interface DropTower {
  readonly state: Fields & { layer: number; time: number };
  readonly solved: boolean;
  readonly lost: boolean;
  hint(): { rotate: number; hold: boolean } | null;
  sector(layer: number, time: number, rotation: number): string;
  rotate(delta: number): void;
  hold(down: boolean): void;
  step(dt: number): void;
  retryCheckpoint(): void;
}

export interface DropSpec {
  kind?: string;
  colour?: number;
  dir?: string | null;
  count?: number;
}

export interface DropGameState {
  status: string;
  statusRemaining?: number;
  busy?: boolean;
  lostCause: string | null;
  throwsLeft: number;
  hand: DropSpec[];
  pieces: (DropSpec & { col: number; row: number })[];
}

export interface DropGame {
  readonly state: DropGameState;
  moveTo(col: number): boolean;
  grab(): boolean;
  throw(): boolean;
  tick(dt: number): DropGameState;
  settle(): DropGameState;
  snapshot(): string;
  restore(snapshot: string): void;
}

export interface Stage {
  name?: string;
  board: string[];
  par?: number;
  solution?: [number[], number | null][];
}

/** What a pack may set beside its stages. */
export interface Setting {
  cols?: number;
  rows?: number;
  colours?: number;
  rules?: Fields;
  legend?: Record<string, DropSpec | null>;
  timing?: Fields;
}

export type DropConfig = Required<Setting> & Fields;
export type TowerConfig = Fields & { layers: Fields[] };

export interface Engine {
  createDropTower(config: TowerConfig): DropTower;
  createDropGame(config: DropConfig): DropGame;
  dropPuzzlePreset(options: { stages: Stage[]; cols?: number; rows?: number; difficulty?: string }): DropConfig;
}

export type Replay = [steps: number, rotate: number, hold: boolean][];

export interface Finding {
  /** As the exit status. */
  status: number;
  text?: string;
}

export interface TowerEntry {
  kind: 'tower';
  name: string;
  config: TowerConfig;
  replay?: Replay;
}

export interface StageEntry {
  kind: 'stage';
  name: string;
  stage: Stage;
  /** A whole DropConfig if it has an `objective`. */
  setting: Setting & Fields;
}

interface Probe {
  rule: string;
  reading: string;
  expect: Fields;
}

export interface StageCase {
  /** One string a column, from the ceiling down. */
  columns: string[];
  rows?: number;
  /** Laid over the shared rules. Null leaves the preset's own, to be looked at. */
  rules?: Fields | null;
  inputs: ['grab' | 'throw', number][];
}

export interface TowerCase {
  config?: Fields;
  /** `sectors` has one letter a sector: s safe, h hazard, g gap. */
  layers: (Fields & { sectors: string; phase?: number })[];
  inputs: (['steps' | 'rotate', number] | ['hold', boolean] | ['retryCheckpoint'])[];
}

export interface Probes {
  /** The rules and the config that the probes share. */
  stage: Fields;
  tower: Fields;
  stages: (StageCase & Probe)[];
  towers: (TowerCase & Probe)[];
}

export type Readings = Record<string, string | number>;

/** What libgen does in a case, under every setting of the readings. */
export interface Answers {
  /** The readings that change the outcome. */
  by: string[];
  /** For each setting of those, with the last one changing fastest, an index into `outcomes`. */
  table: number[];
  outcomes: unknown[][];
}

export interface CalibrationOfGame<Case> {
  /** The values of each reading, the default first. */
  readings: Record<string, (string | number)[]>;
  /** What each entry of an outcome is. */
  fields: string[];
  /** The smallest first. */
  cases: (Case & Answers)[];
}

export interface Calibration {
  timing: Fields;
  /** The characters of each kind of piece but normals. */
  kinds: Record<string, string>;
  stages: CalibrationOfGame<StageCase>;
  towers: CalibrationOfGame<TowerCase>;
}
