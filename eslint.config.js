import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

/** What each folder of core may import. docs/architecture.md gives the reasons. */
const LAYERS = {
  rules: [],
  kernel: [],
  notation: ['rules'],
  dictionary: ['rules'],
  history: ['rules', 'dictionary'],
  position: ['rules', 'dictionary', 'kernel'],
  search: ['rules', 'dictionary', 'kernel', 'position'],
  strategies: ['rules', 'kernel', 'position', 'search'],
  analysis: ['rules', 'notation', 'dictionary', 'history', 'position', 'search', 'strategies'],
  engine: ['rules', 'notation', 'dictionary', 'history', 'position', 'search', 'strategies', 'analysis'],
  store: ['rules', 'notation', 'dictionary', 'engine/options', 'engine/requests', 'strategies/names'],
};

const layerRules = Object.entries(LAYERS).map(([folder, allowed]) => ({
  files: [`packages/core/src/${folder}/**`],
  rules: {
    '@typescript-eslint/no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: `^\\.\\./(?!(${allowed.join('|')})[/.])`,
            allowTypeImports: folder === 'store',
            message: `${folder}/ may import: ${allowed.join(', ') || 'nothing'}.`,
          },
          { regex: '^(?!\\.|zod/mini$|msgpackr/)', message: 'Core uses no platform or UI package.' },
        ],
      },
    ],
  },
}));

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
