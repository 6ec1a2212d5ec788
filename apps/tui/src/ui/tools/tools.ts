import { findRequestFor } from '@wordle-solver/core';
import { InputError, orInputError, t } from '@wordle-solver/core/base';
import { changeSetup, openerWording } from '@wordle-solver/core/game';
import { alphabetIn, errorNotice, replyTo } from '@wordle-solver/core/session';
import { foundLines, foundSummary } from '../../text/found.ts';
import { cycleIndex, editText, type Press } from '../keys.ts';
import { waitingLines, type Terminal, type Tool, type ToolName } from '../screen.ts';
import { diaryTool } from './diary.ts';
import { groupTool } from './group.ts';
import { reviewTool } from './review.ts';

const findTool: Tool = {
  title: t('Find words'),
  fields: [
    { label: t('Pattern'), example: 's?a?e' },
    { label: t('Has'), example: t('letters in the word') },
    { label: t('Has not'), example: t('letters not in it') },
    { label: t('Not at'), example: 'a2 e5' },
  ],
  submit: (terminal, [pattern, has, not, notAt]) =>
    terminal.ask(findRequestFor(terminal.store.getState().setup, { pattern, has, not, notAt }, 5000)),
  lines({ store }, width) {
    const request = store.getState().asked.tool;
    const found = request?.kind === 'find' && replyTo<'find'>(store.getState(), request).result;
    return found
      ? [foundSummary(found), ...foundLines(found, width, alphabetIn(store.getState(), request.setup.game))]
      : waitingLines(store.getState());
  },
};

const openerTool: Tool = {
  title: openerWording().label,
  fields: [{ label: t('Words'), example: t('none: the solver chooses') }],
  submit(terminal, [typed = '']) {
    const { opener } = changeSetup(terminal.store.getState().setup, { opener: typed }).preferences;
    terminal.store.dispatch({ type: 'options', change: { opener } });
    terminal.show('game');
  },
  lines: () => [
    openerWording().help,
    t('To start with it next time, choose Save as defaults in the options.'),
  ],
};

export const TOOLS: Readonly<Record<ToolName, Tool>> = {
  review: reviewTool,
  diary: diaryTool,
  group: groupTool,
  find: findTool,
  opener: openerTool,
};

export function pressInTool(terminal: Terminal, tool: Tool, press: Press): void {
  const { cursor, fields } = terminal.getState();
  const text = editText(fields[cursor] ?? '', press);
  if (text !== undefined)
    terminal.update({ fields: tool.fields.map((_, i) => (i === cursor ? text : (fields[i] ?? ''))) });
  else if (press.name === 'escape') terminal.show('game');
  else if (press.name === 'page-up' || press.name === 'page-down')
    terminal.scrollBy(press.name === 'page-up' ? -1 : 1);
  else if (['tab', 'up', 'down'].includes(press.name))
    terminal.update({ cursor: cycleIndex(cursor, press.name === 'up' ? -1 : 1, tool.fields.length || 1) });
  else if (press.name === 'enter') {
    terminal.update({ scroll: 0 });
    const failure = orInputError(() => tool.submit(terminal, fields));
    terminal.store.dispatch(
      failure instanceof InputError ? errorNotice(failure) : { type: 'notice', notice: undefined },
    );
    if (failure instanceof InputError) terminal.ask(undefined);
  } else tool.press?.(terminal, press);
}
