import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

/** The folders of each project, lowest first. A file may import from its own folder and those before it. */
const LAYERS = {
  'packages/core/src': 'base rules words game solver features engine session',
  'apps/tui/src': 'platform text stored past-answers prove entry library prompt ui commands cli',
  'apps/web/src':
    'styles workers session ui settings diary screenshot group review find compare openers game shell app',
};

const layerRules = Object.entries(LAYERS).flatMap(([root, order]) =>
  order.split(' ').map((folder, height, all) => {
    const patterns = [
      {
        regex: `^(\\.\\./)+(${[...all.slice(height + 1), 'index', 'client'].join('|')})[/.]`,
        message: 'Imports run downward.',
      },
    ];
    if (root.includes('core'))
      patterns.push({
        regex: '^(?!\\.|zod/mini$|papaparse$|fflate$|intl-messageformat$|image-dimensions$|msgpackr/)',
        message: 'Core uses no platform or UI package.',
      });

    return {
      files: [`${root}/${folder}/**`],
      rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
    };
  }),
);

export default defineConfig(
  globalIgnores([
    '**/dist',
    'apps/tui/types',
    '**/out',
    '**/.next',
    '.nx',
    'packages/core/assembly',
    '**/*.generated.ts',
    '**/next-env.d.ts',
  ]),
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    plugins: { '@nx': nx },
    rules: {
      eqeqeq: 'error',
      '@nx/enforce-module-boundaries': [
        'error',
        {
          depConstraints: [
            { sourceTag: 'type:core', onlyDependOnLibsWithTags: [] },
            { sourceTag: 'type:builder', onlyDependOnLibsWithTags: ['type:core'] },
            { sourceTag: 'type:app', onlyDependOnLibsWithTags: ['type:core'] },
          ],
        },
      ],
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: ['**/test/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  // Generated declarations use their constants as types alone.
  { files: ['**/*.d.ts'], rules: { '@typescript-eslint/no-unused-vars': 'off' } },
  { files: ['apps/**/*.{ts,tsx}'], extends: [reactHooks.configs.flat.recommended] },
  {
    files: ['packages/core/src/**'],
    rules: {
      'no-restricted-globals': ['error', 'fetch', 'performance', 'setTimeout', 'self', 'console', 'crypto'],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random' },
        { object: 'Date', property: 'now' },
      ],
    },
  },
  layerRules,
);
