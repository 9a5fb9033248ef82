// What a game adds to its own tests, to guard its levels.
import { hint, verify } from 'dropforge';
import { expect, test } from 'vitest';

import stages from './drop-puzzles.json';
import towers from './helix-campaign.json';

test.each([stages, towers])('every level of $format is proved', async (pack) => {
  const { results } = await verify(pack);
  expect(results.length).toBeGreaterThan(10);
  expect(results.filter(({ ok }) => !ok)).toEqual([]);
});

test('a wrong par is caught', async () => {
  const { results } = await verify([{ ...stages.stages[0], par: 2 }]);
  expect(results[0].problems[0].code).toBe('wrong-par');
});

test('the hint of a stage starts at its par', async () => {
  const { board, par } = stages.stages[3];
  expect(await hint({ board })).toMatchObject({ status: 'solved', throws: par });
});
