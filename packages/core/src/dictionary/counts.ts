/** A number as people and spreadsheets write it: 372034, 372,034, 372 034, 0.25, 0,25 or 3.7E+05. */
export const COUNT = /^\+?(?:\d[\d.,'’\p{Zs}]*|\.\d+)(?:e[+-]?\d+)?%?$/iu;

const GROUPED = { '.': /^[1-9]\d{0,2}(\.\d{3})+(,\d+)?$/, ',': /^[1-9]\d{0,2}(,\d{2,3})*,\d{3}(\.\d+)?$/ };

/** A mark groups thousands when it does so wherever it appears in the file; otherwise it is the decimal mark. */
export function readCounts(texts: readonly string[]): number[] {
  const tidy = texts.map((text) => text.replace(/['’\p{Zs}%]|^\+/gu, ''));
  const grouping = (['.', ','] as const).filter((mark) =>
    tidy.every((text) => !text.includes(mark) || GROUPED[mark].test(text)),
  );
  return tidy.map((text) =>
    Number(grouping.reduce((digits, mark) => digits.replaceAll(mark, ''), text).replace(',', '.')),
  );
}
