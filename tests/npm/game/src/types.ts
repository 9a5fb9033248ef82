// Compiled, and never run. The bare names are the API pages' types, from game-api.d.ts.
import * as ours from 'dropforge';
import { dropPuzzles, expandReplay, towerLevels } from 'dropforge/levels';

import stages from './drop-puzzles.json';
import towers from './helix-campaign.json';

type BothWays<A, B> = [A, B] extends [B, A] ? true : never;
export const same: [
  BothWays<ours.TowerLevel, TowerLevel>,
  BothWays<ours.TowerOptions, TowerOptions>,
  BothWays<ours.TowerConfig, TowerConfig>,
  BothWays<ours.DropPuzzle, DropPuzzle>,
] = [true, true, true, true];

declare const packs: [ours.TowerPack<'runs'>, ours.TowerPack<'steps'>, ours.TowerPack<'none'>];
declare const rare: ours.PuzzlePack<number | null>;
declare const config: DropConfig;
export const levels: TowerLevel[] = [...packs.flatMap(towerLevels), ...towerLevels(towers)];
export const solution: TowerLevel['solution'] = expandReplay(towers.levels[0].replay);
dropPuzzlePreset({ stages: [...dropPuzzles(stages), ...dropPuzzles(rare)] });

export const again: Promise<TowerLevel> = ours.generateTower(levels[0].parameters);
export const ruled: Promise<DropPuzzle> = ours.generateStage({ seed: 1, rules: config.rules }).then(ours.dropPuzzle);
// @ts-expect-error Its last throw may be null.
export const popped: Promise<DropPuzzle> = ours.generateStage({ seed: 1, rules: { bubblePopOnGrab: true } });
// @ts-expect-error There is no such preset.
ours.generateTower({ preset: 'spiral' });
