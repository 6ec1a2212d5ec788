import { setImmediate } from 'node:timers/promises';
import { DEFAULT_SETUP, finish, median, PLAIN_ALPHABET, playRows, unlessBad } from '@wordle-solver/core';
import type { Engine, Pixels, ReadRow } from '@wordle-solver/core';
import { drawScreenshot, pixelsOf, randomScreenshot, verdictOn } from '@wordle-solver/core/drawn-screenshots';
import { ms, newEngine, report, timed } from './measure.ts';

const PICTURES = 1000;
/** The reader was tuned on the seeds below this. */
const FIRST_SEED = 20_000;
const PHONE = { width: 1170, height: 2532, tile: 186 };

const readWith = (engine: Engine, pixels: Pixels): readonly ReadRow[] =>
  finish(engine.run({ kind: 'inspectPicture', setup: DEFAULT_SETUP, pixels })).rows;

/** The board and keys take up 5.32 by 9.9 tiles. */
function phoneScreenshot(): Pixels {
  const { width, height, tile } = PHONE;
  const [side, top] = [(width / tile - 5.32) / 2, (height / tile - 9.9) / 2];
  const rows = playRows(['crane', 'moist', 'pound', 'hound'], ['hound'], PLAIN_ALPHABET);
  return pixelsOf(drawScreenshot({ rows, tile, hasKeyboard: true, margins: [side, top, side, top] }));
}

export async function screenshots(): Promise<void> {
  const [engine, phone] = [newEngine(), phoneScreenshot()];
  const [first, ...later] = Array.from({ length: 12 }, () => timed(() => readWith(engine, phone)));
  report(
    `a ${phone.width}×${phone.height} screenshot`,
    ms(median(later)),
    `the first, with loading ${ms(first)}`,
  );

  const counts = { exact: 0, doubted: 0, unsure: 0, refused: 0, wrong: 0 };
  for (let seed = 0; seed < PICTURES; seed++) {
    const { scene, canvas } = await randomScreenshot(FIRST_SEED + seed);
    counts[
      verdictOn(
        unlessBad(() => readWith(engine, pixelsOf(canvas))),
        scene.rows,
      )
    ]++;
    // A canvas is freed only between turns of the event loop.
    await setImmediate();
  }
  report(
    `${PICTURES} drawn screenshots`,
    `exact ${counts.exact + counts.doubted} (${counts.doubted} of them with a doubt)`,
    `misread but unsure ${counts.unsure}`,
    `refused ${counts.refused}`,
    `misread and sure ${counts.wrong}`,
  );
}
