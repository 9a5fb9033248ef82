// The level in hand, in one of three modes, with its proof and its forms beside it.
import { byId, control } from '../../../libgen/view/page/dom.js';
import { Player } from '../../../libgen/view/page/player.js';
import { stageTimeline } from '../../../libgen/view/page/stage.js';
import { towerTimeline } from '../../../libgen/view/page/tower.js';
import { listenToDrawing } from './drawing-board.js';
import { Refusal } from './engine.js';
import { Form } from './form.js';
import { on } from './messages.js';
import { prove } from './prover.js';
import { stageEditor } from './stage-editor.js';
import { playStage } from './stage-play.js';
import { Suggestions } from './suggestions.js';
import { markPlan, towerEditor } from './tower-editor.js';
import { playTower } from './tower-play.js';
import { showVerdict } from './verdict-panel.js';
import { callAbout } from './work.js';

/** @typedef {'draw' | 'play' | 'watch'} Mode */

/** @type {Record<Mode, string>} */
const MODE_PANES = { draw: 'draw', play: 'live', watch: 'watch' };

export class Bench {
  #work;
  #editors;
  #forms;
  #suggestions;
  #player = new Player();
  /** @type {Mode} */
  #mode = 'draw';
  /** @type {import('./work.js').Level | undefined} */
  #level;
  #isReadable = false;
  /** What the player has, as JSON. */
  #watched = '';
  #proof = new AbortController();
  #play = new AbortController();

  /** @param {import('./work.js').Work} work */
  constructor(work) {
    this.#work = work;
    this.#editors = { stage: stageEditor(work), tower: towerEditor(work) };
    this.#suggestions = new Suggestions(work);
    listenToDrawing(work, () => this.#editors[this.#game]);
    /** @type {(name: string, value: import('./form.js').FieldValue) => void} */
    const setShared = (name, value) => work.change({ deed: 'set', assignment: `${name}=${value ?? ''}` });
    this.#forms = {
      own: new Form(byId('own-form'), (name, value) => work.edit({ deed: 'set', name, value })),
      rules: new Form(byId('rules-form'), setShared),
      readings: new Form(byId('readings-form'), setShared),
    };
    on('level-name', 'change', () => work.rewrite(work.edited({ deed: 'set', name: 'name', value: control('level-name').value || null })));
    on('level-text', 'change', () => work.rewrite(control('level-text').value.trim()));
    on('as-text', 'toggle', () => this.#showText());
    // After a click on another level the keys play it. A keyboard keeps its place.
    on(window, 'click', ({ target, detail }) => {
      const choosesLevel = detail > 0 && target instanceof Element && target.closest('#levels, #previous-level, #next-level');
      if (choosesLevel && this.#mode === 'play') byId('field').focus();
    });
    for (const mode of /** @type {Mode[]} */ (Object.keys(MODE_PANES))) {
      on(`mode-${mode}`, 'click', () => {
        this.#enter(mode);
        if (mode === 'play') byId('field').focus();
      });
    }
  }

  get #game() {
    return this.#work.level.around?.game ?? 'stage';
  }

  show() {
    const { level, state } = this.#work;
    control('level-name').value = state.rows[state.index].label;
    if (level === this.#level) return;
    this.#level = level;
    this.#proof.abort();
    this.#proof = new AbortController();
    // First, so that a worker proves it while this thread draws it.
    void prove(level, this.#proof.signal, () => this.showFindings());
    this.#suggestions.clear();
    this.#showSheet();
    this.#showText();
    this.#enter(this.#mode);
  }

  showFindings() {
    const { level } = this.#work;
    showVerdict(level);
    if (this.#isReadable && this.#game === 'tower') markPlan(level);
    this.#showPlayback();
  }

  #showSheet() {
    const { level } = this.#work;
    const controls = { own: /** @type {import('./form.js').Control[]} */ ([]), rules: [], readings: [] };
    try {
      Object.assign(controls, callAbout('setting_controls', level));
      controls.own = this.#editors[this.#game].show(level).own;
      this.#isReadable = true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // The verdict says why, and the text or the setting is the way to mend it.
      this.#isReadable = false;
      byId('as-text').toggleAttribute('open', true);
    }
    for (const part of /** @type {const} */ (['own', 'rules', 'readings'])) this.#forms[part].show(controls[part]);
    control('level-name').disabled = !this.#isReadable;
    byId('floor').hidden = byId('to-checkpoint').hidden = this.#game !== 'tower';
    byId('pad').hidden = this.#game !== 'stage';
  }

  #showText() {
    control('level-text').value = byId('as-text').hasAttribute('open') ? this.#work.level.text : '';
  }

  /** @param {Mode} mode */
  #enter(mode) {
    this.#mode = mode;
    this.#play.abort();
    this.#play = new AbortController();
    for (const [each, pane] of Object.entries(MODE_PANES)) {
      byId(pane).hidden = each !== mode || !this.#isReadable;
      control(`mode-${each}`).ariaPressed = String(each === mode);
      control(`mode-${each}`).disabled = !this.#isReadable;
    }
    if (mode === 'play' && this.#isReadable) (this.#game === 'stage' ? playStage : playTower)(this.#work.level, this.#play.signal);
    this.#watched = '';
    this.#player.load(undefined);
    this.showFindings();
  }

  #showPlayback() {
    const { level } = this.#work;
    const found = level.verdict?.found;
    if (this.#mode !== 'watch' || !found || this.#watched === JSON.stringify(found)) return;
    this.#watched = JSON.stringify(found);
    /** @type {import('../../../libgen/view/page/levels.js').Playback} */
    const { tower, stage } = callAbout('level_playback', level, { found }).playback;
    this.#player.load(tower ? towerTimeline(tower) : stage && stageTimeline(stage, (position) => this.#player.seek(position)));
  }
}
