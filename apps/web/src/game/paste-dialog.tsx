import { useState } from 'react';
import type { ReactNode } from 'react';
import { solverGame } from '../session/games.ts';
import { Dialog } from '../ui/dialog.tsx';
import { TextField } from '../ui/fields.tsx';
import { ErrorText } from '../ui/messages.tsx';

export function PasteDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const [text, setText] = useState('');
  const [error, setError] = useState<string>();
  const add = (): void => {
    solverGame.dispatch({ type: 'paste', text });
    const { notice } = solverGame.getState();
    if (notice?.tone !== 'error') return onClose();
    setError(notice.text);
    solverGame.dispatch({ type: 'notice', notice: undefined });
  };
  return (
    <Dialog title="Paste a game" onClose={onClose}>
      <section>
        <TextField
          label="Rows, or a shared result"
          help="Write g for correct, y for present and - for absent, or paste the squares that the game shares and add the words after."
          placeholder={'crane --y-y\nmoist -----'}
          lines={6}
          takesFocus
          value={text}
          onChange={setText}
        />
        {error && <ErrorText>{error}</ErrorText>}
        <button className="button primary" disabled={text.trim() === ''} onClick={add}>
          Add to the board
        </button>
      </section>
    </Dialog>
  );
}
