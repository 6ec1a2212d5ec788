// The engine's worker has no catalogue and no ICU library. Its errors carry each message and its values to the page.
import { formatMessage, type MessageValues } from '@wordle-solver/core/base';

/** JSON has no raw NUL, and neither has any text of a user's that gets into a message. */
const DEFERRED = /\0(.*?)\0/gs;

export const formatDeferred = (text: string): string =>
  text.replace(DEFERRED, (_, json: string) => {
    const [message, values] = JSON.parse(json) as [string, MessageValues];
    const formatted = Object.entries(values).map(([name, value]) => [
      name,
      typeof value === 'string' ? formatDeferred(value) : value,
    ]);
    return formatMessage(message, Object.fromEntries(formatted));
  });

/** The build gives the worker this in place of the library's class. */
export class IntlMessageFormat {
  constructor(private readonly message: string) {}

  format(values: MessageValues): string {
    return `\0${JSON.stringify([this.message, values])}\0`;
  }
}
