import type { ReactNode } from 'react';

const TILE_MEANINGS = [
  ['correct', 'Right place'],
  ['present', 'Elsewhere'],
  ['absent', 'Not in it'],
] as const;

const SHORTCUTS = [
  { keys: 'Enter', effect: 'Enter the row, or take the best guess' },
  { keys: '1 to 9', effect: 'Turn that tile, once the word is typed', solverOnly: true },
  { keys: 'g y -', effect: 'Type the colours, once the word is typed', solverOnly: true },
  { keys: '!', effect: 'Take the offered fix', solverOnly: true },
  { keys: '?', effect: 'With hints only: the next hint, or a verdict on the word typed' },
  { keys: 'Esc', effect: 'Clear the row' },
  { keys: 'Ctrl Z', effect: 'Undo' },
];

export function Legend({ isPractice }: { readonly isPractice: boolean }): ReactNode {
  return (
    <div className="legend">
      <ul>
        {TILE_MEANINGS.map(([tile, meaning]) => (
          <li key={tile}>
            <span className="tile" data-tile={tile} aria-hidden>
              A
            </span>
            {meaning}
          </li>
        ))}
      </ul>
      <details>
        <summary>Keyboard shortcuts</summary>
        <dl>
          {SHORTCUTS.filter(({ solverOnly }) => !(solverOnly && isPractice)).map(({ keys, effect }) => (
            <div key={keys}>
              <dt>
                <kbd>{keys}</kbd>
              </dt>
              <dd>{effect}</dd>
            </div>
          ))}
        </dl>
      </details>
      <small>Everything is worked out on this device. Not affiliated with The New York Times.</small>
    </div>
  );
}
