import { InputError } from '../basics/input-error.ts';

export const LIST_NAMES = ['nyt', 'original', 'common', 'knuth'] as const;
export type ListName = (typeof LIST_NAMES)[number];

export const LIST_SUMMARIES: Readonly<Record<ListName, string>> = {
  nyt: "Today's New York Times game",
  original: 'The original 2,315 answers',
  common: 'Common English words, 3 to 15 letters',
  knuth: "Donald Knuth's 5,757 words",
};

export const listsFor = (length: number): readonly ListName[] => (length === 5 ? LIST_NAMES : ['common']);

export function resolveList(name: ListName | undefined, length: number): ListName {
  if (name && !listsFor(length).includes(name)) {
    throw new InputError(
      'bad-option',
      `The ${name} list has five-letter words only. Use the common list for ${length} letters.`,
    );
  }
  return name ?? listsFor(length)[0];
}
