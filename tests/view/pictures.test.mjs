// SVG files, in a browser.
import assert from 'node:assert/strict';
import test from 'node:test';
import { sandbox } from '../programs/harness.mjs';
import { open } from './browser.mjs';
import { builtIn, chain, markup, stages, towerOf, towers } from './samples.mjs';

/** Opens the picture, which must be well-formed, with every reference met once and all its text inside it. */
async function pictureOf(t, here, args, status = 0) {
  assert.equal(here.run('level-view', [...args, '-o', 'picture.svg']).status, status);
  here.ok('xmllint', ['--noout', 'picture.svg']);
  const text = here.read('picture.svg');
  const ids = [...text.matchAll(/ id="(.*?)"/g)].map(([, id]) => id);
  assert.equal(new Set(ids).size, ids.length);
  for (const [, id] of text.matchAll(/(?:href="|url\()#([\w-]+)/g)) assert.ok(ids.includes(id), id);
  assert.doesNotMatch(text, /[ ("-](nan|inf)\b/);

  const page = await open(t, here.path('picture.svg'));
  const outside = await page.$$eval('svg > g text', (texts) => {
    const { right, bottom } = document.documentElement.getBoundingClientRect();
    return texts.filter((each) => each.getBoundingClientRect().right > right || each.getBoundingClientRect().bottom > bottom).length;
  });
  assert.equal(outside, 0);
  return page;
}

const textsOf = (page) => page.locator('text').allTextContents();

test('a contact sheet has every level, up to a number that it states', async (t) => {
  const here = sandbox(t);
  const texts = await textsOf(await pictureOf(t, here, [builtIn]));
  for (const { name } of stages) assert.ok(texts.includes(name), name);

  towers(here, '--seeds', '0..29', '--preset', 'smash');
  const sheet = await pictureOf(t, here, ['towers.json']);
  assert.equal(await sheet.locator('.ball').count(), 24);
  assert.ok((await textsOf(sheet)).includes('24 of 30 levels: 24 pass'));
  assert.equal(await (await pictureOf(t, here, ['towers.json', '--level', '3..28'])).locator('.ball').count(), 26);
});

test('one level is drawn with its solution', async (t) => {
  const here = sandbox(t);
  const texts = await textsOf(await pictureOf(t, here, [here.write('stage.json', { ...chain, solution: undefined })]));
  assert.deepEqual(texts.filter((text) => text.includes('left')).length, 2);

  const levels = towers(here, '--seeds', '0..2');
  const page = await pictureOf(t, here, ['towers.json', '--level', 2]);
  for (const part of ['.floor', '.strip']) assert.equal(await page.locator(part).count(), levels[2].config.layers.length);
  assert.equal(await page.locator('.path').count(), 1);
});

test('the floor or the throw that fails is marked', async (t) => {
  const here = sandbox(t);
  const marks = async (levels, key) => {
    const page = await pictureOf(t, here, [here.write('levels.json', levels)], 1);
    return page.$$eval('.failure', (all, name) => all.map((mark) => mark.getAttribute(name)), key);
  };
  const blocked = towerOf('ggssssgg', 'ssggggss', 'ssssssss');
  assert.deepEqual(await marks(blocked, 'data-floor'), ['2', '2']);
  assert.deepEqual(await marks([towerOf('ggssssgg'), blocked], 'data-floor'), ['2']);
  assert.deepEqual(await marks({ ...chain, solution: [[[7], 0]] }, 'data-throw'), ['0']);
  assert.deepEqual(await marks({ ...chain, solution: [chain.solution[0], [[3], 4]] }, 'data-throw'), ['1']);
  assert.deepEqual(await marks({ ...chain, throws: 1 }, 'data-throw'), ['1']);
  assert.deepEqual(await marks({ ...chain, solution: [...Array(70).fill([[3], 3]), [[7], 0]] }, 'data-throw'), ['70']);
});

test('markup in a name shows as text, and levels of extreme sizes are drawn', async (t) => {
  const here = sandbox(t);
  const page = await pictureOf(t, here, [here.write('stage.json', { ...chain, name: `${markup}\u0000` })]);
  assert.ok((await page.locator('title').textContent()).startsWith(markup));
  assert.equal(await page.locator('img, script').count(), 0);

  const far = towerOf('ggssssgg', 'ggssssgg');
  [far.layers[0].y, far.layers[1].y] = [1e308, -1e308];
  const wide = { cols: 32, rows: 32, board: Array(32).fill('rb'.repeat(16)) };
  for (const level of [far, wide, { board: [] }]) await pictureOf(t, here, [here.write('level.json', level), '--no-check']);
});

test('any two pieces differ in black and white', async (t) => {
  const here = sandbox(t);
  const legend = {};
  const rows = ['normal', 'special', 'colour-ice'].map((kind, row) =>
    Array.from({ length: 12 }, (_, colour) => {
      const character = String.fromCodePoint(0x430 + 12 * row + colour);
      legend[character] = { kind, colour };
      return character;
    }).join(''),
  );
  const stage = { cols: 12, colours: 12, legend, board: [...rows, '*#o^v<>123?$'] };
  const page = await pictureOf(t, here, [here.write('stage.json', stage), '--no-check']);

  // Only edges are compared, so two pieces that differ in nothing but colour or brightness count as alike.
  const least = await page.evaluate(async () => {
    const defs = [...document.querySelectorAll('defs')].map((each) => each.outerHTML).join('');
    const edgesOf = async (use) => {
      const image = document.createElementNS('http://www.w3.org/1999/xhtml', 'img');
      const body = `${defs}<circle r="99" fill="#0b0e1e"/><use href="${use.getAttribute('href')}"/>`;
      image.src = `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40" viewBox="-20 -20 40 40">${body}</svg>`)}`;
      await image.decode();
      const canvas = new OffscreenCanvas(40, 40).getContext('2d');
      canvas.drawImage(image, 0, 0);
      const { data } = canvas.getImageData(0, 0, 40, 40);
      const grey = (at) => 0.3 * data[4 * at] + 0.59 * data[4 * at + 1] + 0.11 * data[4 * at + 2];
      const inner = (at) => Math.hypot((at % 40) - 19.5, Math.floor(at / 40) - 19.5) < 16;
      return Array.from({ length: 1560 }, (_, at) => inner(at) && Math.hypot(grey(at + 1) - grey(at), grey(at + 40) - grey(at)) > 30);
    };
    const all = await Promise.all([...document.querySelectorAll('.pieces use')].map(edgesOf));
    const distances = all.flatMap((a, i) => all.slice(0, i).map((b) => a.filter((edge, at) => edge !== b[at]).length));
    return [all.length, Math.min(...distances)];
  });
  assert.equal(least[0], 48);
  assert.ok(least[1] >= 30, `two pieces differ in only ${least[1]} pixels of edge`);
});
