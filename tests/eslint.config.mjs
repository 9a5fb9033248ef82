// Run from the top of the checkout, by scripts/lint.
import js from '@eslint/js';
import globals from 'globals';

export default [
  js.configs.recommended,
  { rules: { eqeqeq: ['error', 'smart'], 'no-var': 'error', 'prefer-const': 'error' } },
  { files: ['**/*.mjs', '**/*.cjs'], languageOptions: { globals: globals.node } },
  { files: ['libgen/**/*.js', 'apps/studio/**/*.js', 'tests/{view,studio,bench}/**/*.mjs'], languageOptions: { globals: globals.browser } },
  { files: ['apps/npm/package/lib/{browser-platform.mjs,worker.js}'], languageOptions: { globals: globals.browser } },
  { files: ['apps/npm/package/lib/worker.js'], languageOptions: { sourceType: 'script' } },
  // Emscripten gives it its globals, which tsc checks against emscripten.d.ts.
  { files: ['apps/npm/programs/imports.js'], rules: { 'no-undef': 'off' } },
];
