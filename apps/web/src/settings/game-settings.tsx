import { InputError, orInputError, t, unlessBad } from '@wordle-solver/core/base';
import type { Game, Options, Setup } from '@wordle-solver/core/game';
import {
  alphabetOf,
  builtInListWording,
  changeSetup,
  DEFAULT_SETUP,
  everydayWording,
  GAME_NAMES,
  gameLabel,
  GAMES,
  hasUsualWords,
  keepsToEveryday,
  lengthChoices,
  listChoices,
  listOf,
  listWording,
  modeOf,
  modeWording,
  openerWording,
  STRATEGY_NAMES,
  strategyWording,
} from '@wordle-solver/core/game';
import { variantOf } from '@wordle-solver/core/rules';
import { useState, type ReactNode } from 'react';
import { useProfile, useShowsDetails } from '../session/hooks.ts';
import { CheckField, SegmentedField, SelectField, TextField } from '../ui/fields.tsx';

interface Props {
  setup: Setup;
  onChange: (change: Options) => void;
}

/** The word lists are among the details, unless `offersLists` is given or the player has a list of their own. */
export function ListAndModeFields({
  setup,
  onChange,
  offersLists,
}: Props & { offersLists?: true }): ReactNode {
  const { words, settings } = useProfile();
  const mode = modeOf(setup);
  return (
    <>
      {(offersLists || settings.showsDetails || words || !hasUsualWords(setup.game)) && (
        <SelectField
          label={t('Word list')}
          help={listWording(setup.game).summary}
          value={listOf(setup.game) ?? 'file'}
          choices={[
            ...listChoices(setup.game).map((name) => [name, builtInListWording(name).label] as const),
            ...(words ? [['file', words.name] as const] : []),
          ]}
          onChange={(name) =>
            onChange(name === 'file' ? { dict: words?.name } : { dict: undefined, list: name })
          }
        />
      )}
      <SegmentedField
        label={t('Mode')}
        help={modeWording(mode).help}
        value={mode}
        choices={variantOf(setup.game).modes.map((each) => [each, modeWording(each).label] as const)}
        onChange={(mode) => onChange({ mode })}
      />
    </>
  );
}

export function EverydayField({ setup, onChange }: Props): ReactNode {
  const choose = (everyday: boolean): void => onChange({ everyday });
  return <CheckField {...everydayWording()} value={keepsToEveryday(setup)} onChange={choose} />;
}

/** For the pages that have no board to type it on. */
export function FirstLetterField({ setup, onChange }: Props): ReactNode {
  if (!variantOf(setup.game).givesFirstLetter) return null;
  const { keys, display } = alphabetOf(setup.game);
  const letters = keys().flat().sort();
  return (
    <SelectField
      label={t('First letter')}
      value={setup.puzzle.startsWith ?? ''}
      choices={[
        ['', t('That of the opener')],
        ...letters.map((letter) => [letter, display(letter)] as const),
      ]}
      onChange={(letter) => onChange({ startsWith: letter || undefined })}
    />
  );
}

interface LengthFieldProps {
  game: Game;
  onChange: (length: number) => void;
}

export function LengthField({ game, onChange }: LengthFieldProps): ReactNode {
  const choices = lengthChoices(game).map((length) => [length, t('{length} letters', { length })] as const);
  return <SelectField label={t('Length')} value={game.length} choices={choices} onChange={onChange} />;
}

/** Saves as it is typed, so that closing the settings loses nothing. */
function OpenerField({ setup, onChange }: Props): ReactNode {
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
      label={openerWording().label}
      help={
        change instanceof InputError
          ? t('Not saved yet: {problem}', { problem: change.message })
          : openerWording().help
      }
      placeholder={t('The solver’s choice')}
      value={typed ?? saved}
      onChange={type}
    />
  );
}

export function GameSettings({ setup, onChange }: Props): ReactNode {
  const { strategy } = setup.preferences;
  const offersStrategies = useShowsDetails() || strategy !== DEFAULT_SETUP.preferences.strategy;
  // A link can hold a number of boards that has no name.
  const game = setup.game.name ?? '';

  return (
    <section>
      <OpenerField key={JSON.stringify(setup.game)} setup={setup} onChange={onChange} />
      <div className="field-pair">
        <SelectField
          label={t('Game')}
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
      {offersStrategies && (
        <SelectField
          label={t('Strategy')}
          help={strategyWording(strategy).summary}
          value={strategy}
          choices={(variantOf(setup.game).isOrdinary ? STRATEGY_NAMES : [strategy]).map(
            (name) => [name, strategyWording(name).label] as const,
          )}
          onChange={(strategy) => onChange({ strategy })}
        />
      )}
      <EverydayField setup={setup} onChange={onChange} />
    </section>
  );
}
