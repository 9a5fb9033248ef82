// Finds an engine's readings. The cases and their answers are in calibration.json, which libgen writes.
import fs from 'node:fs';

import { measureAngles } from './ball-angle.mjs';
import { differences } from './differences.mjs';
import { fit } from './fit.mjs';
import { readJson, readLevels } from './levels.mjs';
import { gamesFor } from './load.mjs';
import { readProbes } from './probe.mjs';
import { AGREES, DIFFERS, counted, messageOf, say } from './report.mjs';
import { configFor, playStageCase } from './stages.mjs';
import { playTowerCase } from './towers.mjs';

/** @typedef {import('./api.js').Engine} Engine */
/** @typedef {import('./api.js').Calibration} Calibration */
/** @typedef {import('./api.js').StageCase} StageCase */
/** @typedef {{ readings: import('./api.js').Readings, agrees: boolean }} Calibrated */

/**
 * The most kinds that can be allowed without allowing any case that differs.
 * @param {Calibration['kinds']} kinds
 * @param {StageCase[]} differing
 * @returns {string[]}
 */
function safeKinds(kinds, differing) {
  const names = Object.keys(kinds);
  const holds = (/** @type {StageCase} */ played, /** @type {string} */ name) => [...played.columns.join('')].some((piece) => kinds[name].includes(piece));
  const unsafe = differing.map((played) => names.filter((name) => holds(played, name)));
  const subsets = names.reduce((all, name) => all.flatMap((some) => [[...some, name], some]), /** @type {string[][]} */ ([[]]));
  const safe = subsets.filter((some) => !unsafe.some((its) => its.every((name) => some.includes(name))));
  return safe.length ? ['normal', ...safe.reduce((best, next) => (next.length > best.length ? next : best))] : [];
}

/**
 * @param {string} game
 * @param {string} cases how many, in words
 * @param {{ readings: object, differing: { played: StageCase | import('./api.js').TowerCase, fault: string }[] }} found
 */
function tell(game, cases, { readings, differing }) {
  const values = Object.entries(readings).map(([name, value]) => `${name} ${JSON.stringify(value)}`).join(', ');
  if (!differing.length) return say(`${game}: the engine agrees on all ${cases} under ${values}`);
  say(`${game}: no readings explain the engine. It differs on ${differing.length} of ${cases} under the nearest: ${values}`);
  const [{ played, fault }] = differing;
  say('  The smallest case that differs:');
  for (const [key, value] of Object.entries(played)) {
    if (!['by', 'table', 'outcomes', 'inputs'].includes(key)) say(`    ${key} ${JSON.stringify(value)}`);
  }
  say(`    ${played.inputs.map((input) => input.join(' ')).join(', ')}`);
  say(`    ${fault}`);
}

/**
 * A preset's rules and timing are settings that a file states, and no readings.
 * @param {Engine} engine
 * @param {Calibration} calibration
 */
function tellOfPreset(engine, { timing }) {
  const preset = configFor(engine, { board: ['r.......'] }, {});
  const usual = { rules: readProbes().stages.find(({ rules }) => rules === null)?.expect ?? {}, timing };
  const own = Object.entries(usual).flatMap(([part, ours]) => {
    const theirs = Object.entries(Object(preset[part])).filter(([key, value]) => key in ours && differences({ [key]: ours[key] }, { [key]: value }).length);
    return theirs.length ? [[part, Object.fromEntries(theirs)]] : [];
  });
  if (!own.length) return;
  say("warning: dropPuzzlePreset's settings are not dropforge's defaults. Save these, and give the file as --config:");
  say(`  ${JSON.stringify(Object.fromEntries(own))}`);
}

/**
 * @param {Engine} engine
 * @param {Calibration} calibration
 * @returns {Calibrated}
 */
function calibrateStages(engine, calibration) {
  const { stage: rules } = readProbes();
  const found = fit(calibration.stages, (played) => playStageCase(engine, rules, played, calibration.timing));
  tell('stages', counted(calibration.stages.cases.length, 'move'), found);
  if (found.differing.length) {
    const safe = safeKinds(calibration.kinds, found.differing.map(({ played }) => played));
    say(`  Kinds that are safe to use, as far as these moves show: ${safe.join(', ') || 'none'}`);
    say('  --prove settles a par under any rules.');
  }
  tellOfPreset(engine, calibration);
  return { readings: found.readings, agrees: !found.differing.length };
}

/**
 * @param {Engine} engine
 * @param {Calibration} calibration
 * @returns {Calibrated}
 */
function calibrateTowers(engine, { towers }) {
  const { tower: config } = readProbes();
  let angles;
  try {
    angles = measureAngles(engine, config);
  } catch (error) {
    say(`towers: the ball's angle cannot be measured: ${messageOf(error)}`);
  }
  // The answers are for a ball at angle 0, and this turn makes up for any other.
  const turn = angles ? -angles.angleSign * angles.ballAngle : 0;
  const found = fit(towers, (played) => playTowerCase(engine, config, played, turn), angles);
  tell('towers', counted(towers.cases.length, 'play'), found);
  return { readings: found.readings, agrees: Boolean(angles) && !found.differing.length };
}

/**
 * @template T
 * @param {() => T} read
 */
function ifReadable(read) {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/**
 * @param {Engine} engine
 * @param {string} output
 * @param {string} module the engine's file
 * @returns {number} an exit status
 */
export function calibrate(engine, output, module) {
  const games = gamesFor(engine, 'calibrated');
  if (output === '-') throw new Error('give the name of a file to write');
  if (ifReadable(() => readLevels(output)) || ifReadable(() => fs.realpathSync(output) === fs.realpathSync(module))) {
    throw new Error(`${output} holds levels or the engine; give another file to write the readings to`);
  }
  /** @type {Calibration} */
  const calibration = readJson(new URL('calibration.json', import.meta.url));
  const found = [
    ...(games.stage ? [calibrateStages(engine, calibration)] : []),
    ...(games.tower ? [calibrateTowers(engine, calibration)] : []),
  ];

  // What this run could not find stays as the user had it.
  const names = [...Object.keys({ ...calibration.stages.readings, ...calibration.towers.readings }), 'ballAngle', 'idleSeconds'];
  const kept = Object.entries(ifReadable(() => readJson(output)) ?? {}).filter(([name]) => names.includes(name));
  const readings = Object.assign(Object.fromEntries(kept), ...found.map((game) => game.readings));
  fs.writeFileSync(output, `${JSON.stringify(readings, null, 2)}\n`);
  say(`Wrote ${output}, for --readings.${games.tower ? ' idleSeconds is no behaviour of a round, and cannot be found.' : ''}`);
  return found.every(({ agrees }) => agrees) ? AGREES : DIFFERS;
}
