// Moves the pieces of a stage's board through the steps that libgen computed.
import { button, html, inline, svg } from './dom.js';

/** @typedef {[piece: number, drawing: string, x: number, y: number, status: string]} Change */
/**
 * @typedef {object} Step
 * @property {'start' | 'grab' | 'landing' | 'clear' | 'rise' | 'illegal'} kind
 * @property {number} move An index into `moves`, or -1 at the start.
 * @property {number} playerX
 * @property {string} caption
 * @property {Change[]} changes From the step before. The first step has every piece.
 */
/**
 * @typedef {object} Stage
 * @property {import('./dom.js').Picture} board
 * @property {import('./dom.js').Picture[]} key
 * @property {number} filledHeight How far down the board the pieces reach at the start.
 * @property {Step[]} steps
 * @property {string[]} moves
 * @property {boolean} cutShort
 * @property {number} [failedThrow]
 */

const SECONDS_ON_STEP = { start: 0.3, grab: 0.45, landing: 0.55, clear: 0.7, rise: 0.6, illegal: 1 };
/** Below the board, for the hand and the player. */
const HAND_HEIGHT = 66;

/** @param {import('./dom.js').Picture} picture */
export function boardWithClown(picture) {
  const { width, height } = picture;
  const board = inline(picture, { viewBox: `0 0 ${width} ${height + HAND_HEIGHT}`, role: 'img', 'aria-label': 'The board' });
  const clown = svg('g', { class: 'clown' }, [
    svg('rect', { x: -20, y: 23, width: 40, height: height - 23 }),
    svg('path', { d: `M0 ${height + 49}l13 15h-26z` }),
  ]);
  return { board, clown };
}

/**
 * @param {Stage} stage
 * @param {(position: number) => void} seek
 * @returns {import('./player.js').Timeline}
 */
export function stageTimeline(stage, seek) {
  const { steps, moves, failedThrow } = stage;
  const { board, clown } = boardWithClown(stage.board);
  const pieces = steps[0].changes.map(() => svg('g', {}, [svg('use', { href: '#clearing' }), svg('use')]));
  board.querySelector('.pieces')?.replaceChildren(clown, ...pieces);

  const played = steps[steps.length - 1].move + 1;
  const moveEnds = moves.slice(0, played).map((_, move) => steps.findLastIndex((step) => step.move === move));
  const moveButtons = ['Start', ...moves].map((text, place) => {
    const fails = place - 1 === failedThrow;
    const label = place === 0 ? text : `${fails ? '✕ ' : ''}${place}. ${text}`;
    return button({ class: fails ? 'failure' : '', ...(place > played && { disabled: true }) }, [label], () => seek(moveEnds[place - 1] ?? 0));
  });
  const list = html('ol', { class: 'moves' }, moveButtons.map((each) => html('li', {}, [each])));

  let drawn = -1;
  /** @param {number} index */
  function draw(index) {
    const isNext = drawn >= 0 && index === drawn + 1;
    board.classList.toggle('jumping', !isNext);
    for (const step of steps.slice(isNext ? index : 0, index + 1)) {
      for (const [piece, drawing, x, y, status] of step.changes) {
        pieces[piece].setAttribute('class', `piece ${status}`);
        pieces[piece].style.transform = `translate(${x}px, ${y}px)`;
        pieces[piece].lastElementChild?.setAttribute('href', `#${drawing}`);
      }
    }
    clown.style.transform = `translateX(${steps[index].playerX}px)`;
    moveButtons.forEach((each, place) => each.setAttribute('aria-current', String(place - 1 === steps[index].move)));
    const current = moveButtons[steps[index].move + 1];
    list.scrollTop = Math.min(current.offsetTop, Math.max(list.scrollTop, current.offsetTop + 2 * current.offsetHeight - list.clientHeight));
    drawn = index;
  }

  /** @param {number} position */
  function show(position) {
    const index = Math.floor(position);
    if (index !== drawn) draw(index);
    const { caption, move } = steps[index];
    if (moves.length === 0) return `${caption}, and no solution to play`;
    const rest = stage.cutShort && index === steps.length - 1 ? '. The rest is too long to show' : '';
    return move < 0 ? caption : `Move ${move + 1} of ${moves.length} · ${caption}${rest}`;
  }

  const failedAt = moveEnds[failedThrow ?? -1];
  return {
    pictures: moves.length > 0 ? [board, list] : [board],
    key: stage.key,
    end: steps.length - 1,
    pace: (position) => 1 / SECONDS_ON_STEP[steps[Math.floor(position)].kind],
    stops: { name: 'step', positions: [...steps.keys()] },
    chapters: { name: 'throw', positions: moveEnds },
    failure: failedAt === undefined ? undefined : { label: `throw ${Number(failedThrow) + 1}`, position: failedAt },
    show,
  };
}
