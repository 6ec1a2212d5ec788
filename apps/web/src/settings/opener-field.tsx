import {
  changeSetup,
  InputError,
  OPENER_WORDING,
  orInputError,
  unlessBad,
  type Options,
  type Setup,
} from '@wordle-solver/core/client';
import { useState, type ReactNode } from 'react';
import { TextField } from '../ui/fields.tsx';

/** Saves as it is typed, so that closing the settings loses nothing. */
export function OpenerField({
  setup,
  onChange,
}: {
  readonly setup: Setup;
  readonly onChange: (change: Options) => void;
}): ReactNode {
  const [typed, setTyped] = useState<string>();
  const saved = setup.preferences.opener ?? '';
  const change = orInputError(() => changeSetup(setup, { opener: typed ?? saved }));
  const type = (text: string): void => {
    setTyped(text);
    const next = unlessBad(() => changeSetup(setup, { opener: text }));
    if (next) onChange({ opener: next.preferences.opener });
  };
  return (
    <TextField
      label={OPENER_WORDING.label}
      help={change instanceof InputError ? `Not saved yet: ${change.message}` : OPENER_WORDING.help}
      placeholder="The solver’s choice"
      value={typed ?? saved}
      onChange={type}
    />
  );
}
