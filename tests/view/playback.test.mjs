// The playback of both games, in a browser.
import assert from 'node:assert/strict';
import test from 'node:test';
import { sandbox } from '../programs/harness.mjs';
import { caption, open, press } from './browser.mjs';
import { chain, towerOf, towers } from './samples.mjs';

async function pageOf(t, levels, status = 0, here = sandbox(t)) {
  assert.equal(here.run('level-view', [here.write('levels.json', levels), '-o', 'page.html']).status, status);
  return open(t, here.path('page.html'));
}

const position = async (page) => Number(await page.inputValue('#scrubber'));
const piecesShown = (page) => page.locator('.piece:not(.gone)').count();

test('a stage plays step by step, wave by wave and throw by throw', async (t) => {
  const page = await pageOf(t, chain);
  const seen = [[await caption(page), await piecesShown(page)]];
  for (let step = 0; step < 6; step += 1) {
    await press(page, 'Next step');
    seen.push([await caption(page), await piecesShown(page)]);
    if (step === 2) assert.equal(await page.locator('.piece.clearing').count(), 4);
  }
  assert.deepEqual(seen, [
    ['Start: 10 pieces', 10],
    ['Move 1 of 2 · Grab 1 from column 2', 10],
    ['Move 1 of 2 · Throw 1 into column 1', 10],
    ['Move 1 of 2 · Wave 1: 4 matched in red', 10],
    ['Move 1 of 2 · 6 pieces left', 6],
    ['Move 1 of 2 · Wave 2: 3 matched in blue', 6],
    ['Move 1 of 2 · 3 pieces left', 3],
  ]);
  await press(page, 'Next throw');
  assert.deepEqual([await caption(page), await piecesShown(page)], ['Move 2 of 2 · Cleared', 0]);
  await press(page, 'Previous throw');
  assert.equal(await piecesShown(page), 3);
  await press(page, 'Start');
  assert.equal(await piecesShown(page), 10);

  await page.selectOption('#speed', '4');
  await press(page, 'Play');
  await page.locator('#caption', { hasText: 'Cleared' }).waitFor();
  assert.equal(await page.textContent('#play'), 'Play');
});

test('a tower plays, pauses and scrubs', async (t) => {
  const here = sandbox(t);
  const [level] = towers(here, '--seeds', 3, '--floors', 50);
  const page = await pageOf(t, level, 0, here);
  const ball = () => page.getAttribute('.scene .ball', 'transform');
  const atStart = await ball();

  await page.selectOption('#speed', '0.25');
  await press(page, 'Play');
  await page.waitForFunction(() => document.querySelector('#scrubber').value > 10);
  await press(page, 'Pause');
  const paused = await ball();
  assert.notEqual(paused, atStart);
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  assert.equal(await ball(), paused);

  await page.locator('#scrubber').press('End');
  assert.equal(await position(page), Math.round(level.metrics.duration * 120));
  assert.match(await caption(page), /score \d+ · Won$/);
  await page.fill('#scrubber', '0');
  assert.equal(await ball(), atStart);
  await press(page, 'Next frame');
  assert.equal(await position(page), 4);
});

for (const preset of ['helix', 'smash']) {
  test(`in ${preset}, what is drawn under the ball at each contact is what the rules met`, async (t) => {
    const here = sandbox(t);
    const levels = towers(here, '--seeds', '0..5', '--preset', preset, '--difficulty', 'very-hard');
    const page = await pageOf(t, levels, 0, here);
    const met = new Set();
    for (const row of levels.keys()) {
      await press(page, `seed ${row}`);
      for (const pair of await page.evaluate(drawnAtContacts, row)) met.add(pair);
    }
    const allowed = preset === 'helix' ? ['bounce on safe', 'pass on gap'] : ['bounce on hazard', 'bounce on safe', 'break on safe'];
    assert.deepEqual([...met].filter((pair) => !allowed.includes(pair)), []);
    assert.ok(met.has(allowed.at(-1)));
  });
}

