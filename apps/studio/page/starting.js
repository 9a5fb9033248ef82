// Where levels come from: a file, nothing, or a seed.
import { byId, control, html } from '../../../libgen/view/page/dom.js';
import { call, search } from './engine.js';
import { fieldValue, Form } from './form.js';
import { ask, dialog, on } from './messages.js';
import { save } from './saving.js';
import { callAbout, changedFile, noteOriginal, openedState } from './work.js';

/** @typedef {import('./work.js').Work} Work */

const KINDS = { stage: ['stage'], tower: ['helix tower', 'smash tower'] };
const GENERATING_SECONDS = 60;

/** @param {string} [preset] Of a tower. */
const blankLevel = (preset) => ({ text: JSON.stringify(call('blank_level', '', { preset })), isGenerated: false });
/** @param {import('./work.js').Level} neighbour */
const settingBeside = (neighbour) => callAbout('level_setting', neighbour, { isForGenerator: true });

/**
 * Asks what to make, and gives it, or nothing.
 * @param {string} title
 * @param {string[]} kinds
 * @param {(preset?: string) => object} settingFor
 */
async function madeLevel(title, kinds, settingFor) {
  const element = html('div', { class: 'form' });
  const form = new Form(element);
  form.show([
    { name: 'game', value: kinds[0], choices: kinds },
    { name: 'from', value: 'nothing', choices: ['nothing', 'a seed'] },
    { name: 'seed', value: 1, low: 0, high: 2 ** 32 - 1, isWhole: true },
    { name: 'par', value: 3, low: 1, isWhole: true },
    { name: 'difficulty', value: 'medium', choices: ['easy', 'medium', 'hard', 'very-hard'] },
  ]);
  const [game, from, seed, par, difficulty] = form.inputs;
  const presetOf = () => (fieldValue(game) === 'stage' ? undefined : fieldValue(game).split(' ')[0]);
  element.onchange = () => {
    const isSeeded = fieldValue(from) === 'a seed';
    for (const input of [seed, par, difficulty]) {
      input.disabled = !isSeeded || input === (presetOf() ? par : difficulty);
      input.closest('label')?.toggleAttribute('hidden', input.disabled);
    }
  };
  element.dispatchEvent(new Event('change'));
  if ((await ask(title, [element], ['Make', 'Cancel'])) !== 'Make') return undefined;

  const preset = presetOf();
  if (seed.disabled) return blankLevel(preset);
  const wish = preset ? { preset, difficulty: fieldValue(difficulty), grade: true } : { par: fieldValue(par), timeLimit: GENERATING_SECONDS };
  const stop = new AbortController();
  const closed = ask('Generating', [], ['Cancel']).then(() => stop.abort());
  try {
    const level = await search(preset ? 'generate_tower' : 'generate_stage', '', { ...settingFor(preset), ...wish, seed: fieldValue(seed) }, stop.signal);
    return { text: JSON.stringify(level), isGenerated: true };
  } finally {
    dialog.close();
    await closed;
  }
}

/**
 * A pack of one level. A blank one counts as edited, so that saving gives it a solution.
 * @param {object | null} given
 */
export function newPack(given, { text, isGenerated } = blankLevel()) {
  const state = changedFile(openedState('levels.json', text, given, new Set([0])), { deed: 'pack' }, 0);
  if (isGenerated) noteOriginal(state, state.rows[0].level);
  return state;
}

/**
 * @param {Work} work
 * @param {import('./work.js').State} state
 */
export async function replaceWork(work, state) {
  if (!work.isSaved) {
    const warning = `${work.state.source.name} has changes that are not saved.`;
    const answer = await ask('Replace your work?', [warning], ['Cancel', 'Save it first', 'Replace it']);
    if (answer !== 'Replace it' && !(answer === 'Save it first' && (await save(work)))) return;
  }
  work.replace(state);
}

/**
 * @param {Work} work
 * @param {object | null} given What level-studio's flags state, which holds for every file in this page.
 */
export function offerStarts(work, given) {
  async function openFile(/** @type {File[]} */ files) {
    if (files.length > 1) throw new Error('The studio opens one file at a time; level-pack join makes one of several.');
    if (files.length === 1 && !dialog.open) await replaceWork(work, openedState(files[0].name, new Uint8Array(await files[0].arrayBuffer()), given));
  }
  on('open', 'click', () => byId('file').click());
  on('file', 'change', () => {
    const files = [...(control('file').files ?? [])];
    control('file').value = ''; // Or the same file could not be chosen again.
    return openFile(files);
  });

  const hasFiles = (/** @type {DragEvent} */ event) => Boolean(event.dataTransfer?.types.includes('Files'));
  for (const type of /** @type {const} */ (['dragover', 'dragleave', 'drop'])) {
    on(window, type, (event) => {
      if (!hasFiles(event)) return;
      event.preventDefault();
      document.body.classList.toggle('dropping', type === 'dragover');
      return type === 'drop' && openFile([...(event.dataTransfer?.files ?? [])]);
    });
  }

  on('new', 'click', async () => {
    const made = await madeLevel('A new file', [...KINDS.stage, ...KINDS.tower], (preset) => settingBeside(newPack(given, blankLevel(preset)).rows[0].level));
    if (made) await replaceWork(work, newPack(given, made));
  });
  on('add-level', 'click', async () => {
    const made = await madeLevel('Add a level', KINDS[work.level.around?.game ?? 'stage'], () => settingBeside(work.level));
    if (!made) return;
    const state = changedFile(work.state, { deed: 'add', level: made.text }, work.state.index + 1);
    if (made.isGenerated) noteOriginal(state, state.rows[state.index].level);
    work.commit(state);
  });
}
