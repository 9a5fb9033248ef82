import { browserPlatform } from './browser-platform.mjs';
import { libraryOn } from './library.mjs';

export * from './levels.mjs';

export const { generateTower, generateStage, solve, verify, hint } = /* @__PURE__ */ libraryOn(browserPlatform);
