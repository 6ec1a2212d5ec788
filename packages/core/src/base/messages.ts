// The screens' sentences are whole ICU messages, so that plurals and numbers follow the language.
import { IntlMessageFormat } from 'intl-messageformat';

const LOCALE = 'en-GB';

const compiled = /* @__PURE__ */ new Map<string, IntlMessageFormat>();

/**
 * Fills a message in: `t('{count, plural, one {# word} other {# words}} left.', { count })`.
 * The message must be a literal, so that a test can check it against its values.
 */
export function t(message: string, values?: Record<string, string | number | boolean | undefined>): string {
  if (!compiled.has(message))
    compiled.set(message, new IntlMessageFormat(message, LOCALE, undefined, { ignoreTag: true }));
  return compiled.get(message)!.format(values) as string;
}

/** Such as "A, B and C". */
export const formatList = (items: readonly string[]): string => new Intl.ListFormat(LOCALE).format(items);

/** Puts sentences into one paragraph, and leaves out those that do not apply. */
export const paragraph = (...sentences: readonly (string | false | undefined)[]): string =>
  sentences.filter(Boolean).join(' ');
