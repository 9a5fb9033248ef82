// A stage in the real DropGame. libgen plays it and gives each frame; this moves the pieces and passes on the input.
import { byId, control, svg } from '../../../libgen/view/page/dom.js';
import { boardWithClown } from '../../../libgen/view/page/stage.js';
import { cellAt } from './drawing-board.js';
import { call, firstLook, search } from './engine.js';
import { runLive } from './live.js';
import { complain, counted, on, say } from './messages.js';
import { callAbout } from './work.js';

/**
 * @typedef {object} StageFrame
 * @property {[id: number, drawing: string, x: number, y: number, cleared: number][]} sprites
 * @property {string} [drawings] When there are new ones.
 * @property {number} playerX
 * @property {number} throws
 * @property {number} throwsLeft
 * @property {number} timeLeft
 * @property {boolean} isCleared
 * @property {boolean} isLost
 * @property {string} remark
 * @property {string} [position] While the board is at rest.
 */
/**
 * The library's hint.
 * @typedef {object} Advice
 * @property {'solved' | 'unsolvable' | 'undecided'} status
 * @property {number} [throws]
 * @property {number} [lowerBound]
 * @property {[grabs: number[], column: number | null] | null} [move]
 * @property {boolean} [withinLimit]
 */

/** In seconds. */
const ADVICE_STEPS = [0.1, 2, 30];

/** @type {(frame: StageFrame, par: number | undefined, advice: Advice | undefined) => string} */
function standingNotice({ isCleared, isLost, throws, remark }, par, advice) {
  if (isLost) return `${remark}. Take back a move, or retry.`;
  if (isCleared) {
    const against = par === undefined ? '' : throws === par ? ', which is par' : throws > par ? `, ${throws - par} over par` : ', under par, which is for a player who waits for each chain';
    return `Cleared in ${counted(throws, 'throw')}${against}.`;
  }
  if (advice?.status === 'unsolvable') return 'The stage is out of reach: no play clears it from here.';
  if (advice?.withinLimit === false) return 'The stage is out of reach: too few throws are left.';
  const least = throws + (advice?.throws ?? advice?.lowerBound ?? 0);
  return par !== undefined && least > par ? `Par is out of reach: it now takes ${advice?.throws === undefined ? 'at least ' : ''}${counted(least, 'throw')}.` : '';
}

/** @param {Advice | undefined} advice */
function hintText(advice) {
  if (!advice?.move) return !advice || advice.status === 'undecided' ? 'No hint has been found yet.' : '';
  const [grabs, column] = advice.move;
  const parts = [grabs.length > 0 && `grab ${grabs.join(', ')}`, column !== null && `throw ${column}`];
  return `${advice.status === 'solved' ? 'Hint' : 'Best found'}: ${parts.filter(Boolean).join('; ')}.`;
}

/**
 * @param {import('./work.js').Level} level
 * @param {AbortSignal} signal
 */
export function playStage(level, signal) {
  /** @type {{ board: import('../../../libgen/view/page/dom.js').Picture, cell: number, ceiling: number }} */
  const start = callAbout('start_stage', level);
  const setting = callAbout('level_setting', level);
  const { board, clown } = boardWithClown(start.board);
  const [drawings, pieces] = [svg('g'), svg('g', { class: 'sprites' })];
  const hinted = svg('rect', { class: 'hinted', y: start.ceiling, height: start.board.height - start.ceiling });
  board.append(drawings, hinted, clown, pieces);
  byId('field').replaceChildren(board);
  say('how-to', '← → move, ↓ or Z grabs, ↑ or X throws. Or tap the pieces of a column to grab, and the space below them to throw.');

  /** @type {Map<number, SVGElement>} */
  let sprites = new Map();
  /** @type {{ position?: string, advice?: Advice, stop?: AbortController }} */
  let asked = {};
  let showsHint = false;
  /** @type {object} */
  let keys = {};
  let drawn = '';
  signal.addEventListener('abort', () => asked.stop?.abort());

  /** @param {string | undefined} position */
  async function advise(position) {
    asked.stop?.abort();
    const now = (asked = /** @type {typeof asked} */ ({ position, stop: new AbortController() }));
    for (const [step, timeLimit] of ADVICE_STEPS.entries()) {
      if (!position || !now.stop || (now.advice && now.advice.status !== 'undecided')) return;
      now.advice = await (step === 0 ? firstLook : search)('hint', position, { ...setting, timeLimit }, now.stop.signal);
    }
  }

  /** @param {StageFrame} frame */
  function draw(frame) {
    if (frame.drawings) drawings.innerHTML = frame.drawings;
    clown.style.transform = `translateX(${frame.playerX}px)`;
    if (drawn === (drawn = frame.sprites.join())) return;
    const before = sprites;
    sprites = new Map(frame.sprites.map(([id]) => [id, before.get(id) ?? pieces.appendChild(svg('use'))]));
    before.forEach((sprite, id) => sprites.has(id) || sprite.remove());
    for (const [id, drawing, x, y, cleared] of frame.sprites) {
      const wanted = { href: `#${drawing}`, transform: `translate(${x} ${y})scale(${1 + cleared / 3})`, opacity: String(1 - cleared ** 2) };
      for (const [name, value] of Object.entries(wanted)) if (sprites.get(id)?.getAttribute(name) !== value) sprites.get(id)?.setAttribute(name, value);
    }
  }

  /** @param {object} input */
  function play(input) {
    /** @type {StageFrame} */
    const frame = call('play_stage', '', { seconds: 0, ...keys, ...input });
    if (frame.position !== asked.position) advise(frame.position).catch(complain);
    draw(frame);

    const par = level.verdict?.par;
    const limits = [frame.throwsLeft >= 0 && `${frame.throwsLeft} left`, frame.timeLeft >= 0 && `${Math.ceil(frame.timeLeft)} s`];
    say('standing', [counted(frame.throws, 'throw'), `par ${par ?? 'unknown'}`, ...limits].filter(Boolean).join(' · '));
    const isHinting = showsHint && frame.position !== undefined;
    const remark = frame.remark && !frame.isLost ? `${frame.remark}.` : '';
    say('notice', [remark, standingNotice(frame, par, asked.advice), isHinting && hintText(asked.advice)].filter(Boolean).join(' '));
    const [grabs, target] = (isHinting && asked.advice?.move) || [[], null];
    const column = grabs[0] ?? target;
    hinted.setAttribute('x', String((column ?? 0) * start.cell));
    hinted.setAttribute('width', String(column === null ? 0 : start.cell));
    control('hint').ariaPressed = String(showsHint);
  }

  const tap = (/** @type {PointerEvent} */ { clientX, clientY }, /** @type {boolean} */ acts) => {
    const { col, row } = cellAt(board, clientX, clientY, start);
    if (col >= 0 && col * start.cell < start.board.width) play({ col, row, deed: acts ? 'tap' : null });
  };
  on(board, 'pointerdown', (event) => event.button === 0 && tap(event, true));
  on(board, 'pointermove', (event) => tap(event, false));
  runLive(
    {
      deedKeys: { ArrowDown: 'grab', z: 'grab', ArrowUp: 'throw', x: 'throw' },
      heldKeys: { ArrowLeft: 'left', ArrowRight: 'right' },
      act: (deed) => (deed === 'hint' ? (showsHint = !showsHint) : play({ deed })),
      advance: (seconds, held) => ((keys = held), play({ seconds })),
    },
    signal,
  );
}
