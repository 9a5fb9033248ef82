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
  assert.equal(titles.reduce((sum, title) => sum + Number(title.split(' of ')[1].replace(',', '')), 0), 10001);
  await press(page, 'Next page');
  assert.equal(await page.textContent('#matches'), '61 to 120 of 10,001');
  await page.check('#playable');
  assert.equal(await page.textContent('#matches'), '1 to 60 of 200');

  await press(page, 'Clear');
  await page.fill('#search', 'seed=7777');
  await press(page, 'seed 7777');
  assert.ok(await page.isHidden('#play'));
  assert.equal(here.shell(await page.textContent('#command')).status, 0);
  const single = await open(t, here.path('level.html'));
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
