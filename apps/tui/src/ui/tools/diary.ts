import { InputError, localDate, orInputError, t } from '@wordle-solver/core/base';
import {
  DAILY_SERIES,
  gamesOf,
  seriesWithGames,
  statsOfSeries,
  wordsOfSeries,
} from '@wordle-solver/core/features/diary';
import { alphabetIn, spellingsRequest, type State } from '@wordle-solver/core/session';
import { loadDiary } from '../../stored/diary-file.ts';
import { gameLines, statsLines } from '../../text/diary.ts';
import { cycleIndex } from '../keys.ts';
import { stepOf, type Terminal, type Tool } from '../screen.ts';

const GAMES_SHOWN = 100;

function turn(terminal: Terminal, step: number): void {
  const contents = orInputError(() => loadDiary(terminal.diary.path));
  if (contents instanceof InputError) return terminal.update({ lines: () => [contents.message] });
  const diary = contents.games;
  const kept = seriesWithGames(contents);
  const all = kept.length > 0 ? kept : [DAILY_SERIES];
  const opened = cycleIndex(terminal.getState().opened ?? 0, step, all.length);
  const games = gamesOf(diary, all[opened]);
  const latest = games.slice(-GAMES_SHOWN).reverse();
  const words = wordsOfSeries(latest);
  const stats = statsOfSeries(contents, all[opened], localDate(new Date()));
  terminal.ask(spellingsRequest(...words));
  const table = (state: State): string[] =>
    latest.length > 0 ? ['', ...gameLines(latest, alphabetIn(state, ...words))] : [];
  terminal.update({
    opened,
    scroll: 0,
    lines: (state) => [...statsLines(stats, all[opened], state.settings.showsDetails), ...table(state)],
  });
}

export const diaryTool: Tool = {
  title: t('Diary'),
  fields: [],
  legend: [t('←→ daily, practice, other games')],
  submit: (terminal) => turn(terminal, 0),
  press: (terminal, press) => turn(terminal, stepOf(press)),
  lines: (terminal) => terminal.getState().lines?.(terminal.store.getState()) ?? [],
};

export function openDiary(terminal: Terminal): void {
  terminal.show('diary');
  turn(terminal, 0);
}
