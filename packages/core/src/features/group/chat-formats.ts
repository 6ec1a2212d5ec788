// Splits a copied or exported chat into messages, each with its sender where that is certain.
import Papa from 'papaparse';
import * as z from 'zod/mini';
import { t } from '../../base/index.ts';
import { tidyTyping } from '../../game/notation/notations.ts';
import { hasSquares } from '../../game/notation/square-blocks.ts';
import { isJson, readJson } from '../../words/files/json-table.ts';

export interface Message {
  /** It is missing unless the chat's format says for certain who wrote the text. */
  readonly sender?: string;
  /** The date and time, as the chat wrote them. */
  readonly stamp?: string;
  readonly text: string;
}

/** Reads the header on line `i`, if a message starts there. `text` is the part of the message on that same line. */
type HeaderReader = (lines: readonly string[], i: number) => Partial<Message> | undefined;

const D = String.raw`\p{Nd}`;
const TIME = String.raw`${D}{1,2}(?:[:.]| ?h ?)${D}{2}(?:[:.]${D}{2})?(?:\s?[ap]\.?\s?m\.?)?`;
const DATE = String.raw`${D}{1,4}[./年-] ?${D}{1,2}[./月-] ?${D}{1,4}`;
/** Languages put words between the two, as in "28/07/2025 à 08:01". */
const DATE_AND_TIME = String.raw`${DATE}[^:]{0,25}?${TIME}`;
const BRACKETED = String.raw`\[(?<stamp>(?=[^\]]*${TIME})[^\]]{4,50})\]`;
const SENDER = String.raw`(?<sender>[^:\s-][^:]{0,59}?)`;
const SENDER_AND_TEXT = String.raw`${SENDER}\s*:(?<text>\s.*|)`;

const wholeLine = (pattern: string): RegExp => new RegExp(`^${pattern}$`, 'iu');

function onOneLine(pattern: string): HeaderReader {
  const header = wholeLine(pattern);
  return (lines, i) => header.exec(lines[i])?.groups;
}

// `tidyTyping` has turned Discord's long dash into two hyphens.
const DISCORD_HEADER = wholeLine(
  String.raw`(?<sender>.{0,60}?)\s*--\s*(?<stamp>(?:[^-].{0,29})?${TIME}.{0,8})?`,
);
const DISCORD_BADGE = /^(?:\[.{1,8}\],?|APP|BOT|OP|(?:Role icon|Server Tag)[,:].*)$/u;
const LONE_TIME = wholeLine(String.raw`\[?(?:(?:today|yesterday) at |${DATE},? )?${TIME}\]?`);

/** "Sam — Today at 8:01 AM". The name, its badges, the dash and the time may each have a line of their own. */
const discord: HeaderReader = (lines, i) => {
  const { sender, stamp = LONE_TIME.exec(lines[i + 1] ?? '')?.[0] } =
    DISCORD_HEADER.exec(lines[i])?.groups ?? {};
  if (sender === undefined || stamp === undefined) return undefined;
  const above = lines.slice(Math.max(0, i - 4), i).findLast((line) => !DISCORD_BADGE.test(line));
  return { sender: (sender || above)?.replace(/(?<=\S)\s*\[.{1,8}\],?$/u, ''), stamp };
};

const slackOnOneLine = onOneLine(
  String.raw`${SENDER}(?:\s{2,}|\t|\s(?=\[))\[?(?<stamp>(?:(?:today|yesterday) at )?${TIME})\]?`,
);

