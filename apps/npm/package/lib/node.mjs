import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { promisify } from 'node:util';
import { Worker } from 'node:worker_threads';
import { gunzip } from 'node:zlib';

import { libraryOn } from './library.mjs';

export * from './levels.mjs';

export const { generateTower, generateStage, solve, verify, hint } = libraryOn({
  cores: availableParallelism(),

  unpack: (packed) => promisify(gunzip)(Buffer.from(packed, 'base64'), { chunkSize: 1 << 20 }),

  startThread(source) {
    const script = `${source}\nserve(require('node:worker_threads').parentPort);`;
    const worker = new Worker(script, { eval: true, execArgv: [], env: {}, resourceLimits: { stackSizeMb: 16 } });
    return {
      async ask(request) {
        worker.ref();
        worker.postMessage(request);
        const [reply] = await once(worker, 'message');
        worker.unref(); // An idle worker does not keep the process alive.
        return reply;
      },
      stop: () => void worker.terminate(),
    };
  },
});
