// Opening, arranging, keeping and saving files, in Chromium.
import assert from 'node:assert/strict';
import test from 'node:test';
import { sandbox } from '../programs/harness.mjs';
import { press } from '../view/browser.mjs';
import { markup, towers } from '../view/samples.mjs';
import { choose, drop, levelNames, openStudio, paint, saved, setField, shows } from './designer.mjs';
import { hasKeptAll, makeStudio } from './studio.mjs';

const pack = `{ "music": "calm", // Ours
  "stages": [
    { "name": "A", "board": ["rr.r"], "par": 1, "id": 1.50 },
    { "name": "B", "board": ["bb.b"], "par": 3, "metrics": { "fun": 5 } }
  ] }
`;
const pieces = (page) => page.locator('#sheet .pieces use').count();
/** Until the database has caught up, the page would ask before it is left. */
async function reload(page) {
  await page.waitForFunction(hasKeptAll);
  await page.reload();
  await page.locator('main').waitFor();
}

test('levels are copied, moved, added and deleted, and all of it is undone', async (t) => {
  const here = sandbox(t);
  const page = await openStudio(t, makeStudio(here, pack));
  await press(page, 'Copy');
  await press(page, 'Move down');
  await press(page, 'Add…');
  await setField(page, 'from', 'a seed');
  await setField(page, 'seed', 7);
  await press(page, 'Make');
  await shows(page, '#verdict', 'Par 3');
  await page.fill('#place', '1');
  await page.keyboard.press('Enter');
  await page.fill('#level-name', 'Seven');
  await choose(page, 'A');
  await press(page, 'Delete');
  assert.deepEqual(await levelNames(page), ['Seven', 'B', 'A copy']);

  const text = await saved(page);
  assert.match(text, /"music": "calm", \/\/ Ours[^]*"par": 1, "metrics": { "fun": 5[^]*"id": 1.50/);
  here.ok('level-verify', [here.write('saved.json', text), '--reproduce']);
  here.ok('puzzlegen', ['--seeds', '7', '--par', '3', '-o', 'seven.json']);
  assert.ok(text.includes(JSON.stringify(here.readJson('seven.json').stages[0].board)));

  while (await page.isEnabled('#undo')) await press(page, 'Undo');
  assert.deepEqual(await levelNames(page), ['A', 'B']);
  await choose(page, 'B');
  await shows(page, '#findings', 'Saving corrects the file: par is 1, not 3');
});

test('saving names each level that would not pass, and one that cannot be read is mended as text', async (t) => {
  const stages = [{ name: 'Good', board: ['rr.r'] }, { name: 'Stuck', board: ['r'] }, { name: 'Typo', board: ['rr.Q'] }];
  const page = await openStudio(t, makeStudio(sandbox(t), stages));
  await press(page, 'Save');
  await shows(page, '#dialog-title', '2 levels would not pass');
  assert.match(await page.textContent('#dialog-body'), /2. Stuck \(fail\): no play clears it.*3. Typo \(invalid\): .*'Q' is not in the legend/);
  await press(page, '3. Typo');
  await shows(page, '#findings', "'Q' is not in the legend");
  await page.fill('#level-text', '{"name":"Typo","board":["rr.r"]}');
  await page.locator('#level-text').blur();
  await shows(page, '#verdict', 'Par 1');
  assert.deepEqual(JSON.parse(await saved(page, 'Save anyway')).map(({ par }) => par), [undefined, undefined, 1]);
});

test('unsaved work survives a reload, and nothing replaces it without a warning', async (t) => {
  const here = sandbox(t);
  const page = await openStudio(t, makeStudio(here, pack));
  await press(page, 'Copy');
  await paint(page, 'red', [5, 0]);
  await reload(page);
  assert.deepEqual([await levelNames(page), await pieces(page), await page.textContent('#save-state')], [['A', 'A copy', 'B'], 4, 'Not saved']);

  makeStudio(here, { name: 'Newer', board: ['r'] });
  await reload(page);
  await shows(page, '#restored', 'has kept your work');
  for (const replace of [() => press(page, "Open the page's own levels.json"), () => drop(page, 'other.json', '{"name":"Other","board":["g"]}')]) {
    await replace();
    await shows(page, '#dialog', 'levels.json has changes that are not saved');
    await press(page, 'Cancel');
    assert.equal(await pieces(page), 4);
  }
  await drop(page, 'other.json', '{"name":"Other","board":["g"]}');
  await press(page, 'Replace it');
  await shows(page, '#file-name', 'other.json');
  await press(page, 'Undo');
  assert.match(await saved(page), /"name": "A copy", "board": \["rr.r.r.."\], "par": 1/);
  await reload(page);
  assert.deepEqual([await pieces(page), await page.textContent('#save-state')], [4, '']);
  makeStudio(here, { name: 'Newest', board: ['r'] });
  await reload(page);
  assert.deepEqual(await levelNames(page), ['Newest']);
});

test('two tabs of one page do not write over each other', async (t) => {
  const first = await openStudio(t, makeStudio(sandbox(t), pack));
  const second = await first.context().newPage();
  await second.goto(first.url());
  await second.locator('main').waitFor();
  await paint(first, 'red', [5, 0]);
  await reload(first);
  await paint(second, 'red', [5, 0], [6, 0]);
  await second.waitForFunction(() => sessionStorage.length > 0);
  await reload(first);
  assert.equal(await pieces(first), 4);
  assert.equal(await second.evaluate(hasKeptAll), false);
});

test('a dropped file that cannot be read is named, and the work stays', async (t) => {
  const page = await openStudio(t, makeStudio(sandbox(t), pack));
  const files = { 'cut.json: line 1': '{"stages":[', 'wide.json: line 1, column 1: the file is UTF-16': Buffer.from(`\ufeff${pack}`, 'utf16le') };
  for (const [message, content] of Object.entries(files)) {
    await drop(page, message.split(':')[0], content);
    await shows(page, '#complaint', message);
  }
  assert.deepEqual(await levelNames(page), ['A', 'B']);
});

test('a new tower from a seed is the one that towergen gives', async (t) => {
  const here = sandbox(t);
  const page = await openStudio(t, makeStudio(here));
  await press(page, 'New…');
  for (const [name, value] of Object.entries({ game: 'smash tower', from: 'a seed', seed: 7 })) await setField(page, name, value);
  await press(page, 'Make');
  await shows(page, '#verdict', 'Winnable');
  await press(page, 'Add…');
  await press(page, 'Make');
  await shows(page, '#levels', 'New tower');
  const { levels } = here.readJson(here.write('saved.json', await saved(page)));
  assert.deepEqual(levels[0], towers(here, '--seeds', '7', '--preset', 'smash', '--grade')[0]);
  here.ok('level-verify', ['saved.json']);
});

test("users' text stays text", async (t) => {
  const page = await openStudio(t, makeStudio(sandbox(t), { [markup]: [{ name: markup, board: ['r'], [markup]: markup }] }));
  await shows(page, '#verdict', 'Unsolvable');
  assert.deepEqual(await levelNames(page), [markup]);
  assert.deepEqual(JSON.parse(await saved(page, 'Save anyway')), { [markup]: [{ name: markup, board: ['r'], [markup]: markup }] });
  await drop(page, markup, `{"board":["r"],"rules":{${JSON.stringify(markup)}:1}}`);
  await shows(page, '#findings', '<img src=x');
  assert.deepEqual([await page.textContent('#file-name'), await page.locator('img').count()], [markup, 0]);
});
