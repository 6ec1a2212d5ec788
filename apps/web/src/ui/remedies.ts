import { explainer, InputError } from '@wordle-solver/core/client';

export const explain = explainer({
  'unclear-date-order': 'Or choose whether the day or the month comes first.',
  'unclear-notation': undefined,
  'unlisted-answer': 'Try another word list.',
  'out-of-time': 'Try a shorter word list.',
  'too-many-games': undefined,
  'nothing-hidden': undefined,
  'unrecorded-puzzle': 'Past answers can be imported in Settings.',
  'several-results': 'The Group chat page takes many.',
  'no-first-letter': 'Choose it, or give an opener.',
  'missed-answer': 'Give it in the field for the answer.',
  'broken-build': 'Reload the page.',
  'newer-format': 'Reload the page to get that version.',
  'damaged-format': undefined,
});

export const whyUnread = (name: string, error: unknown): string =>
  error instanceof InputError ? explain(error) : `${name} could not be read.`;
