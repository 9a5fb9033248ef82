// Making a studio, and what any driver needs to use it.
import { source } from '../programs/harness.mjs';

export const shipped = source('corpora/drop-puzzles.json');

/** Writes studio.html, with a file in it if `levels` is its text or its value. */
export function makeStudio(here, levels, ...flags) {
  here.ok('level-studio', [...(levels ? [here.write('levels.json', levels)] : []), '-o', 'studio.html', ...flags]);
  return here.path('studio.html');
}

/** The middle of a cell of the board in that element, in the window. */
export function cellPoint(page, selector, col, row) {
  const pointIn = (board, [x, y]) => {
    board.scrollIntoView({ block: 'nearest' });
    const point = new DOMPoint(x, y).matrixTransform(board.getScreenCTM());
    return [point.x, point.y];
  };
  return page.$eval(selector, pointIn, [col * 40 + 20, row * 40 + 46]);
}

/** Run in the page: whether it can be left without a question. */
export const hasKeptAll = () => dispatchEvent(new Event('beforeunload', { cancelable: true }));
