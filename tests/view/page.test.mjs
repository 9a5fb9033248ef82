// The page's histograms, table and gallery, in a browser.
import assert from 'node:assert/strict';
import test from 'node:test';
import { sandbox } from '../programs/harness.mjs';
import { listedNames, open, press } from './browser.mjs';
import { builtIn, markup, stages, towerOf, towers } from './samples.mjs';

const namesWhere = (holds) => stages.filter(holds).map(({ name }) => name);

async function builtInPage(t) {
  const here = sandbox(t);
  here.ok('level-view', [builtIn, '-o', 'page.html']);
  return open(t, here.path('page.html'));
}

test('the table sorts by any column, either way', async (t) => {
  const page = await builtInPage(t);
  const names = namesWhere(() => true);
  assert.deepEqual(await listedNames(page), names);
  await page.locator('th').getByText('name').click();
  assert.deepEqual(await listedNames(page), [...names].sort(new Intl.Collator('en').compare));
  await page.selectOption('#sort', { label: 'par' });
  await press(page, 'Reverse the order');
  assert.deepEqual(await listedNames(page), [...stages].sort((a, b) => b.par - a.par).map(({ name }) => name));
});

test('words, comparisons and bars filter together', async (t) => {
  const page = await builtInPage(t);
  await page.fill('#search', stages[3].name.toUpperCase());
  assert.deepEqual(await listedNames(page), [stages[3].name]);
  await page.fill('#search', 'par >= 3');
  assert.deepEqual(await listedNames(page), namesWhere(({ par }) => par >= 3));

  const bars = page.locator('[data-key=par] .bar');
  await bars.nth(1).click();
  assert.equal(await page.textContent('#matches'), 'No level matches');
  await bars.nth(3).click();
  const fours = namesWhere(({ par }) => par === 4);
  assert.deepEqual(await listedNames(page), fours);
  assert.equal(await bars.nth(3).getAttribute('title'), `4: ${fours.length} of ${fours.length}`);

  await press(page, 'Clear');
  await page.locator('[data-key=kinds] .bar', { hasText: 'bomb' }).click();
  assert.deepEqual(await listedNames(page), namesWhere(({ board }) => /\d/.test(board.join())));
});

test('a row, a card, the arrows and the address each choose a level', async (t) => {
  const page = await builtInPage(t);
  const viewed = () => page.textContent('#name');
  await press(page, stages[2].name);
  assert.equal(await viewed(), stages[2].name);
  await press(page, 'Next level');
  assert.equal(await viewed(), stages[3].name);

  await press(page, 'Gallery');
  assert.equal(await page.locator('.card img').count(), stages.length);
  await page.locator('.card').last().scrollIntoViewIfNeeded();
  await page.locator('.card:last-child img[src]').evaluate((image) => image.decode());
  await page.locator('.card').nth(5).click();
  await page.reload();
  assert.equal(await viewed(), stages[5].name);
});

test('10,001 towers: metrics for all, playback for a stated number and any failure, a command for the rest', async (t) => {
  const here = sandbox(t);
  const levels = towers(here, '--seeds', '0..10000', '--floors', 3, '--difficulty', 'easy');
  levels[9000].replay = [[1, 0, false]];
  here.write("it's big.json", levels);
  assert.equal(here.run('level-view', ["it's big.json", '-o', 'page.html']).status, 1);
  const page = await open(t, here.path('page.html'));
  assert.equal(await page.textContent('#tally'), '10,001 levels: 10,000 pass, 1 fail. Playback for 200 of them.');
  assert.equal(await page.textContent('#name'), 'seed 9000');
  assert.ok(await page.isVisible('#play'));

  const titles = await page.$$eval('[data-key=duration] .bar', (bars) => bars.map(({ title }) => title));
  assert.equal(titles.reduce((sum, title) => sum + Number(title.split(' of ')[1].replace(',', '')), 0), 10000, 'the tower that fails has no duration');
  await press(page, 'Next page');
  assert.equal(await page.textContent('#matches'), '61 to 120 of 10,001');
  await page.check('#playable');
  assert.equal(await page.textContent('#matches'), '1 to 60 of 200');

  await press(page, 'Clear');
  await page.fill('#search', 'seed=7777');
  await press(page, 'seed 7777');
  assert.ok(await page.isHidden('#play'));
  assert.equal(here.shell(await page.textContent('#command')).status, 0);
  const single = await open(t, here.path('level-7778.html'));
  assert.equal(await single.textContent('#name'), 'seed 7777');
  assert.ok(await single.isVisible('#play'));
});

test('markup in a name, a metric, a message or a file name shows as text', async (t) => {
  const here = sandbox(t);
  const file = here.write('<b>&amp;.json', [
    { name: markup, board: ['rr.r'], metrics: { [markup]: markup } },
    { name: '__proto__', config: towerOf('ssssgggg'), metrics: { family: markup } },
    { name: 'Broken', config: { ...towerOf('ssssgggg'), preset: '<img src=x>' } },
  ]);
  assert.equal(here.run('level-view', [file, '-o', 'page.html']).status, 2);
  const page = await open(t, here.path('page.html'));
  assert.equal(await page.title(), file);
  assert.match(await page.textContent('#findings'), /<img src=x>/);
  assert.deepEqual(await listedNames(page), [markup, '__proto__', 'Broken']);
  await page.locator('tbody button').first().click();
  assert.equal(await page.textContent('#name'), markup);
  assert.equal(await page.locator('#facts dd').last().textContent(), markup);
  await press(page, 'Gallery');
  assert.ok((await page.locator('.card').nth(1).textContent()).includes(markup));
  assert.equal(await page.locator('img[src=x], b').count(), 0);
});

