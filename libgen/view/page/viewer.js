// The view of one level: its verdict and findings, its playback and its facts.
import { byId, html } from './dom.js';
import { commandFor, factColumns, pack, playbackOf, valueText, verdictBadge } from './levels.js';
import { Player } from './player.js';
import { stageTimeline } from './stage.js';
import { towerTimeline } from './tower.js';

const player = new Player();

/** @type {import('./levels.js').Playback | undefined} */
let shown;

/** @param {boolean} isBetter Whether to play the check's solution in place of the stage's own. */
function load(isBetter) {
  const stage = isBetter ? shown?.better : shown?.stage;
  const timeline = shown?.tower ? towerTimeline(shown.tower) : stage && stageTimeline(stage, (position) => player.seek(position));
  byId('better').hidden = !shown?.better;
  byId('better').ariaPressed = String(isBetter);
  player.load(timeline);
}
byId('better').addEventListener('click', () => load(byId('better').ariaPressed !== 'true'));

export function viewNothing() {
  shown = undefined;
  load(false);
  byId('viewer').hidden = true;
}

/** @param {number} row */
export function viewLevel(row) {
  const playback = playbackOf(row);
  byId('viewer').hidden = false;
  byId('name').textContent = pack.names[row];
  byId('verdict').replaceChildren(verdictBadge(row));
  byId('headline').textContent = playback?.headline ?? '';

  const { problems = [], warnings = [] } = pack.findings[row] ?? {};
  byId('findings').replaceChildren(
    ...problems.map((problem) => html('li', {}, [problem])),
    ...warnings.map((warning) => html('li', { class: 'warning' }, [`Warning: ${warning}`])),
  );
  const known = factColumns.filter(({ values }) => values[row] !== null);
  byId('facts').replaceChildren(
    ...known.map(({ label, values }) => html('div', {}, [html('dt', {}, [label]), html('dd', {}, [valueText(values[row])])])),
  );
  byId('undrawn').hidden = Boolean(playback) || pack.verdicts[row] === 'invalid';
  byId('command').textContent = commandFor(row);

  byId('draw-all').textContent = pack.drawAll;
  shown = playback;
  load(false);
}
