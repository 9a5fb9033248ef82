// A tower on the drawing board: its floors unrolled, and the fields of the floor in hand.
import { byId, control, svg } from '../../../libgen/view/page/dom.js';
import { Palette, sheetElement, showSheet } from './drawing-board.js';
import { Form } from './form.js';
import { on, say } from './messages.js';
import { callAbout } from './work.js';

/**
 * @typedef {object} TowerSheet
 * @property {import('../../../libgen/view/page/dom.js').Picture} picture Of the floors around the one in hand.
 * @property {number} floor
 * @property {number} floors
 * @property {string[]} sectors Of that floor.
 * @property {{ label: string, fill: string }[]} palette
 * @property {import('./form.js').Control[]} floorControls
 * @property {import('./form.js').Control[]} own
 */

/** @param {number} floor */
const stripOf = (floor) => sheetElement.querySelector(`[data-floor="${floor}"]`);

/**
 * Marks where the play that was found meets each floor, and the floor that cannot be passed.
 * @param {import('./work.js').Level} level
 */
export function markPlan({ verdict }) {
  for (const old of sheetElement.querySelectorAll('.mark')) old.remove();
  const strips = new Map([...sheetElement.querySelectorAll('[data-floor]')].map((strip) => [Number(strip.getAttribute('data-floor')), strip]));
  for (const [floor, x, outcome] of verdict?.marks ?? []) {
    const mark = [svg('circle', { r: 7.5, fill: '#151a30' }), svg('use', { href: `#${outcome}` })];
    strips.get(floor)?.append(svg('g', { class: 'mark', transform: `translate(${x} 0)` }, mark));
  }
  const failed = strips.get(verdict?.found?.failedFloor ?? -1);
  const width = sheetElement.viewBox.baseVal.width - 2;
  failed?.append(svg('rect', { class: 'mark failure', x: 1, y: -14, width, height: 28, rx: 6, fill: 'none', stroke: '#ff8291', 'stroke-width': 2 }));
}

/**
 * @param {import('./work.js').Work} work
 * @returns {import('./drawing-board.js').Editor}
 */
export function towerEditor(work) {
  const palette = new Palette();
  /** @type {TowerSheet} */
  let sheet;
  let [floor, sector] = [0, 0];
  const floorForm = new Form(byId('floor-form'), (name, value) => work.edit({ deed: 'set-floor', floor, name, value }));

  /** @param {import('./work.js').Level} level */
  function show(level) {
    sheet = callAbout('tower_sheet', level, { floor });
    ({ floor } = sheet);
    sector = (sector + sheet.sectors.length) % sheet.sectors.length;
    showSheet(sheet.picture, 'tower');
    const strip = stripOf(floor);
    strip?.classList.add('chosen');
    strip?.append(svg('path', { class: 'outline', d: strip.querySelector(`[data-sector="${sector}"]`)?.getAttribute('d') ?? '' }));
    markPlan(level);
    const swatch = (/** @type {string} */ fill) => svg('rect', { x: -16, y: -14, width: 32, height: 28, rx: 4, fill, stroke: '#59638a' });
    palette.show(sheet.palette.map(({ label, fill }) => ({ label, art: swatch(fill), isNamed: true })));
    floorForm.show(sheet.floorControls);
    control('floor-number').value = String(floor);
    control('floor-number').max = String(sheet.floors - 1);
    say('floor-count', `of 0 to ${sheet.floors - 1}`);
    say('cursor', `Floor ${floor}, sector ${sector}: ${sheet.sectors[sector]}. Choose a floor by its number.`);
    return sheet;
  }

  /** @param {number} wanted */
  function goToFloor(wanted) {
    floor = wanted;
    show(work.level);
    stripOf(floor)?.scrollIntoView({ block: 'nearest' });
  }

  on('floor-number', 'change', () => control('floor-number').reportValidity() && goToFloor(control('floor-number').valueAsNumber));
  on('copy-floor', 'click', () => (work.edit({ deed: 'copy-floor', floor }), goToFloor(floor + 1)));
  on('delete-floor', 'click', () => work.edit({ deed: 'delete-floor', floor }));

  return {
    show,
    pointAt(x, y) {
      const target = document.elementFromPoint(x, y);
      const [hitFloor, hitSector] = [target?.closest('#sheet [data-floor]')?.getAttribute('data-floor'), target?.getAttribute('data-sector')];
      if (!hitFloor) return undefined;
      const hasMoved = floor !== Number(hitFloor) || sector !== Number(hitSector ?? sector);
      [floor, sector] = [Number(hitFloor), Number(hitSector ?? sector)];
      if (hasMoved) show(work.level);
      return hitSector ? `${floor} ${sector}` : undefined;
    },
    step(across, down) {
      sector += across;
      goToFloor(floor + down);
    },
    paint: (erases, strokeStart) => work.edit({ deed: 'paint', floor, sector, kind: erases ? 'gap' : palette.chosen }, strokeStart),
  };
}