/** Graded smash towers of two difficulties. */
async function gradedPage(t, hash = '') {
  const here = sandbox(t);
  const levels = ['very-hard', 'easy', 'medium'].flatMap((difficulty, i) =>
    towers(here, '--seeds', `${100 * i}..${100 * i + 99}`, '--preset', 'smash', '--grade', '--difficulty', difficulty));
  here.ok('level-view', [here.write('a.json', levels.reverse()), '-o', 'page.html']);
  return { here, levels, page: await open(t, here.path('page.html'), hash) };
}

test('the hardest towers and the ends of every measure play, and one command draws the rest', async (t) => {
  const { here, page } = await gradedPage(t, '#?sort=winRate');
  assert.equal(await page.locator('tbody .playable').count(), 60);
  const inSight = ({ x, width }, frame) => x >= frame.x && x + width <= frame.x + frame.width + 1;
  for (const label of ['best time', 'narrowest window seconds', 'hazard sectors']) {
    await page.selectOption('#sort', { label });
    assert.ok(inSight(await page.locator('[aria-sort]').boundingBox(), await page.locator('.table').boundingBox()), label);
    for (let ends = 0; ends < 2; ends += 1) {
      assert.equal(await page.locator('tbody button').first().getAttribute('class'), 'playable', label);
      await press(page, 'Reverse the order');
    }
  }
  assert.equal(here.shell(await page.textContent('#draw-all')).status, 0);
  assert.equal(await (await open(t, here.path('page-all.html'))).textContent('#tally'), '300 levels: 300 pass.');
});

test('a condition means what it means to --where, or the page says what it did not understand', async (t) => {
  const { levels, page } = await gradedPage(t);
  const low = ({ winRate }) => winRate < 0.5;
  const conditions = {
    'win rate<0.5': low,
    'winRate <0.5': low,
    'family!=cone': ({ family }) => family !== 'cone',
    'floors==14': ({ floors }) => floors === 14,
    'winRate=0.3..0.6 family = drums': ({ winRate, family }) => winRate >= 0.3 && winRate <= 0.6 && family === 'drums',
  };
  for (const [query, holds] of Object.entries(conditions)) {
    await page.fill('#search', query);
    assert.match(await page.textContent('#matches'), new RegExp(` of ${levels.filter(({ metrics }) => holds(metrics)).length}$`), query);
  }
  for (const [query, words] of [['par==4', /no column called "par"/], ['winRate<low', /"low" is no number/], ['family>3', /use = or !=/], ['floors=>3', /no condition/]]) {
    await page.fill('#search', query);
    assert.match(await page.textContent('#matches'), words);
  }
  await press(page, 'Clear');
  await page.selectOption('#sort', { label: 'difficulty' });
  await press(page, 'Next page');
  assert.deepEqual([...new Set(await page.locator('td[title=easy], td[title=medium], td[title=very-hard]').allTextContents())], ['easy', 'medium']);

  const other = await builtInPage(t);
  await other.fill('#search', 'kinds=bomb');
  assert.deepEqual(await listedNames(other), namesWhere(({ board }) => /\d/.test(board.join())));
});

test('the address keeps the order, the filter and the level, and a level that is not there is said to be missing', async (t) => {
  const page = await builtInPage(t);
  await page.selectOption('#sort', { label: 'par' });
  await press(page, 'Reverse the order');
  await page.fill('#search', 'par>1');
  for (const bar of [2, 3]) await page.locator('[data-key=par] .bar').nth(bar).click();
  const names = await listedNames(page);
  await press(page, names[1]);
  const address = page.url();
  await page.goto('about:blank');
  await page.goBack();
  assert.deepEqual([await listedNames(page), await page.textContent('#name'), await page.inputValue('#search')], [names, names[1], 'par>1']);

  await page.goto(address.replace(/#.*/, '#999'));
  await page.locator('#missing', { hasText: 'no level #999' }).waitFor();
  assert.ok(await page.isHidden('#viewer'));
});

test('the table has the win rate that was measured, beside a claim that is refuted', async (t) => {
  const here = sandbox(t);
  const levels = towers(here, '--seeds', '0..1', '--grade');
  const { winRate } = levels[1].metrics;
  levels[1].metrics.winRate = 0.001;
  assert.equal(here.run('level-view', [here.write('a.json', levels), '-o', 'page.html']).status, 1);
  const page = await open(t, here.path('page.html'));
  const facts = Object.fromEntries(await page.$$eval('#facts div', (all) => all.map(({ children }) => [...children].map((each) => each.textContent))));
  assert.deepEqual([facts['win rate'], facts['claimed win rate']], [String(winRate), '0.001']);
});

test('Play is a few keys from a link or a row, and the map can be read on a phone', async (t) => {
  const { page } = await gradedPage(t, '#2');
  const focused = () => page.evaluate(() => document.activeElement.id || document.activeElement.textContent);
  for (let presses = 0; presses < 3; presses += 1) await page.keyboard.press('Tab');
  assert.equal(await focused(), 'play');
  await page.locator('tbody button').nth(4).press('Enter');
  assert.equal(await focused(), 'play');
  await page.keyboard.press('Escape');
  assert.equal(await focused(), await page.textContent('#name'));

  await page.setViewportSize({ width: 390, height: 844 });
  assert.ok((await page.locator('.strip text').first().boundingBox()).height >= 11);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 390));
});
