// Run from the top of the checkout, by scripts/lint.
import js from '@eslint/js';
import globals from 'globals';

export default [
  js.configs.recommended,
  { rules: { eqeqeq: ['error', 'smart'], 'no-var': 'error', 'prefer-const': 'error' } },
  { files: ['**/*.mjs'], languageOptions: { globals: globals.node } },
  { files: ['libgen/**/*.js', 'tests/view/**/*.mjs'], languageOptions: { globals: globals.browser } },
];
