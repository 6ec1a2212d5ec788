import { t } from '@wordle-solver/core/base';
import { draftBoards, takesInput, viewOf, type State } from '@wordle-solver/core/session';
import { Box } from 'ink';
import { useEffect, useSyncExternalStore, type ReactNode } from 'react';
import { Boards, Keyboard, keyboardWidth, layOutBoards } from './Boards.tsx';
import { Frame, Pager, type Size } from './Frame.tsx';
import { legendOf, messagesOf, titleOf } from './game-text.ts';
import { panelOf } from './panels.ts';
import type { Screen, Terminal } from './screen.ts';
import { Suggestions } from './Suggestions.tsx';

export interface PageProps extends Size {
  terminal: Terminal;
  state: State;
  screen: Screen;
}

const NARROWEST_SIDE = 20;
const SIDE_BY_SIDE_FROM = 64;

export function GamePage({ terminal, state, screen, width, height }: PageProps): ReactNode {
  const view = viewOf(state);

  const { draft, setup, settings } = state;
  const { length } = setup.game;
  const isColoring = useSyncExternalStore(terminal.entry.subscribe, terminal.entry.getState);
  const open = draftBoards(state);
  const focus = open[Math.min(open.length - 1, Math.floor(screen.cursor / length))];
  const cursor = isColoring ? { board: focus, place: screen.cursor % length } : undefined;

  const isWide = width >= SIDE_BY_SIDE_FROM;
  const boardsWidth = isWide ? width - Math.max(NARROWEST_SIDE, length + 11) - 2 : width;
  const layout = layOutBoards(view, length, boardsWidth, focus, draft.editing !== undefined);
  useEffect(() => {
    if (isColoring) for (const board of layout.shown) terminal.seenBoards.add(board);
  });
  const leftWidth = Math.max(layout.width, keyboardWidth(view.keyboard));
  const sideWidth = isWide ? width - leftWidth - 2 : width;
  const showsSuggestions = !view.hiding && !view.isOver && (view.isSearching || view.suggestions.length > 0);

  // Several boards leave little width beside them, and height below.
  const isPanelBelow = isWide && view.boards.length > 1;

  const panel = (room: number, panelWidth: number): ReactNode => (
    <Pager {...panelOf(view, state, screen.panel, panelWidth)} height={room} terminal={terminal} />
  );
  const side = (room: number): ReactNode => {
    const spare = isPanelBelow ? room - 2 : isWide ? room - 8 : Math.min(3, room - 4);
    const count = showsSuggestions ? Math.max(1, Math.min(settings.suggestionCount, spare, 10)) : 0;
    const used = showsSuggestions ? count + 2 + Number(isWide) : 0;
    return (
      <Box flexDirection="column" width={sideWidth} gap={Number(isWide)} flexShrink={0}>
        {showsSuggestions && <Suggestions view={view} state={state} width={sideWidth} count={count} />}
        {!isPanelBelow && panel(room - used, sideWidth)}
      </Box>
    );
  };
  const body = (room: number): ReactNode => {
    const keys = view.keyboard.length;
    const isSeveral = view.boards.length > 1;
    const tallest =
      Math.max(isSeveral ? 0 : Math.min(view.limit, 13), ...view.boards.map(({ rows }) => rows.length)) +
      1 +
      Number(isSeveral);
    const belowBoards = isPanelBelow ? Math.min(open.length + 1, room >> 1) : isWide ? keys : 8;
    const boardRoom = Math.min(tallest, Math.max(3, room - belowBoards));
    const showsKeys = room - boardRoom - keys >= (isPanelBelow ? open.length + 1 : isWide ? 0 : 8);
    const rest = room - boardRoom - (showsKeys ? keys : 0);
    return (
      <Box flexDirection={isWide ? 'row' : 'column'} columnGap={2}>
        <Box flexDirection="column" width={leftWidth} flexShrink={0}>
          <Box
            height={boardRoom}
            flexShrink={0}
            paddingLeft={isSeveral ? 0 : Math.max(0, ((leftWidth - layout.width) >> 1) - 1)}
          >
            <Boards view={view} layout={layout} length={length} height={boardRoom} cursor={cursor} />
          </Box>
          {isPanelBelow && (
            <Box height={rest} flexShrink={0}>
              {panel(rest, leftWidth)}
            </Box>
          )}
          {showsKeys && <Keyboard view={view} />}
        </Box>
        {side(isWide ? room : rest)}
      </Box>
    );
  };

  const suggested =
    view.selected && state.awaiting.length === 0
      ? t('Enter plays {word}, or type a word or paste rows', {
          word: view.alphabet.display(view.selected.word),
        })
      : t('type a word');
  const wordLabel = draft.editing === undefined ? t('Guess') : t('Row {row}', { row: draft.editing + 1 });
  const colorLabel = t('Colours of {word}', { word: view.alphabet.display(draft.text) });
  const input = isColoring
    ? { label: colorLabel, text: draft.typed, placeholder: t('type them, such as --y-g') }
    : { label: wordLabel, text: draft.text, placeholder: suggested };
  return (
    <Frame
      width={width}
      height={height}
      title={titleOf(state)}
      messages={messagesOf(state, view, terminal)}
      input={takesInput(state) ? input : undefined}
      legend={legendOf(state, view, isColoring)}
    >
      {body}
    </Frame>
  );
}
