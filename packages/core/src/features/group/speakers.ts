// Who wrote each line of a copied chat.

const TIME = String.raw`\d\d?[:.]\d\d(?:[:.]\d\d)?(?:\s?[ap]\.?\s?m\.?)?`;
const DATE = String.raw`\d{1,4}[./-]\d\d?[./-]\d{1,4}\.?`;
const NAME = String.raw`(?<name>[^:]{1,60}?)`;
const LONE_TIME = new RegExp(
  String.raw`^(?:--\s*)?\[?(?:(?:today|yesterday) at |${DATE},? )?${TIME}\]?$`,
  'iu',
);
const EXPORTED_DATE = new RegExp(String.raw`^\p{L}{3} \d\d?, \d{4}\s+${TIME}`, 'iu');

/** Slack puts a status emoji between the name and the time. */
const STATUS_EMOJI = /(?<=^|\s):[a-z][\w+-]*:/g;

/** Lines that plainly start a message. Dashes have been tidied into hyphens. */
const HEADERS = [
  // WhatsApp on an iPhone or the web, and compact Discord: [31/01/2026, 08:01:02] Sam:
  String.raw`^\[(?=[^\]]*${TIME})[^\]]{4,40}\]\s*(?:~\s)?${NAME}\s*:(?:\s|$)`,
  // WhatsApp on Android: 31/01/2026, 08:01 - Sam:
  String.raw`^${DATE},?\s${TIME}\s-\s${NAME}:(?:\s|$)`,
  // Discord: Sam — Today at 8:01 AM
  String.raw`^${NAME}\s*--\s*(?:\p{L}+ \p{L}+ |${DATE},? )?${TIME}$`,
  // Slack: Sam  8:01 AM
  String.raw`^${NAME}(?:\s{2,}|\t|\s(?=\[))\[?(?:(?:today|yesterday) at )?${TIME}\]?$`,
].map((pattern) => new RegExp(pattern, 'iu'));

/** iMessage copies a name without a time: before a colon, or on a line of its own. */
const LABEL = new RegExp(String.raw`^${NAME}:(?:\s|$)`, 'u');
const BARE_NAME = new RegExp(
  String.raw`^(?<name>\+[\d ()-]{6,20}|[^\s:!?,]+(?: [^\s:!?,]+){0,2}?)(?: ${TIME})?$`,
  'iu',
);

const nameIn = (line: string, pattern: RegExp): string | undefined => pattern.exec(line)?.groups?.name;

/** Some programs put the name and the time on lines of their own. */
function plainSpeakerAt(lines: readonly string[], i: number): string | undefined {
  const headed = HEADERS.map((pattern) => nameIn(lines[i], pattern)).find((name) => name !== undefined);
  if (headed !== undefined || !/\p{L}|^\+\d/u.test(lines[i]) || lines[i].length > 60) return headed;
  const next = lines.slice(i + 1, i + 3).find((line) => line !== '--') ?? '';
  // Slack also puts a bare time between two messages of one person. A name has an empty line before it.
  const isTimed = LONE_TIME.test(next) && (/[a-z[]|--/i.test(next) || lines[i + 1] === '--' || !lines[i - 1]);
  return isTimed || EXPORTED_DATE.test(lines[i - 1] ?? '') ? lines[i].replace(/\s*--$/, '') : undefined;
}

/**
 * The name on each line that starts a message.
 * @param isResult Whether a line has the heading of a result, next to which a bare name is believed.
 */
export function speakersIn(
  written: readonly string[],
  isResult: (line: string) => boolean,
): (string | undefined)[] {
  const lines = written.map((line) => line.replace(STATUS_EMOJI, '').trim());
  const isAboveResult = (i: number): boolean =>
    isResult(lines.slice(i + 1, i + 3).find((line) => line !== '') ?? '');
  // These ways to find names go from the surest to the weakest. Only the first that finds any is used.
  const signs = [
    (_: string, i: number) => plainSpeakerAt(lines, i),
    (line: string, i: number) =>
      isResult(line) || line.endsWith(':') || isAboveResult(i) ? nameIn(line, LABEL) : undefined,
    (line: string, i: number) =>
      isAboveResult(i) && /\p{L}|^\+/u.test(line) ? nameIn(line, BARE_NAME) : undefined,
  ];
  for (const sign of signs) {
    const names = lines.map(sign).map((name) => (name === undefined || isResult(name) ? undefined : name));
    if (names.some((name) => name !== undefined)) return names;
  }
  return [];
}
