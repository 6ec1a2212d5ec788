import { join } from 'node:path';
import { parseJson, type OpenerStorage } from '@wordle-solver/core';
import { folders, readStored } from './files.ts';
import { updateFile } from './update-file.ts';

const path = (): string => join(folders().cache, 'openers.json');

export const openerFile: OpenerStorage = {
  read: () => parseJson(path(), readStored(path())),
  write: (value) => updateFile(path(), () => JSON.stringify(value)),
};
