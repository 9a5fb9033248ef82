import { generateStage, generateTower, hint, towerLevels } from 'dropforge';

import campaign from './helix-campaign.json';

const element = (id: string) => document.getElementById(id)!;

function onClick(id: string, work: () => Promise<unknown>) {
  element(id).onclick = async () => {
    element('answer').textContent = '';
    element('answer').textContent = JSON.stringify(await work());
  };
}

const levels: TowerLevel[] = towerLevels(campaign);
element('floors').textContent = `${levels.length} towers`;

onClick('daily', async () => {
  const seed = 20270107;
  const tower: TowerLevel = await generateTower({ seed, preset: 'smash' });
  const stage: DropPuzzle = await generateStage({ seed, par: 4 });
  return { tower, stage };
});

onClick('hint', () => hint({ board: ['.r', '.r'], hand: 'r' }));

onClick('abort', async () => {
  const stopper = new AbortController();
  const search = generateStage({ seed: 1, par: 14, signal: stopper.signal }).catch((error: Error) => error.name);
  // Frames come only while the main thread is free.
  for (let frame = 0; frame < 30; frame++) await new Promise(requestAnimationFrame);
  stopper.abort();
  return [await search, (await generateStage({ seed: 1, par: 1 })).par];
});
