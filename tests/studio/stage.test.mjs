// Drawing and playing stages, in Chromium.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { sandbox, source } from '../programs/harness.mjs';
import { press } from '../view/browser.mjs';
import { chain } from '../view/samples.mjs';
import { choose, clickCell, openStudio, paint, saved, setField, shows } from './designer.mjs';
import { cellPoint, makeStudio } from './studio.mjs';

const studioOf = (t, levels, options) => openStudio(t, makeStudio(sandbox(t), levels), options);
const spritesLeft = (page, count) => page.waitForFunction((wanted) => document.querySelectorAll('.sprites use').length === wanted, count);
/** Each is let go at once, since an arrow that a busy machine left down would repeat. */
const keys = async (page, ...names) => {
  for (const name of names) await Promise.all([page.keyboard.down(name), page.keyboard.up(name)]);
};

test('from nothing, each edit brings its verdict, and a stroke is one step of undo', async (t) => {
  const page = await studioOf(t);
  const kinds = await page.locator('#palette use').evaluateAll((all) => all.map((use) => use.getAttribute('href').replace(/^#|-\d+$/g, '')));
  assert.deepEqual([...new Set(kinds)], ['normal', 'special', 'rainbow', 'ice', 'colour-ice', 'bubble', 'arrow', 'bomb']);
  await paint(page, 'red', [0, 0], [0, 1]);
  await shows(page, '#verdict', 'Unsolvable');
  assert.match(await page.textContent('#findings'), /no play clears it/);

  await page.mouse.move(...(await cellPoint(page, '#sheet', 3, 0)));
  await page.mouse.down();
  await page.mouse.move(...(await cellPoint(page, '#sheet', 6, 0)));
  await page.mouse.up();
  assert.equal(await page.locator('#sheet .pieces use').count(), 6);
  await shows(page, '#verdict', 'Par 1');
  await shows(page, '#facts', 'difficulty');
  await page.keyboard.press('Control+z');
  assert.deepEqual([await page.locator('#sheet .pieces use').count(), await page.textContent('#verdict')], [2, '✕ Unsolvable']);
  await press(page, 'Redo');
  await clickCell(page, '#sheet', 6, 0, { button: 'right' });

  await page.focus('#sheet');
  await keys(page, 'ArrowLeft', 'Delete', 'ArrowLeft', 'R');
  const { stages: [stage] } = JSON.parse(await saved(page));
  assert.deepEqual([stage.board, stage.par, stage.solution.length], [['r..rR...', 'r.......'], 1, 1]);
});

test('a finger paints with a tap or a sideways stroke, and scrolls with any other', async (t) => {
  const page = await studioOf(t, undefined, { hasTouch: true });
  const device = await page.context().newCDPSession(page);
  async function touch(...cells) {
    for (const [place, cell] of cells.entries()) {
      const [x, y] = await cellPoint(page, '#sheet', ...cell);
      await device.send('Input.dispatchTouchEvent', { type: place === 0 ? 'touchStart' : 'touchMove', touchPoints: [{ x, y }] });
    }
    await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }
  await touch([7, 4], [7, 3], [7, 1]);
  await touch([0, 0]);
  await touch([2, 0], [3, 0], [4, 0]);
  await shows(page, '#facts', 'pieces4');
  assert.deepEqual(JSON.parse(await saved(page)).stages[0].board, ['r.rrr...']);
});

test('no verdict or suggestion is ever beside another board, and a long search holds up no edit', async (t) => {
  const [hard] = JSON.parse(fs.readFileSync(source('tests/data/puzzles/deep-56.json'), 'utf8')).stages;
  const page = await studioOf(t, [{ name: 'Hard', board: hard.board }, { name: 'Easy', board: ['rr.r'] }]);
  await shows(page, '#verdict', /Par \d+ .*searching/);
  await page.evaluate(() => {
    window.seen = new Set();
    const note = () => window.seen.add(`${document.querySelectorAll('#sheet .pieces use').length}: ${document.querySelector('#verdict').textContent}`);
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  await choose(page, 'Easy');
  await shows(page, '#verdict', 'Par 1');
  await press(page, 'Raise par');
  await press(page, 'blue');
  for (let round = 0; round < 5; round++) {
    await clickCell(page, '#sheet', 7, 0);
    await clickCell(page, '#sheet', 7, 0, { button: 'right' });
  }
  await clickCell(page, '#sheet', 7, 0);
  await shows(page, '#verdict', 'Unsolvable');
  const seen = await page.evaluate(() => [...window.seen]);
  assert.deepEqual(seen.filter((each) => !/^56: .*searching|Proving/.test(each)).sort(), ['3: ✓ Par 1', '4: ✕ Unsolvable']);
  assert.equal(await page.locator('#suggestions button').count(), 0);
});

test('rules, readings and limits change the verdict, and a bad value is refused', async (t) => {
  const page = await studioOf(t, { stages: [{ board: ['r.r.r'] }] });
  await shows(page, '#verdict', 'Par 1');
  await setField(page, 'handLimit', 1);
  await shows(page, '#verdict', 'Par 2');
  await setField(page, 'throws', 1);
  await shows(page, '#findings', 'the throw limit is 1');
  await setField(page, 'throws', '');
  await setField(page, 'blast', 'cross');
  await setField(page, 'colours', 6);
  await paint(page, 'cyan');
  await setField(page, 'cols', 99);
  await shows(page, '#complaint', 'from 1 to 32');
  assert.equal(await page.inputValue('[name=cols]'), '8');
  const { rules, readings, colours, stages } = JSON.parse(await saved(page));
  assert.deepEqual([rules, readings, colours, stages[0].par], [{ handLimit: 1 }, { blast: 'cross' }, 6, 2]);
});

test('a board that does not fit is drawn once it is given room', async (t) => {
  const page = await studioOf(t, { board: ['.........r', '.........r', '.........r'] });
  await shows(page, '#findings', 'outside a board of 8 columns');
  await setField(page, 'cols', 10);
  await shows(page, '#verdict', 'Par 1');
  assert.equal(await page.locator('#sheet .pieces use').count(), 3);
});

test("a flag's setting counts, and cannot be changed in the page", async (t) => {
  const page = await openStudio(t, makeStudio(sandbox(t), { board: ['r.r.r'] }, '--hand-limit', '1'));
  await shows(page, '#verdict', 'Par 2');
  assert.deepEqual([await page.isDisabled('[name=handLimit]'), await page.isDisabled('[name=matchLength]')], [true, false]);
});

test('each suggestion meets its goal once it is chosen', async (t) => {
  const page = await studioOf(t, [{ board: ['rbrbr.b', 'b.r...y'] }, { board: ['ybbbbbby', 'bybbbbyb', '...yy...'] }]);
  await shows(page, '#verdict', 'Unsolvable');
  const take = async (goal) => {
    await press(page, goal);
    const par = Number(/\d+/.exec(await page.locator('#suggestions button').first().getAttribute('aria-label')));
    await page.locator('#suggestions button').first().click();
    await shows(page, '#verdict', `✓ Par ${par}`);
    return par;
  };
  const par = await take('Make solvable');
  await press(page, 'Make solvable');
  await shows(page, '#suggest-state', 'solvable as it is');
  assert.ok((await take('Raise par')) > par);
  await press(page, 'Next level');
  await take('One solution');
  await shows(page, '#facts', /optimal solutions1$/);
});

test('play by keyboard: hints, throws against par, the notices, undo and retry', async (t) => {
  const page = await studioOf(t, chain);
  await shows(page, '#verdict', 'Par 2');
  await press(page, 'Play');
  await keys(page, 'h');
  await shows(page, '#notice', /Hint: grab \d.*; throw \d/);
  await keys(page, 'h', ...Array(3).fill('ArrowRight'), 'ArrowDown', ...Array(4).fill('ArrowRight'), 'ArrowUp');
  await shows(page, '#notice', 'Par is out of reach: it now takes 3 throws');
  await keys(page, 'u', 'u');
  await shows(page, '#standing', '0 throws · par 2');
  await keys(page, 'ArrowLeft', 'z', 'ArrowLeft', 'x');
  await spritesLeft(page, 3);
  await keys(page, 'ArrowRight', 'ArrowRight', 'z', 'ArrowRight', 'ArrowRight', 'x');
  await shows(page, '#notice', 'Cleared in 2 throws, which is par');
  await keys(page, 'r');
  await spritesLeft(page, 10);
});

test('play by touch: a stage that is spoilt, and one that runs out of throws', async (t) => {
  const page = await studioOf(t, [{ name: 'Four', board: ['r.r.r.r'] }, { name: 'Limit', board: ['r.r.r'], throws: 1 }], { hasTouch: true });
  const tap = async (col, row) => page.touchscreen.tap(...(await cellPoint(page, '#field svg', col, row)));
  await press(page, 'Play');
  await tap(0, 0);
  await tap(2, 0);
  await tap(4, 5);
  await shows(page, '#notice', 'no play clears it from here');
  await choose(page, 'Limit');
  assert.equal(await page.evaluate(() => document.activeElement.id), 'field');
  await tap(0, 7);
  await tap(1, 7);
  await shows(page, '#notice', 'Out of throws');
  await press(page, 'Take back');
  await shows(page, '#standing', '0 throws · par 1 · 1 left');
});

test('the solution plays as in the report page', async (t) => {
  const page = await studioOf(t, chain);
  await press(page, 'Solution');
  await press(page, 'Next throw');
  await press(page, 'Next throw');
  assert.equal(await page.textContent('#caption'), 'Move 2 of 2 · Cleared');
});