/** "Sam  8:01 AM", or the name and the time on two lines. */
const slack: HeaderReader = (lines, i) => {
  const [name, stamp = ''] = lines.slice(i, i + 2);
  // Slack also puts a bare time between two messages of one person. A name has an empty line before it.
  const isName = /^[^:]{1,60}$/u.test(name) && (/[a-z[]/i.test(stamp) || !lines[i - 1]);
  return slackOnOneLine(lines, i) ?? (isName && LONE_TIME.test(stamp) ? { sender: name, stamp } : undefined);
};

const EXPORTED_DATE = new RegExp(String.raw`^\p{L}{3} \d\d?, \d{4}\s+${TIME}`, 'iu');

/** The formats whose headers have a time. A message lasts until the next header. */
const TIMED_FORMATS: readonly HeaderReader[] = [
  // WhatsApp on an iPhone or the web, compact Discord, and Telegram: [31/01/2026, 08:01:02] Sam: …
  onOneLine(String.raw`${BRACKETED}\s*${SENDER_AND_TEXT}`),
  // WhatsApp on Android: 31/01/2026, 08:01 - Sam: …
  onOneLine(String.raw`(?<stamp>${DATE_AND_TIME})[^:\d]{0,25}?\s-\s${SENDER_AND_TEXT}`),
  // Older WhatsApp: 31. 1. 2026. 08:01:02 Sam: …
  onOneLine(String.raw`(?<stamp>${DATE_AND_TIME}):?\s${SENDER_AND_TEXT}`),
  // DiscordChatExporter: [1/31/2026 8:01 AM] sam
  onOneLine(String.raw`${BRACKETED} ${SENDER}(?: \(pinned\))?`),
  // Telegram: Sam, [31.01.26 08:01]
  onOneLine(String.raw`${SENDER}, ${BRACKETED}:?`),
  discord,
  slack,
  // imessage-exporter: "Jan 31, 2026  8:01:02 AM", and the name on the next line
  (lines, i) => (EXPORTED_DATE.test(lines[i]) ? { sender: lines[i + 1], stamp: lines[i] } : undefined),
];

const STARTS_WITH_STAMP = new RegExp(String.raw`^\[?${DATE_AND_TIME}`, 'iu');

/** iMessage copies "Sam:" without a time. */
const label = onOneLine(
  String.raw`(?:> )?(?<sender>[\p{L}+~_][^\s:"<=/]*(?: [^\s:"<=/]+){0,3}):(?<text>\s.*|)`,
);

/** A phone number or up to three capitalised words, perhaps followed by Slack's status after a dash. */
const BARE_NAME = new RegExp(
  String.raw`^(?<sender>\+[\d ()-]{6,20}|[\p{Lu}\p{Lo}][\p{L}.'’-]*(?: [\p{Lu}\p{Lo}][\p{L}.'’-]*){0,2})(?: - .*| \d\d?:\d\d(?: ?[APap][Mm])?)?$`,
  'u',
);

/** Slack puts a status emoji between the name and the time. */
const STATUS_EMOJI = /(?<=^|\s):[a-z][\w+-]*:(?=\s+\[?\d\d?:\d\d)/g;
const LONGEST_LINE = 400;

function tidySender(sender = ''): string | undefined {
  const name = sender.replace(/^~/, '').replace(/\s+/g, ' ').trim();
  return /[\p{L}\p{N}\p{Emoji_Presentation}]/u.test(name) && !hasSquares(name) ? name : undefined;
}

function splitAt(headers: readonly (Partial<Message> | undefined)[], lines: readonly string[]): Message[] {
  const starts = [...lines.keys()].filter((i) => i === 0 || headers[i]);
  return starts.map((start, i) => {
    const { sender, stamp, text = '' } = headers[start] ?? { text: lines[start] };
    const below = lines.slice(start + 1, starts.at(i + 1));
    return { sender: tidySender(sender), stamp, text: [text.trim(), ...below].join('\n') };
  });
}

/**
 * Recognises the format once, as the one whose headers name a sender for the most results. The earlier format wins
 * a tie. If no format names any, the whole text is one message without a sender.
 */
function messagesInText(text: string, isResult: (line: string) => boolean): Message[] {
  // A second empty line in a row tells nothing, and a chat may have a great many.
  const written = text
    .replace(/(?:\r?\n){3,}/g, '\n\n')
    .split(/\r\n?|[\n\u2028]/)
    .map((line) => line.slice(0, LONGEST_LINE));
  const lines = written.map((line) => line.replace(STATUS_EMOJI, '').trim());
  const hasDigit = lines.map((line) => /\p{Nd}/u.test(line));
  const results = [...lines.keys()].filter((i) => hasDigit[i] && isResult(lines[i]));
  const headerAt = (read: HeaderReader, i: number): ReturnType<HeaderReader> => {
    const header = read(lines, i);
    return header?.sender && isResult(header.sender) ? undefined : header;
  };

  // A line that is a header in some other format also ends a message, but then its sender is not certain.
  const timed = TIMED_FORMATS.map((read) =>
    lines.map((_, i) => (hasDigit[i] || hasDigit[i + 1] ? headerAt(read, i) : undefined)),
  );
  const isBreak = lines.map((line, i) => STARTS_WITH_STAMP.test(line) || timed.some((headers) => headers[i]));
  const readings = timed
    .filter((headers) => headers.some(Boolean))
    .map((headers) => headers.map((header, i) => header ?? (isBreak[i] ? {} : undefined)));

  // A label is weaker evidence. It covers one result, and any later ones that iMessage has indented under it.
  const labels = lines.map((line, i) => (line.includes(':') ? headerAt(label, i) : undefined));
  results.forEach((at, i) => {
    const isLabelled = labels.slice((results[i - 1] ?? -1) + 1, at + 1).some(Boolean);
    if (!isLabelled && !written[at].startsWith('\t')) labels[at] = { text: lines[at] };
  });
  readings.push(labels);

  // A bare name could be any remark, so it is believed only if every result has one just above it.
  const namesAt = new Set(results.map((at) => at - (lines[at - 1] ? 1 : 2)));
  const names = lines.map((line, i) => (namesAt.has(i) ? BARE_NAME.exec(line)?.groups : undefined));
  if (names.filter(Boolean).length === results.length) readings.push(names);

  let best = { count: 0, messages: [{ text: lines.join('\n') }] as Message[] };
  for (const headers of readings.filter((each) => each.some((header) => header?.sender))) {
    const messages = splitAt(headers, lines);
    const { length: count } = messages.filter(({ sender, text }) => sender && isResult(text));
    if (count > best.count) best = { count, messages };
  }
  return best.messages;
}

const field = z.catch(z.optional(z.string()), undefined);
const textPart = z.union([z.string(), z.object({ text: z.string() })]);

/** The fields that the JSON exports of Discord, Telegram and Slack have between them. */
const exportedMessage = z.object({
  author: z.catch(z.object({ nickname: field, name: field }), {}),
  user_profile: z.catch(z.object({ real_name: field }), {}),
  from: field,
  forwarded_from: z.optional(z.unknown()),
  timestamp: field,
  date: field,
  content: field,
  text: z.catch(z.union([z.string(), z.array(textPart)]), ''),
});
const exportedChat = z.union([z.array(exportedMessage), z.object({ messages: z.array(exportedMessage) })]);

function messagesInJson(text: string): Message[] {
  const { data = [] } = exportedChat.safeParse(readJson(t('The chat'), text));
  return (Array.isArray(data) ? data : data.messages).map((message) => {
    const { author, user_profile: profile, from, content } = message;
    const sender = author.nickname ?? author.name ?? from ?? profile.real_name;
    const parts = [content ?? message.text]
      .flat()
      .map((part) => (typeof part === 'string' ? part : part.text));
    return {
      sender: message.forwarded_from === undefined ? tidySender(sender) : undefined,
      stamp: message.timestamp ?? message.date,
      text: tidyTyping(parts.join('')),
    };
  });
}

/** The header line of DiscordChatExporter's CSV. Its first group is the delimiter. */
const CSV_HEADER = /^(?=.*\bauthor\b)(?=.*\bcontent\b)[^,;\t|\n]*([,;\t|])[\w ",;\t|]*$/im;

function messagesInCsv(text: string, delimiter: string): Message[] {
  const transformHeader = (heading: string): string => heading.trim().toLowerCase();
  const { data } = Papa.parse<Partial<Record<string, string>>>(text, {
    delimiter,
    header: true,
    transformHeader,
  });
  return data.map(({ author, date, content = '' }) => ({
    sender: tidySender(author),
    stamp: date,
    text: tidyTyping(content),
  }));
}

/** @param isResult Whether a text has a result of the game. */
export function messagesIn(text: string, isResult: (text: string) => boolean): Message[] {
  if (isJson(text)) return messagesInJson(text);
  const header = CSV_HEADER.exec(text.slice(0, 2000));
  if (header) return messagesInCsv(text.slice(header.index).replace(/\r\n?/g, '\n'), header[1]);
  return messagesInText(tidyTyping(text), isResult);
}
