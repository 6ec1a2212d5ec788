import { newSeed, type Action, type PicturedGame, type State } from '@wordle-solver/core/client';
import { Ban, ClipboardPaste, Redo2, RotateCcw, Trash2, Undo2, X, type LucideIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ScreenshotInput } from '../screenshot/screenshot-input.tsx';
import { addressOf } from '../session/deployment.ts';
import { linkTo } from '../session/links.ts';
import { CopyButton } from '../ui/copy-button.tsx';
import type { GameProps } from './game-props.ts';
import { PasteDialog } from './paste-dialog.tsx';

export const newGame = ({ practice }: State): Action => ({
  type: 'newGame',
  seed: practice && newSeed(Math.random),
});

interface ToolProps {
  readonly icon: LucideIcon;
  readonly label: string;
  readonly title?: string;
  readonly disabled?: boolean;
  readonly onClick: () => void;
}

function Tool({ icon: Icon, label, ...button }: ToolProps): ReactNode {
  return (
    <button className="tool" {...button}>
      <Icon />
      {label}
    </button>
  );
}

export function Toolbar({
  state,
  view,
  dispatch,
  onPictured,
}: GameProps & { readonly onPictured: (game: PicturedGame) => void }): ReactNode {
  const { editing } = state.draft;
  const [isPasting, setIsPasting] = useState(false);
  const screenshot = <ScreenshotInput key="screenshot" className="tool picture" onGame={onPictured} />;
  if (editing !== undefined) {
    return (
      <div className="toolbar">
        <Tool icon={X} label="Cancel" onClick={() => dispatch({ type: 'cancel' })} />
        <Tool icon={Trash2} label="Remove row" onClick={() => dispatch({ type: 'remove', row: editing })} />
        {screenshot}
      </div>
    );
  }
  return (
    <div className="toolbar">
      <Tool icon={Undo2} label="Undo" disabled={!view.canUndo} onClick={() => dispatch({ type: 'undo' })} />
      <button
        className="tool"
        aria-label="Redo"
        title="Redo"
        disabled={!view.canRedo}
        onClick={() => dispatch({ type: 'redo' })}
      >
        <Redo2 />
      </button>
      {state.practice ? (
        <CopyButton
          className="tool"
          label="Share puzzle"
          text={() => addressOf('practice/', linkTo({ ...state, rows: [] }, state.setup.puzzle.startedOn))}
        />
      ) : (
        <>
          <Tool
            icon={Ban}
            label="Skip word"
            title="The game would not take this word"
            disabled={view.isOver}
            onClick={() => dispatch({ type: 'refuse' })}
          />
          <Tool icon={ClipboardPaste} label="Paste" onClick={() => setIsPasting(true)} />
          {screenshot}
        </>
      )}
      <Tool icon={RotateCcw} label="New game" onClick={() => dispatch(newGame(state))} />
      {isPasting && <PasteDialog onClose={() => setIsPasting(false)} />}
    </div>
  );
}
