import {
  alphabetOf,
  EVERYDAY_WORDING,
  foreignListOf,
  GAME_NAMES,
  gameLabel,
  gameNameOf,
  GAMES,
  listOf,
  LISTS,
  listsFor,
  listWording,
  MODE_WORDING,
  namedGameOf,
  STRATEGY_NAMES,
  STRATEGY_WORDING,
  variantOf,
} from '@wordle-solver/core/client';
import type { Options, Setup } from '@wordle-solver/core/client';
import type { ReactNode } from 'react';
import { useProfile } from '../session/hooks.ts';
import { LENGTH_CHOICES, MODE_CHOICES } from '../ui/choices.ts';
import { CheckField, SegmentedField, SelectField } from '../ui/fields.tsx';
import { OpenerField } from './opener-field.tsx';

interface Props {
  readonly setup: Setup;
  readonly onChange: (change: Options) => void;
}

export function ListAndModeFields({ setup, onChange }: Props): ReactNode {
  const { words } = useProfile();
  const { mode } = setup.rules;
  return (
    <>
      <SelectField
        label="Word list"
        help={listWording(setup).summary}
        value={listOf(setup) ?? 'file'}
        choices={[
          ...listsFor(setup.words.length).map((name) => [name, LISTS[name].label] as const),
          ...(words ? [['file', words.name] as const] : []),
        ]}
        onChange={(name) =>
          onChange(name === 'file' ? { dict: words?.name } : { dict: undefined, list: name })
        }
      />
      <SegmentedField
        label="Mode"
        help={MODE_WORDING[mode].help}
        value={mode}
        choices={MODE_CHOICES}
        onChange={(mode) => onChange({ mode })}
      />
    </>
  );
}

/** For the pages that have no board to type it on. */
export function FirstLetterField({ setup, onChange }: Props): ReactNode {
  if (!variantOf(setup.rules).givesFirstLetter) return null;
  const { keys, display } = alphabetOf(setup);
  const letters = keys().flat().sort();
  return (
    <SelectField
      label="First letter"
      value={setup.rules.startsWith ?? ''}
      choices={[['', 'That of the opener'], ...letters.map((letter) => [letter, display(letter)] as const)]}
      onChange={(letter) => onChange({ startsWith: letter || undefined })}
    />
  );
}

export function GameSettings({ setup, onChange }: Props): ReactNode {
  const { strategy } = setup.solver;
  // A link can hold a number of boards that has no name.
  const game = gameNameOf(setup) ?? '';
  const list = foreignListOf(setup);
  const lengths = namedGameOf(setup).lengths ?? (list && LISTS[list].lengths);
  return (
    <section>
      <OpenerField key={setup.words.length} setup={setup} onChange={onChange} />
      <div className="field-pair">
        <SelectField
          label="Game"
          value={game}
          choices={[
            ...GAME_NAMES.map((name) => [name, GAMES[name].label] as const),
            ...(game ? [] : [[game, gameLabel(setup)] as const]),
          ]}
          onChange={(name) => onChange(name ? { game: name } : {})}
        />
        <SelectField
          label="Length"
          value={setup.words.length}
          choices={LENGTH_CHOICES.filter(([length]) => lengths?.includes(length) ?? true)}
          onChange={(length) => onChange({ length })}
        />
      </div>
      <ListAndModeFields setup={setup} onChange={onChange} />
      <SelectField
        label="Strategy"
        help={STRATEGY_WORDING[strategy].summary}
        value={strategy}
        choices={STRATEGY_NAMES.map((name) => [name, STRATEGY_WORDING[name].label] as const)}
        onChange={(strategy) => onChange({ strategy })}
      />
      <CheckField
        {...EVERYDAY_WORDING}
        value={setup.solver.everyday === true}
        onChange={(everyday) => onChange({ everyday })}
      />
    </section>
  );
}
