/** @type {import('./pool.mjs').Platform} */
export const browserPlatform = {
  cores: globalThis.navigator?.hardwareConcurrency ?? 1,

  unpack(packed) {
    const text = atob(packed);
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < bytes.length; i++) bytes[i] = text.charCodeAt(i);
    return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
  },

  startThread(source) {
    const address = URL.createObjectURL(new Blob([`${source}\nserve(self);`], { type: 'text/javascript' }));
    const worker = new Worker(address);
    return {
      ask: (request) =>
        new Promise((resolve, reject) => {
          worker.onmessage = ({ data }) => resolve(data);
          worker.onerror = (event) => {
            event.preventDefault();
            reject(new Error(event.message ?? "dropforge could not start its worker; a page's policy must allow worker-src blob:"));
          };
          worker.postMessage(request);
        }),
      stop() {
        worker.terminate();
        URL.revokeObjectURL(address);
      },
    };
  },
};
