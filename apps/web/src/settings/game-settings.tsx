import {
  LIST_SUMMARIES,
  listOf,
  listsFor,
  STRATEGY_NAMES,
  STRATEGY_SUMMARIES,
} from '@wordle-solver/core/client';
import type { GameOptions, Mode } from '@wordle-solver/core/client';
import type { ReactNode } from 'react';
import { useProfile } from '../session/hooks.ts';
import { SegmentedField, SelectField } from '../ui/fields.tsx';
import { gameName, LENGTH_CHOICES, LIST_LABELS, MODE_CHOICES, STRATEGY_LABELS } from '../ui/labels.ts';

interface Props {
  readonly options: GameOptions;
  readonly onChange: (change: Partial<GameOptions>) => void;
}

const GAMES = [
  ...[1, 2, 4, 8].map((boards) => ({ boards, absurdle: undefined })),
  { boards: 1, absurdle: true },
];

const MODE_HELP: Readonly<Record<Mode, string>> = {
  normal: 'Any word may be played.',
  hard: 'Revealed letters must be used, as in the game’s hard mode.',
  strict: 'Every guess must fit all the clues.',
};

export function ListField({ options, onChange }: Props): ReactNode {
  const { words } = useProfile();
  const list = options.dict === undefined ? listOf(options) : 'file';
  return (
    <SelectField
      label="Word list"
      help={list === 'file' ? 'The words of your own file' : LIST_SUMMARIES[list]}
      value={list}
      choices={[
        ...listsFor(options.length).map((name) => [name, LIST_LABELS[name]] as const),
        ...(words ? [['file', words.name] as const] : []),
      ]}
      onChange={(name) =>
        onChange(name === 'file' ? { dict: words?.name, list: undefined } : { dict: undefined, list: name })
      }
    />
  );
}

export function GameSettings({ options, onChange }: Props): ReactNode {
  // A link can hold a number of boards that has no name.
  const games = new Map(
    [options, ...GAMES].map(({ boards, absurdle }) => [gameName({ boards, absurdle }), { boards, absurdle }]),
  );
  const names = new Set([...GAMES, options].map(gameName));
  return (
    <section>
      <div className="field-pair">
        <SelectField
          label="Game"
          value={gameName(options)}
          choices={[...names].map((name) => [name, name] as const)}
          onChange={(name) => onChange(games.get(name)!)}
        />
        <SelectField
          label="Length"
          value={options.length}
          choices={LENGTH_CHOICES}
          onChange={(length) => onChange({ length })}
        />
      </div>
      <ListField options={options} onChange={onChange} />
      <SegmentedField
        label="Mode"
        help={MODE_HELP[options.mode]}
        value={options.mode}
        choices={MODE_CHOICES}
        onChange={(mode) => onChange({ mode })}
      />
      <SelectField
        label="Strategy"
        help={STRATEGY_SUMMARIES[options.strategy]}
        value={options.strategy}
        choices={STRATEGY_NAMES.map((name) => [name, STRATEGY_LABELS[name]] as const)}
        onChange={(strategy) => onChange({ strategy })}
      />
    </section>
  );
}
