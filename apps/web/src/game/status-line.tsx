import { countOf, draftBoards, draftWord, variantOf } from '@wordle-solver/core/client';
import type { ReactNode } from 'react';
import { explain } from '../ui/remedies.ts';
import type { GameProps } from './game-props.ts';

/** What to do next, or else where the game stands. */
function guidance({ state, view }: GameProps): string | undefined {
  const { draft, awaiting, practice, rows, setup } = state;
  const isWhole = draftWord(state) !== undefined;
  if (draft.editing !== undefined)
    return `Change the word or colours of row ${draft.editing + 1}, then press Enter.`;
  if (view.isOver) return undefined;
  if (awaiting.length > 0) return `The colours are in. Type the word you played on row ${rows.length + 1}.`;
  if (isWhole && !practice)
    return `Tap tiles to match ${view.boards.length > 1 ? 'each board' : 'your game'}, then press Enter.`;
  if (rows.length > 0)
    return view.boards.length === 1
      ? view.boards[0].description
      : `${rows.length} of ${view.limit} guesses · ${countOf(draftBoards(state).length, 'board')} open`;
  if (practice) return variantOf(setup.game).invitation;
  if (view.failure) return undefined;
  if (view.selected?.isOpener) return 'Tap your opener, or type another word.';
  return view.hiding ? 'Type the word you played.' : 'Type the word you played, or tap the best guess.';
}

export function StatusLine(props: GameProps): ReactNode {
  const { notice } = props.state;
  const { warning } = props.view;
  const urgent = notice ? explain(notice) : warning;
  return (
    <div className="status-line">
      <p role="alert" data-tone={notice?.tone ?? 'warning'}>
        {urgent}
      </p>
      {urgent === undefined && <p>{guidance(props)}</p>}
    </div>
  );
}
