import { explainer } from '@wordle-solver/core/base';

export const explain = explainer({
  'unclear-date-order': 'Or set --date-order dmy or mdy.',
  'unclear-notation': 'Or set --notation.',
  'unlisted-answer': 'Try another --list, or your own with --dict.',

  'too-many-games': 'Take a --sample.',
  'nothing-hidden': 'Use solve.',
  'unrecorded-puzzle': 'wordle-solver history update fetches every finished day.',
  'several-results': 'The group command reads a whole chat.',
  'several-players': 'Say which is you with --name.',
  'no-first-letter': 'Give --starts-with.',
  'missed-answer': 'Add it after the words, or as the answer.',
  'broken-build': 'Reinstall, or rebuild it with: npx nx run tui:build',
  'newer-format': 'Upgrade to use it.',
  'damaged-format': undefined,
  'out-of-time': undefined,
});

export const WORTH_OF_A_RECORD = 'Past answers save about a third of a guess a game';

export const HOW_TO_GET_A_RECORD = `${WORTH_OF_A_RECORD}: run wordle-solver history update`;

export const HOW_TO_FETCH_AFRESH = 'Run history update --fresh to fetch every date afresh.';
