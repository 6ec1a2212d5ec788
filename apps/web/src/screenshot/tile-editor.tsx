import { t } from '@wordle-solver/core/base';
import { colorOf } from '@wordle-solver/core/features/advice';
import { TILES, type Alphabet, type Tile } from '@wordle-solver/core/rules';
import type { ReactNode } from 'react';
import { useDocumentEvent } from '../session/hooks.ts';

interface Props {
  alphabet: Alphabet;
  /** Whether a key may be tapped twice in quick succession, as it may while a whole row is entered. */
  repeats?: true;
  /** Left out while no tile is chosen. */
  onCorrect?: (change: { letter?: string; tile?: Tile }) => void;
  /** Left out unless the chosen tile is in doubt. */
  onConfirm?: () => void;
}

/** One tap gives the chosen tile another letter or colour. Real letter keys work too. */
export function TileEditor({ alphabet, repeats, onCorrect, onConfirm }: Props): ReactNode {
  const keys = alphabet.keys();
  useDocumentEvent('keydown', ({ key, ctrlKey, metaKey }) => {
    const letter = key.toLowerCase();
    if (!ctrlKey && !metaKey && keys.flat().includes(letter)) onCorrect?.({ letter });
  });
  const common = { className: 'key', disabled: !onCorrect, 'data-repeats': repeats };
  return (
    <div className="keyboard" role="group" aria-label={t('Correct the tile')}>
      {keys.map((letters, row) => (
        <div key={row}>
          {letters.map((letter) => (
            <button
              key={letter}
              {...common}
              translate="no"
              tabIndex={-1}
              onClick={() => onCorrect?.({ letter })}
            >
              {alphabet.display(letter)}
            </button>
          ))}
        </div>
      ))}
      <div className="colors">
        {TILES.map((tile) => (
          <button key={tile} {...common} data-tile={tile} onClick={() => onCorrect?.({ tile })}>
            {colorOf(tile)}
          </button>
        ))}
        <button className="key" disabled={!onConfirm} onClick={onConfirm}>
          {t('It’s right')}
        </button>
      </div>
    </div>
  );
}
