// The report page's main path in Chromium and Firefox, at desktop and phone sizes, light and dark.
import assert from 'node:assert/strict';
import test from 'node:test';
import { sandbox, sanitized } from '../programs/harness.mjs';
import { inEveryBrowser } from './every-browser.mjs';
import { builtIn, stages, towers } from './samples.mjs';

test('a report is filtered, sorted and played', { skip: sanitized && 'the page is the same in every build' }, async (t) => {
  const here = sandbox(t);
  const hardest = towers(here, '--seeds', '0..19', '--preset', 'smash', '--grade').toSorted((a, b) => a.metrics.winRate - b.metrics.winRate)[0];
  here.ok('level-view', [builtIn, 'towers.json', '-o', 'page.html']);
  await inEveryBrowser(t, here.path('page.html'), async ({ page, press, sees, texts, look }) => {
    const playToEnd = async (ending) => {
      await page.select('#speed', '4');
      await press('Play');
      await sees('#caption', ending);
    };
    await page.type('#search', 'par<=2');
    assert.deepEqual(await texts('tbody button'), stages.filter(({ par }) => par <= 2).map(({ name }) => name));
    await press(stages[0].name);
    await look('report-stage');
    await playToEnd('Cleared');

    await press('Clear');
    await page.type('#search', 'win rate>=0');
    await press('win rate');
    await page.reload();
    assert.equal((await texts('tbody button'))[0], `seed ${hardest.seed}`);
    await press(`seed ${hardest.seed}`);
    await look('report-tower');
    await playToEnd('Won');
  });
});
