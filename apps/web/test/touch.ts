import type { Locator, Page } from 'playwright-core';

type Place = { page: Page; x: number; y: number };

/** The time of the latest tap, in seconds. Taps carry their own times, so that a busy machine cannot change their meaning. */
let time = 0;

async function placeOf(control: Locator): Promise<Place> {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = (await control.boundingBox())!;
  return { page: control.page(), x: x + width / 2, y: y + height / 2 };
}

async function tapTimes(target: Locator | Place, times: number): Promise<void> {
  const { page, x, y } = 'x' in target ? target : await placeOf(target);
  const screen = await page.context().newCDPSession(page);
  time = Math.max(time + 1, Date.now() / 1000 + 1);
  for (let tap = 0; tap < times; tap++) {
    const touchPoints = [{ x, y }];
    await screen.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints,
      timestamp: (time += 0.1),
    });
    await screen.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [],
      timestamp: (time += 0.05),
    });
  }
  await screen.detach();
}

/** A tap that is never the second of a double tap, as a test's quick taps on one spot would be. */
export const singleTap = (target: Locator | Place): Promise<void> => tapTimes(target, 1);

export const doubleTap = (target: Locator | Place): Promise<void> => tapTimes(target, 2);
