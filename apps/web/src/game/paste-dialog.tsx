import { paste } from '@wordle-solver/core/client';
import { useState, type ReactNode } from 'react';
import { solverSession } from '../session/game-session.ts';
import { Dialog } from '../ui/dialog.tsx';
import { TextField } from '../ui/fields.tsx';
import { ErrorText } from '../ui/messages.tsx';
import { explain } from '../ui/remedies.ts';

export function PasteDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const [text, setText] = useState('');
  const [error, setError] = useState<string>();
  const add = (): void => {
    solverSession.dispatch(paste(solverSession.getState(), text));
    const { notice } = solverSession.getState();
    if (notice?.tone !== 'error') return onClose();
    setError(explain(notice));
    solverSession.dispatch({ type: 'notice', notice: undefined });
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
