// The view of one level: its verdict and findings, its playback and its facts.
import { byId, html, inline } from './dom.js';
import { commandFor, factColumns, pack, playbackOf, valueText, verdictBadge } from './levels.js';
import { Player } from './player.js';
import { stageTimeline } from './stage.js';
import { towerTimeline } from './tower.js';

const player = new Player();
addEventListener('resize', () => player.moveTo(player.position));

/** @param {number} row */
export function viewLevel(row) {
  const playback = playbackOf(row);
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

  const { tower, stage } = playback ?? {};
  const timeline = tower ? towerTimeline(tower) : stage && stageTimeline(stage, (position) => player.seek(position));
  byId('key').replaceChildren(...(timeline?.key ?? []).map((entry) => inline(entry, { width: entry.width, height: entry.height })));
  player.load(timeline);
}
