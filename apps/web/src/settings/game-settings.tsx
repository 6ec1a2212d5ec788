import { InputError, orInputError, unlessBad } from '@wordle-solver/core/base';
import { LISTS } from '@wordle-solver/core/client';
import {
  alphabetOf,
  changeSetup,
  EVERYDAY_WORDING,
  GAME_NAMES,
  gameLabel,
  GAMES,
  lengthChoices,
  listChoices,
  listOf,
  listWording,
  MODE_WORDING,
  modeOf,
  OPENER_WORDING,
  STRATEGY_NAMES,
  STRATEGY_WORDING,
} from '@wordle-solver/core/game';
import type { Game, Options, Setup } from '@wordle-solver/core/game';
import { variantOf } from '@wordle-solver/core/rules';
import { useState, type ReactNode } from 'react';
import { useProfile } from '../session/hooks.ts';
import { CheckField, SegmentedField, SelectField, TextField } from '../ui/fields.tsx';

interface Props {
  setup: Setup;
  onChange: (change: Options) => void;
}

export function ListAndModeFields({ setup, onChange }: Props): ReactNode {
  const { words } = useProfile();
  const mode = modeOf(setup);
  return (
    <>
      <SelectField
        label="Word list"
        help={listWording(setup.game).summary}
        value={listOf(setup.game) ?? 'file'}
        choices={[
          ...listChoices(setup.game).map((name) => [name, LISTS[name].label] as const),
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
        choices={variantOf(setup.game).modes.map((each) => [each, MODE_WORDING[each].label] as const)}
        onChange={(mode) => onChange({ mode })}
      />
    </>
  );
}

/** For the pages that have no board to type it on. */
export function FirstLetterField({ setup, onChange }: Props): ReactNode {
  if (!variantOf(setup.game).givesFirstLetter) return null;
  const { keys, display } = alphabetOf(setup.game);
  const letters = keys().flat().sort();
  return (
    <SelectField
      label="First letter"
      value={setup.puzzle.startsWith ?? ''}
      choices={[['', 'That of the opener'], ...letters.map((letter) => [letter, display(letter)] as const)]}
      onChange={(letter) => onChange({ startsWith: letter || undefined })}
    />
  );
}

export function LengthField({
  game,
  onChange,
}: {
  game: Game;
  onChange: (length: number) => void;
}): ReactNode {
  const choices = lengthChoices(game).map((length) => [length, `${length} letters`] as const);
  return <SelectField label="Length" value={game.length} choices={choices} onChange={onChange} />;
}

/** Saves as it is typed, so that closing the settings loses nothing. */
function OpenerField({ setup, onChange }: { setup: Setup; onChange: (change: Options) => void }): ReactNode {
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

export function GameSettings({ setup, onChange }: Props): ReactNode {
  const { strategy } = setup.preferences;
  // A link can hold a number of boards that has no name.
  const game = setup.game.name ?? '';

  return (
    <section>
      <OpenerField key={JSON.stringify(setup.game)} setup={setup} onChange={onChange} />
      <div className="field-pair">
        <SelectField
          label="Game"
          value={game}
          choices={[
            ...GAME_NAMES.map((name) => [name, GAMES[name].label] as const),
            ...(game ? [] : [[game, gameLabel(setup.game)] as const]),
          ]}
          onChange={(name) => onChange(name ? { game: name } : {})}
        />
        <LengthField game={setup.game} onChange={(length) => onChange({ length })} />
      </div>
      <ListAndModeFields setup={setup} onChange={onChange} />
      <SelectField
        label="Strategy"
        help={STRATEGY_WORDING[strategy].summary}
        value={strategy}
        choices={(variantOf(setup.game).isOrdinary ? STRATEGY_NAMES : [strategy]).map(
          (name) => [name, STRATEGY_WORDING[name].label] as const,
        )}
        onChange={(strategy) => onChange({ strategy })}
      />
      <CheckField
        {...EVERYDAY_WORDING}
        value={setup.preferences.everyday === true}
        onChange={(everyday) => onChange({ everyday })}
      />
    </section>
  );
}
