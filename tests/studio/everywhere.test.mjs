// The studio's main path in Chromium and Firefox, at desktop and phone sizes, light and dark.
import fs from 'node:fs';
import test from 'node:test';
import { sandbox } from '../programs/harness.mjs';
import { inEveryBrowser } from '../view/every-browser.mjs';
import { cellPoint, hasKeptAll, makeStudio, shipped } from './studio.mjs';

test('a stage is played, spoilt, mended, kept and saved, and a tower made and played', async (t) => {
  const here = sandbox(t);
  await inEveryBrowser(t, makeStudio(here, fs.readFileSync(shipped, 'utf8')), async ({ page, press, sees, texts, look, download }) => {
    const clickCell = async (...place) => page.mouse.click(...(await cellPoint(page, ...place)));
    await press('Play');
    await clickCell('#field svg', 5, 0);
    await look('studio-play');
    await clickCell('#field svg', 3, 5);
    await sees('#notice', 'Cleared in 1 throw, which is par');

    await page.click('#row-3');
    await press('Draw');
    await sees('#verdict', 'Par 2');
    await press('eraser');
    await clickCell('#sheet', 6, 1);
    await sees('#verdict', 'Unsolvable');
    await press('Make solvable');
    await sees('#suggest-state', 'Each is proved');
    await look('studio-draw');
    await page.click('#suggestions button');
    await sees('#verdict', '✓ Par');
    const [verdict] = await texts('#verdict');
    await page.waitForFunction(hasKeptAll);
    await page.reload();
    await sees('#verdict', verdict);
    await sees('#save-state', 'Not saved');
    await press('Save');
    here.ok('level-verify', [await download('levels.json')]);

    await press('New…');
    await page.select('[name=game]', '"smash tower"');
    await page.select('[name=from]', '"a seed"');
    await look('studio-new');
    await press('Make');
    await sees('#verdict', 'Winnable, win rate');
    await press('safe');
    await page.click('[data-floor="2"] [data-sector="5"]');
    await sees('#cursor', 'Floor 2, sector 5: safe');
    await sees('#verdict', 'Winnable, win rate');
    await look('studio-tower');
    await press('Play');
    await look('studio-tower-play');
    await page.keyboard.down('Space');
    await page.waitForFunction(() => /Tower cleared|Hit a hazard/.test(document.querySelector('#notice').textContent));
  });
});
