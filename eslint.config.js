// Oxlint cannot read the templates of Astro files, so those files are left to ESLint.
import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import loopsight from './lint-rules.config.js';

export default defineConfig(js.configs.recommended, typescript.configs.strict, astro.configs.recommended, {
  languageOptions: { globals: { ...globals.browser, ...globals.node } },
  plugins: { loopsight },
  rules: { 'loopsight/downward-imports': 'error' },
});
