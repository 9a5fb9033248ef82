// What `--json` prints. docs/programs.md defines each field.
import type { DropRules, Readings, StageMetrics, TowerPreset, TowerReplay } from '../schemas/packs.js';

/** The throw is null where grabs that pop bubbles finish the board. */
export type Move = [grabs: number[], throwAt: number | null];

export interface Problem {
  code: string;
  message: string;
}

interface Result {
  file: string;
  /** Null for a result about the whole pack. */
  index: number | null;
  line: number;
  name: string;
  path?: string;
  /** True only where every claim is proved. */
  ok: boolean;
  problems: Problem[];
  warnings?: Problem[];
  readings?: Readings;
}

interface StageFacts {
  par?: number;
  claimedPar?: number;
  solution?: Move[];
  seconds?: number;
  lowerBound?: number;
  upperBound?: number;
  reason?: string;
  closestPlay?: Move[];
  piecesLeft?: number;
  dependsOn?: string[];
  failedThrow?: number;
  metrics?: StageMetrics;
  cols?: number;
  rows?: number;
  colours?: number;
  rules?: DropRules;
  timing?: Record<string, number>;
}

interface TowerFacts {
  preset?: TowerPreset;
  floors?: number;
  /** Null if undecided. */
  winnable?: boolean | null;
  duration?: number;
  hintWins?: boolean;
  /** A win that had to be searched for. */
  replay?: TowerReplay;
  blockedFloor?: number;
  failedFloor?: number;
  checkpoint?: number;
  fasterTurnMayWin?: boolean;
  retryMayWin?: boolean;
}

export interface SolveResult extends Result, StageFacts {
  status: 'solved' | 'unsolvable' | 'undecided';
  hints?: Move[];
  hintBoards?: string[][] | null;
  hintsComplete?: boolean;
  allHints?: Move[];
  allHintsComplete?: boolean;
}

export interface LevelResult extends Result, StageFacts, TowerFacts {
  status: 'pass' | 'fail' | 'undecided' | 'invalid' | 'skipped';
}

export interface Verification {
  results: LevelResult[];
  summary: Record<LevelResult['status'] | 'noPar' | 'notRead', number> & { passedOver: string[] };
}

export type Hint = (
  | {
      status: 'solved';
      /** The fewest that finish the stage, this move's included. */
      throws: number;
      /** Its grabs add to the hand. Null if the board is clear already. */
      move: Move | null;
      /** Present if a limit stopped the search for a best move with fewer grabs. */
      fewestGrabs?: false;
    }
  | { status: 'unsolvable'; reason: string; throws?: undefined; move?: undefined }
  | { status: 'undecided'; reason: string; lowerBound: number; upperBound?: number; throws?: undefined; move?: Move }
) & {
  /** Present if the stage needs more than the state's `throwsLeft`. */
  withinLimit?: false;
};
