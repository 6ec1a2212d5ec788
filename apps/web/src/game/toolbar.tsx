import { newSeed, t } from '@wordle-solver/core/base';
import type { ScreenshotGame } from '@wordle-solver/core/features/screenshot';
import { exampleRows, formatFeedbackOf, USUAL_LENGTH } from '@wordle-solver/core/game';
import { draftWord, paste, type Action, type State } from '@wordle-solver/core/session';
import { Ban, ClipboardPaste, Redo2, RotateCcw, Trash2, Undo2, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ScreenshotInput } from '../screenshot/screenshot-input.tsx';
import { addressOf } from '../session/deployment.ts';
import { solverSession } from '../session/game-session.ts';
import { linkTo } from '../session/links.ts';
import { CopyButton } from '../ui/copy-button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { TextField } from '../ui/fields.tsx';
import { Button } from '../ui/layout.tsx';
import { ErrorText, explain } from '../ui/messages.tsx';
import type { GameProps } from './game-props.ts';

function PasteDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [text, setText] = useState('');
  const [error, setError] = useState<string>();
  const examples = exampleRows(solverSession.getState().setup.game).slice(0, 2);
  const add = (): void => {
    solverSession.dispatch(paste(solverSession.getState(), text));
    const { notice } = solverSession.getState();
    if (notice?.tone !== 'error') return onClose();
    setError(explain(notice));
    solverSession.dispatch({ type: 'notice', notice: undefined });
  };
  return (
    <Dialog title={t('Paste a game')} onClose={onClose}>
      <section>
        <TextField
          label={t('Rows, or a shared result')}
          help={t(
            'Write g for green, y for yellow and - for grey. Or paste the squares that the game shares, and add the words after.',
          )}
          placeholder={examples.map((row) => `${row.guess} ${formatFeedbackOf(row)}`).join('\n')}
          rows={6}
          data-autofocus
          value={text}
          onChange={setText}
        />
        {error && <ErrorText>{error}</ErrorText>}
        <Button label={t('Add to the board')} isPrimary disabled={text.trim() === ''} onClick={add} />
      </section>
    </Dialog>
  );
}

export const newGame = ({ practice }: State): Action => ({
  type: 'newGame',
  seed: practice && newSeed(Math.random),
});

const Tool: typeof Button = (props) => <Button className="tool" {...props} />;

type ToolbarProps = GameProps & { onScreenshot: (game: ScreenshotGame) => void };

export function Toolbar({ state, view, dispatch, onScreenshot }: ToolbarProps): ReactNode {
  const { editing } = state.draft;
  const [isPasting, setIsPasting] = useState(false);
  const skipped = draftWord(state) ?? (view.awaitsRepair ? undefined : view.selected?.word);
  const screenshot = <ScreenshotInput key="screenshot" className="tool picture" onGame={onScreenshot} />;
  if (editing !== undefined) {
    return (
      <div className="toolbar">
        <Tool icon={X} label={t('Cancel')} onClick={() => dispatch({ type: 'cancel' })} />
        <Tool
          icon={Trash2}
          label={t('Remove row')}
          onClick={() => dispatch({ type: 'remove', row: editing })}
        />
        {screenshot}
      </div>
    );
  }
  return (
    <div className="toolbar">
      <Tool
        icon={Undo2}
        label={t('Undo')}
        data-repeats
        disabled={!view.canUndo}
        onClick={() => dispatch({ type: 'undo' })}
      />
      <button
        className="tool"
        aria-label={t('Redo')}
        title={t('Redo')}
        data-repeats
        disabled={!view.canRedo}
        onClick={() => dispatch({ type: 'redo' })}
      >
        <Redo2 />
      </button>
      {state.practice ? (
        <CopyButton
          className="tool"
          label={t('Share puzzle')}
          text={() => addressOf('practice/', linkTo({ ...state, rows: [] }, state.setup.puzzle.startedOn))}
        />
      ) : (
        <>
          <Tool
            icon={Ban}
            className="tool skip-word"
            label={
              skipped && skipped.length <= USUAL_LENGTH
                ? t('Skip {word}', { word: view.alphabet.display(skipped) })
                : t('Skip word')
            }
            title={t('If the game does not accept this word, the solver suggests another')}
            disabled={view.isOver || !skipped}
            onClick={() => dispatch({ type: 'refuse' })}
          />
          <Tool icon={ClipboardPaste} label={t('Paste')} onClick={() => setIsPasting(true)} />
          {screenshot}
        </>
      )}
      <Tool icon={RotateCcw} label={t('New game')} onClick={() => dispatch(newGame(state))} />
      {isPasting && <PasteDialog onClose={() => setIsPasting(false)} />}
    </div>
  );
}
