import { takesInput, type KeyView } from '@wordle-solver/core/client';
import { Delete } from 'lucide-react';
import type { ReactNode } from 'react';
import type { GameProps } from './game-props.ts';
import { erase, typeLetter } from './keys.ts';

function LetterKey({
  name,
  tiles,
  onPress,
}: Pick<KeyView, 'tiles'> & { readonly name: string; readonly onPress: () => void }): ReactNode {
  const agreed = tiles.every((tile) => tile === tiles[0]);

  return (
    // Whoever uses the Tab key has real letter keys.
    <button
      className="key"
      tabIndex={-1}
      data-tile={agreed ? tiles[0] : undefined}
      aria-label={agreed && tiles[0] ? `${name}, ${tiles[0]}` : name}
      onClick={onPress}
    >
      {name}
      {!agreed && (
        <span className="key-boards">
          {tiles.map((tile, board) => (
            <span key={board} data-tile={tile} />
          ))}
        </span>
      )}
    </button>
  );
}

export function Keyboard({ state, view, dispatch }: GameProps): ReactNode {
  const press = (letter: string): void => {
    const action = typeLetter(state, letter);
    if (action && takesInput(state)) dispatch(action);
  };
  return (
    <div className="keyboard" role="group" aria-label="Keyboard">
      {view.keyboard.map((keys, row) => {
        const isLast = row === view.keyboard.length - 1;
        return (
          <div key={row}>
            {isLast && (
              <button className="key wide enter" onClick={() => dispatch({ type: 'commit' })}>
                Enter
              </button>
            )}
            {keys.map((key) => (
              <LetterKey
                key={key.letter}
                name={view.alphabet.display(key.letter)}
                tiles={key.tiles}
                onPress={() => press(key.letter)}
              />
            ))}
            {isLast && (
              <button className="key wide" aria-label="Backspace" onClick={() => dispatch(erase(state))}>
                <Delete />
              </button>
            )}
          </div>
        );
      })}
    </div>
  );
}
