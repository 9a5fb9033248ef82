// A stage on the drawing board.
import { byId, svg } from '../../../libgen/view/page/dom.js';
import { cellAt, Palette, sheetElement, showSheet } from './drawing-board.js';
import { say } from './messages.js';
import { callAbout } from './work.js';

/**
 * @typedef {object} StageSheet
 * @property {import('../../../libgen/view/page/dom.js').Picture} picture
 * @property {string} drawings Of the pieces in the palette.
 * @property {number} filledHeight
 * @property {number} cols
 * @property {number} rows
 * @property {number} cell
 * @property {number} ceiling
 * @property {string[][]} columns The name of each piece.
 * @property {{ character: string, drawing: string, label: string }[]} palette
 * @property {import('./form.js').Control[]} own
 */

/** @type {(sheet: StageSheet, col: number, row: number) => SVGElement} */
export const cellOutline = ({ cell, ceiling }, col, row) =>
  svg('rect', { class: 'outline', x: col * cell + 1, y: ceiling + row * cell + 1, width: cell - 2, height: cell - 2, rx: 7 });

/**
 * @param {import('./work.js').Work} work
 * @returns {import('./drawing-board.js').Editor}
 */
export function stageEditor(work) {
  const palette = new Palette();
  /** @type {StageSheet} */
  let sheet;
  let drawings = '';
  let cursor = { col: 0, row: 0 };

  /** @param {{ col: number, row: number }} place */
  function moveCursor({ col, row }) {
    cursor = { col: Math.max(0, Math.min(col, sheet.cols - 1)), row: Math.max(0, Math.min(row, sheet.rows - 1)) };
    sheetElement.querySelector('.outline')?.remove();
    sheetElement.append(cellOutline(sheet, cursor.col, cursor.row));
    say('cursor', `Row ${cursor.row}, column ${cursor.col}: ${sheet.columns[cursor.col][cursor.row] ?? 'empty'}. A right click or Delete erases.`);
  }

  /** @type {import('./drawing-board.js').Editor['paint']} */
  function paint(erases, strokeStart) {
    const brush = sheet.palette.find(({ label }) => label === palette.chosen);
    work.edit({ deed: 'paint', ...cursor, character: erases ? null : brush?.character }, strokeStart);
  }

  return {
    show(level) {
      sheet = callAbout('stage_sheet', level);
      if (sheet.drawings !== drawings) byId('drawings').innerHTML = drawings = sheet.drawings;
      showSheet(sheet.picture, 'stage');
      const eraser = svg('path', { d: 'M-9-9 9 9M9-9-9 9', stroke: '#9aa5cc', 'stroke-width': 4, 'stroke-linecap': 'round' });
      palette.show([...sheet.palette.map(({ label, drawing }) => ({ label, art: svg('use', { href: `#${drawing}` }) })), { label: 'eraser', art: eraser }]);
      moveCursor(cursor);
      return sheet;
    },
    pointAt(x, y) {
      const { col, row } = cellAt(sheetElement, x, y, sheet);
      if (!(col >= 0 && col < sheet.cols && row >= 0 && row < sheet.rows)) return undefined;
      moveCursor({ col, row });
      return `${col} ${row}`;
    },
    step: (across, down) => moveCursor({ col: cursor.col + across, row: cursor.row + down }),
    paint,
    type(key) {
      const brush = sheet.palette.find(({ character }) => character === key);
      if (!brush) return;
      palette.choose(brush.label);
      paint(false);
    },
  };
}
