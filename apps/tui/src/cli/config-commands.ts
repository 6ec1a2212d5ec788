import { setConfig, showConfig, unsetConfig } from '../commands/config.ts';
import { SETTING_NAMES } from '../stored/config-file.ts';
import type { Definition } from './definition.ts';

export const configCommands = (): Definition[] => [
  {
    usage: 'set <name> [value...]',
    summary: `keep a default: ${SETTING_NAMES.join(', ')}`,
    examples: [
      'config set opener crane,moist',
      'config set mode hard',
      'config set everyday on',
      'config set palette high-contrast',
    ],
    run: setConfig,
  },
  {
    usage: 'show',
    summary: 'list the defaults (what runs with no command)',
    examples: ['config show'],
    run: showConfig,
  },
  {
    usage: 'unset <names...>',
    summary: 'drop defaults',
    examples: ['config unset opener mode'],
    run: unsetConfig,
  },
];
