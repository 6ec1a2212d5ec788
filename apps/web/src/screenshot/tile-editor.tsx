import { TILES, type Alphabet, type Tile } from '@wordle-solver/core/client';
import { useEffect, useEffectEvent, type ReactNode } from 'react';

interface Props {
  readonly alphabet: Alphabet;
  readonly onMend: (change: { letter?: string; tile?: Tile }) => void;
}

/** One tap gives the chosen tile another letter or colour. Real letter keys work too. */
export function TileEditor({ alphabet, onMend }: Props): ReactNode {
  const keys = alphabet.keys();
  const onKey = useEffectEvent(({ key, ctrlKey, metaKey }: KeyboardEvent) => {
    const letter = key.toLowerCase();
    if (!ctrlKey && !metaKey && keys.flat().includes(letter)) onMend({ letter });
  });
  useEffect(() => {
    const listening = new AbortController();
    document.addEventListener('keydown', (event) => onKey(event), listening);
    return () => listening.abort();
  }, []);
  return (
    <div className="keyboard" role="group" aria-label="Mend the tile">
      {keys.map((letters, row) => (
        <div key={row}>
          {letters.map((letter) => (
            <button key={letter} className="key" tabIndex={-1} onClick={() => onMend({ letter })}>
              {alphabet.display(letter)}
            </button>
          ))}
        </div>
      ))}
      <div className="colors">
        {TILES.map((tile) => (
          <button key={tile} className="key" data-tile={tile} onClick={() => onMend({ tile })}>
            {tile}
          </button>
        ))}
      </div>
    </div>
  );
}