/** In the page: each contact's outcome with the sector at the front of the scene, and with that under the map's ball. */
function drawnAtContacts(row) {
  const { contacts } = JSON.parse(document.getElementById(`level-${row}`).textContent).tower;
  const scrubber = document.getElementById('scrubber');
  const sectorAt = (paths, point) => {
    const hit = [...paths].find((path) => path.isPointInFill(point));
    return !hit ? 'gap' : /^(#|currentColor)/.test(hit.getAttribute('fill')) ? 'safe' : 'hazard';
  };
  return contacts.filter(([, , outcome]) => outcome !== 'power-smash').flatMap(([tick, floor, outcome]) => {
    scrubber.value = tick;
    scrubber.dispatchEvent(new Event('input'));
    const ring = document.getElementById(`f${floor}`);
    const front = new DOMPoint(0, 36).matrixTransform(ring.transform.baseVal[0].matrix.inverse());
    const strip = document.querySelectorAll('.map .strip')[floor];
    const along = document.querySelector('.map .ball').transform.baseVal[0].matrix.e - strip.transform.baseVal[0].matrix.e;
    const sectors = [sectorAt(ring.children, front), sectorAt(strip.querySelectorAll('path:not([stroke])'), new DOMPoint(along, 9))];
    // A bounce needs only an edge of the ball on the platform.
    return sectors.filter((sector) => outcome !== 'bounce' || sector !== 'gap').map((sector) => `${outcome} on ${sector}`);
  });
}

test('the floor or the throw that fails is marked, and one button goes there', async (t) => {
  const page = await pageOf(t, [
    { name: 'Blocked', ...towerOf('ggssssgg', 'ssssssss', 'ggssssgg') },
    { name: 'Loses', config: towerOf('ggssssgg', 'hhssgghh'), replay: [[500, 0, false]] },
    { ...chain, solution: [chain.solution[0], [[7], 0]] },
  ], 1);
  const marked = () => page.$$eval('#pictures .failure', (marks) => marks.map((mark) => mark.dataset.floor ?? mark.textContent));
  assert.deepEqual(await marked(), ['1', '1']);
  await press(page, '✕ Go to floor 1');
  assert.match(await caption(page), /^The hint's attempt .* floor 1 /);

  await press(page, 'Loses');
  await press(page, '✕ Go to floor 1');
  assert.match(await caption(page), /floor 1 .* Lost$/);

  await press(page, 'Chain');
  assert.deepEqual(await marked(), ['✕ 2. Grab 7; throw 0']);
  await press(page, '✕ Go to throw 2');
  assert.match(await caption(page), /Illegal: column 7 has nothing to grab/);
});

test('a level with nothing to play is still shown', async (t) => {
  const page = await pageOf(t, [{ name: 'Stuck', board: ['rb'] }, { name: 'Random', board: ['??'], solution: [[[0], 1]] }], 1);
  for (const name of ['Stuck', 'Random']) {
    await press(page, name);
    assert.deepEqual([await caption(page), await piecesShown(page)], ['Start: 2 pieces, and no solution to play', 2]);
    assert.ok(await page.isDisabled('#play'));
  }
});

test('a blocked floor that the play never reaches is shown, and a contact names its own floor', async (t) => {
  const floors = ['ggggsggg', 'hhhgghhh', ...Array(43).fill('ggggggss'), 'ssssssss', 'ssssssss', 'ggssssgg'];
  const page = await pageOf(t, { ...towerOf(...floors), turnSpeed: 4 }, 1);
  await press(page, 'Next contact');
  assert.match(await caption(page), / floor 0 · pass /);
  await page.click('#to-failure');
  assert.match(await caption(page), /fails at floor 46\. The hint's attempt ends before it, at floor 1/);
  const [mark, frame] = [await page.locator('.map .failure').boundingBox(), await page.locator('.scroller').boundingBox()];
  assert.ok(mark.y > frame.y && mark.y < frame.y + frame.height);
});

test('a wrong solution is listed whole, the list follows the play, and a better one can be played', async (t) => {
  const shuffles = Array(20).fill([[[0], 7], [[7], 0]]).flat();
  const page = await pageOf(t, { board: ['rr......', '.r......'], solution: [...shuffles, [[5], 0], [[0], 1]] }, 1);
  assert.equal(await page.locator('.moves button').count(), 43);
  assert.ok(await page.locator('.moves button').last().isDisabled());
  await page.click('#to-failure');
  const [move, list] = [await page.locator('.moves [aria-current=true]').boundingBox(), await page.locator('.moves').boundingBox()];
  assert.ok(move.y >= list.y && move.y + move.height <= list.y + list.height);
  await page.click('#better');
  await press(page, 'Next throw');
  assert.equal(await caption(page), 'Move 1 of 1 · Cleared');
});
