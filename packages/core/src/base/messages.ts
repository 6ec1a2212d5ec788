// The screens' sentences are whole ICU messages, so that they can be translated.
import { IntlMessageFormat } from 'intl-messageformat';
import { getOrInsert } from './collections.ts';
import { formatDate, setLocale } from './format.ts';

export type MessageValues = Record<string, string | number | boolean | undefined>;

/** The language of messages. Only the site sets one, so the terminal and the library keep English and ISO dates. */
interface Wording {
  readonly locale: string;
  /** Maps each English message to its translation. A message without an entry stays in English. */
  readonly catalogue: Readonly<Record<string, string | undefined>>;
  /** A row of the game in play, for messages that show how to write one. */
  readonly exampleRow: string;
}

let wording: Wording = { locale: 'en-GB', catalogue: {}, exampleRow: 'crane:--y-g' };
const compiled = /* @__PURE__ */ new Map<string, IntlMessageFormat>();

export function setWording(next: Wording): void {
  if (next.locale !== wording.locale) compiled.clear();
  wording = next;
  setLocale(next.locale);
}

export const exampleRow = (): string => wording.exampleRow;

/** Translates a message and fills it in. A value named `date` is an ISO date, which is shown as the locale has it. */
export function formatMessage(message: string, values?: MessageValues): string {
  const text = wording.catalogue[message] ?? message;
  const compile = (): IntlMessageFormat =>
    new IntlMessageFormat(text, wording.locale, undefined, { ignoreTag: true });
  const date = values?.date && formatDate(String(values.date));
  return getOrInsert(compiled, text, compile).format({ ...values, date }) as string;
}

/**
 * `formatMessage` for a string literal. messages.test.ts checks each call against its values and the catalogues:
 * `t('{count, plural, one {# word} other {# words}} left.', { count })`.
 */
export const t = formatMessage;

/** Marks a message in a table, so that messages.test.ts finds it. Pass it to `formatMessage` when it is shown. */
export const defineMessage = (message: string): string => message;

/** Such as "A, B and C". */
export const formatList = (items: readonly string[]): string =>
  new Intl.ListFormat(wording.locale).format(items);

/** Puts sentences into one paragraph, and leaves out those that do not apply. */
export const paragraph = (...sentences: readonly (string | false | undefined)[]): string =>
  sentences.filter(Boolean).join(' ');
