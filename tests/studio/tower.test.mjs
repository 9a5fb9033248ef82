// Drawing and playing towers, in Chromium.
import assert from 'node:assert/strict';
import test from 'node:test';
import { sandbox } from '../programs/harness.mjs';
import { press } from '../view/browser.mjs';
import { towerOf, towers } from '../view/samples.mjs';
import { openStudio, saved, setField, shows } from './designer.mjs';
import { makeStudio } from './studio.mjs';

const sector = (page, floor, place) => page.locator(`[data-floor="${floor}"] [data-sector="${place}"]`);

test('painting a floor shut makes the tower unwinnable there, and the saved tower passes once it is opened', async (t) => {
  const here = sandbox(t);
  const page = await openStudio(t, makeStudio(here, { config: towerOf('sggsssss', 'sgssssss', 'ssgsssss'), theme: 'ice' }));
  await shows(page, '#verdict', /Winnable, win rate \d\.\d\d/);
  assert.ok((await page.locator('[data-floor="2"] .mark').count()) > 0);
  await press(page, 'hazard');
  await sector(page, 1, 1).click();
  await shows(page, '#verdict', 'Unwinnable');
  assert.match(await page.textContent('#findings'), /floor 1 .*cannot be passed/);
  assert.equal(await page.locator('[data-floor="1"] .failure').count(), 1);

  await page.focus('#sheet');
  for (const key of ['ArrowRight', 'Delete', 'ArrowRight', 'Delete']) await page.keyboard.press(key);
  for (const [name, value] of Object.entries({ spin: 0.5, phase: 1, spacing: 1.25, gravity: 12, tickOrder: 'average' })) await setField(page, name, value);
  await press(page, 'Copy floor');
  await shows(page, '#verdict', 'Winnable');
  const { config, theme, readings, replay } = JSON.parse(here.read(here.write('saved.json', await saved(page))));
  assert.deepEqual(config.layers.map(({ y, spin, phase }) => [y, spin, phase]), [[0, 0, 0], [-1.25, 0.5, 1], [-2.5, 0.5, 1], [-4.5, 0, 0]]);
  assert.deepEqual([config.gravity, theme, readings, replay.length > 0], [12, 'ice', { tickOrder: 'average' }, true]);
  here.ok('level-verify', ['saved.json']);
});

test('a helix tower is turned by keys and by a drag', async (t) => {
  const page = await openStudio(t, makeStudio(sandbox(t), towerOf('sssggsss', 'gggggggg')));
  await press(page, 'Play');
  await press(page, 'Hint');
  await shows(page, '#notice', /Press to start. Hint: turn/);
  await page.keyboard.down('ArrowLeft');
  await shows(page, '#notice', 'Tower cleared');
  await page.keyboard.up('ArrowLeft');

  await press(page, 'Retry');
  const { x, y, width } = await page.locator('#field').boundingBox();
  await page.mouse.move(x + width / 2, y + 100);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + Math.PI / 0.012, y + 100, { steps: 8 });
  await shows(page, '#standing', '2 of 2 floors');
});

test('a smash tower is held down by touch, lost, and taken back', async (t) => {
  const tower = { ...towerOf('ssssssss', 'hhhhhhhh'), preset: 'smash' };
  const page = await openStudio(t, makeStudio(sandbox(t), tower), { hasTouch: true });
  await press(page, 'Play');
  const { x, y } = await page.locator('#field').boundingBox();
  const device = await page.context().newCDPSession(page);
  await device.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: x + 100, y: y + 100 }] });
  await shows(page, '#notice', 'Hit a hazard on floor 1');
  await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await press(page, 'Take back');
  await shows(page, '#notice', 'Press to start');
  assert.match(await page.textContent('#standing'), /^1 of 2 floors/);
});

test('any level of a large pack plays, and any floor of a long tower is drawn', async (t) => {
  const here = sandbox(t);
  const levels = [...towers(here, '--seeds', '0..998', '--preset', 'smash'), ...towers(here, '--seeds', '5000', '--preset', 'smash', '--descent', '2000')];
  const page = await openStudio(t, makeStudio(here, { levels }));
  await page.locator('#levels').press('End');
  await shows(page, '#verdict', 'Winnable');
  await page.fill('#floor-number', '1999');
  await page.keyboard.press('Enter');
  await sector(page, 1999, 0).waitFor({ state: 'attached' });
  await page.locator('#levels').press('ArrowUp');
  assert.equal(await page.inputValue('#level-name'), 'seed 998');
  await press(page, 'Solution');
  await page.locator('#scrubber').press('End');
  await shows(page, '#caption', 'Won');
});
