// The part of the two expansions' public API that check-in-engine uses, and the shape of its probes.

export type Fields = Record<string, unknown>;

export interface DropTower {
  readonly state: Fields & { layer: number; time: number };
  readonly solved: boolean;
  readonly lost: boolean;
  hint(): { rotate: number; hold: boolean } | null;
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
}

export type DropConfig = Required<Setting> & Fields;
export type TowerConfig = Fields & { layers: Fields[] };

export interface Engine {
  createDropTower(config: TowerConfig): DropTower;
  createDropGame(config: DropConfig): DropGame;
  dropPuzzlePreset(options: { stages: Stage[]; cols?: number; rows?: number; difficulty?: string }): DropConfig;
}

export interface TowerEntry {
  kind: 'tower';
  name: string;
  config: TowerConfig;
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

export interface StageProbe extends Probe {
  /** One string a column, from the ceiling down. */
  columns: string[];
  rows?: number;
  /** Laid over the shared rules. Null leaves the preset's own, to be looked at. */
  rules?: Fields | null;
  inputs: ['grab' | 'throw', number][];
}

export interface TowerProbe extends Probe {
  config?: Fields;
  /** `sectors` has one letter a sector: s safe, h hazard, g gap. */
  layers: (Fields & { sectors: string })[];
  inputs: (['steps' | 'rotate', number] | ['hold', boolean] | ['retryCheckpoint'])[];
}

export interface Probes {
  /** The rules and the config that the probes share. */
  stage: Fields;
  tower: Fields;
  stages: StageProbe[];
  towers: TowerProbe[];
}
