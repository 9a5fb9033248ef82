// Saves the file with every claim made true, and first names the levels that level-verify would not pass.
import { button, html } from '../../../libgen/view/page/dom.js';
import { checkLevel, FULL_SECONDS, needsCheck } from './checker.js';
import { ask, counted, dialog } from './messages.js';
import { fileText } from './work.js';

/** For each level that is left once the user stops waiting. */
const HURRIED_SECONDS = 0.05;
const MOST_NAMED = 200;

/** @param {import('./work.js').State} state */
async function checkAll(state) {
  const waiting = state.rows.map(({ level }) => level).filter((level) => needsCheck(level, FULL_SECONDS));
  if (waiting.length === 0) return true;
  const progress = html('progress', { max: waiting.length, value: 0, style: 'width: 100%', 'aria-label': 'Levels checked' });
  const stop = new AbortController();
  const answer = ask(`Checking ${counted(waiting.length, 'level')}`, [progress], ['Stop waiting', 'Cancel']);
  let isCancelled = false;
  void answer.then((chosen) => ((isCancelled = chosen !== 'Stop waiting'), stop.abort()));

  async function checkNext() {
    for (let level; !isCancelled && (level = waiting.pop()); progress.value++) {
      await checkLevel(state, level, FULL_SECONDS, stop.signal).catch(() => {});
      if (!level.check && !isCancelled) await checkLevel(state, level, HURRIED_SECONDS);
    }
  }
  await Promise.all(Array.from({ length: Math.min(4, navigator.hardwareConcurrency) }, checkNext));
  const goesOn = !isCancelled;
  dialog.close();
  await answer;
  return goesOn;
}

/**
 * Gives whether to save.
 * @param {import('./work.js').Work} work
 * @param {import('./work.js').State} state
 */
async function acceptsProblems(work, { rows, problems }) {
  const failing = rows.flatMap(({ level: { check }, label }, place) => (check?.verdict === 'pass' ? [] : [{ check, label, place }]));
  if (failing.length + problems.length === 0) return true;
  const items = failing.slice(0, MOST_NAMED).map(({ check, label, place }) => {
    const link = button({}, [`${place + 1}. ${label}`], () => (dialog.close(), work.choose(place)));
    return html('li', {}, [link, ` (${check?.verdict}): ${check?.problems.join('; ')}`]);
  });
  const rest = failing.length > MOST_NAMED ? [`And ${counted(failing.length - MOST_NAMED, 'other')}, which the list marks`] : [];
  const list = html('ul', {}, [...items, ...[...rest, ...problems].map((text) => html('li', {}, [text]))]);
  const title = `${failing.length > 0 ? counted(failing.length, 'level') : 'The file'} would not pass level-verify`;
  return (await ask(title, [list], ['Keep editing', 'Save anyway'])) === 'Save anyway';
}

/**
 * Gives whether it was saved.
 * @param {import('./work.js').Work} work
 */
export async function save(work) {
  const { state } = work;
  if (!(await checkAll(state)) || !(await acceptsProblems(work, state))) return false;
  const text = fileText(state, (level) => level.check?.text ?? level.text);
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  html('a', { href, download: state.source.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  work.markSaved(state);
  return true;
}
