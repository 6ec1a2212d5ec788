import { MAX_FILE_BYTES } from '@wordle-solver/core/client';
import type { BrowserContext } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { SETTINGS_KEY } from '../src/session/theme.ts';
import { eventually, PHONE, setUpSite } from './site.ts';
import { LABEL, PHRASE } from './labels.ts';
import type { Visitor } from './visitor.ts';

const visit = setUpSite();

const RUSSIAN = '\uFEFFкошка\r\nМошка\r\nмошка\r\n\r\nab1de\r\nложка\r\nкрыша\r\n';

async function importWords(visitor: Visitor, content: string): Promise<void> {
  await visitor.pickFile(LABEL.importWords, 'mine.txt', content);
  await eventually(() => visitor.text('dialog')).toContain(PHRASE.wordFileInUse);
}

test('settings are kept for the next visit, and a link does not overwrite them', async () => {
  const visitor = await visit();
  await visitor.changeSettings(async () => {
    await visitor.field(LABEL.length).selectOption('6');
    await visitor.field(LABEL.strict).check();
    await visitor.page.getByLabel(LABEL.showDetails).check();
    await visitor.field(LABEL.strategy).selectOption('entropy');
    await visitor.field(LABEL.dark).check();
  });
  await visitor.open('?list=knuth');
  await eventually(() => visitor.text('.caption')).toMatch(/^Wordle[^·]*·[^·]*Knuth[^·]*· everyday words$/);
  await visitor.open('?utm_source=chat');
  expect(await visitor.bestGuess()).toMatch(/^[a-z]{6}$/);
  expect(await visitor.text('.best')).toContain('bits');
  expect(visitor.query()).toBe('?length=6&strategy=entropy&mode=strict');
  expect(await visitor.page.locator('html').getAttribute('data-theme')).toBe('dark');
});

describe('a word file', () => {
  test('brings its own alphabet, survives a reload and can be removed', async () => {
    const visitor = await visit('', PHONE);
    await visitor.changeSettings(async () => {
      await importWords(visitor, RUSSIAN);
      expect(await visitor.text('dialog')).toMatch(/\b4\D+5\b.*\b5\D+"ab1de"/s);
    });
    await visitor.tapKeys('кошка');
    await visitor.tapColors('кошка', 'мошка');
    await visitor.button(LABEL.enter).tap();
    await visitor.reload();
    expect(await visitor.bestGuess()).toBe('мошка');
    await visitor.button(LABEL.newGame).tap();
    await visitor.changeSettings(async () => {
      await visitor.button(LABEL.removeWords).tap();
      await eventually(() => visitor.text('dialog')).not.toContain('mine.txt');
    });
    await eventually(visitor.bestGuess).toMatch(/^[a-z]{5}$/);
  });

  test('that is bad is refused, and leaves the good one in use', async () => {
    const visitor = await visit();
    await visitor.changeSettings(async () => {
      await importWords(visitor, 'cat\ndog\n');
      await visitor.pickFile(LABEL.importWords, 'mine.txt', Buffer.from([0xff, 0, 1]));
      await eventually(() => visitor.text('dialog')).toMatch(/mine\.txt.*UTF-8/);
      // Made in the page, since sending it there would take seconds.
      await visitor.field(LABEL.importWords).evaluate((input: HTMLInputElement, size) => {
        const picked = new DataTransfer();
        picked.items.add(new File([new Uint8Array(size)], 'huge.txt'));
        input.files = picked.files;
        input.dispatchEvent(new Event('change', { bubbles: true }));
      }, MAX_FILE_BYTES + 1);
      await eventually(() => visitor.text('dialog')).toMatch(/huge\.txt.*20 MB/);
    });
    await eventually(visitor.candidates).toEqual(['CAT', 'DOG']);
    await visitor.changeSettings(() => importWords(visitor, 'cow\nhen\n'));
    await eventually(visitor.candidates).toEqual(['COW', 'HEN']);
  });
});

test('pasted past answers become unlikely, until they are switched off', async () => {
  const visitor = await visit('?attempts=crane:---g-+moist:-g---+pound:-gggg');
  await eventually(async () => (await visitor.candidates())[0]).toBe('FOUND');
  await visitor.changeSettings(async () => {
    await visitor.page.getByText(LABEL.importPast).click();
    await visitor.field(LABEL.pastAnswers).fill('2022-01-01 found\n2022-01-02 bound\n2022-01-03 wound');
    await visitor.button(LABEL.usePastList).click();
    await eventually(() => visitor.text('dialog')).toMatch(
      new RegExp(`${PHRASE.pastAnswers(3)}.*3 Jan 2022`),
    );
  });
  await visitor.reload();
  expect(await visitor.bestGuess()).toBe('hound');
  await visitor.changeSettings(() => visitor.page.getByLabel(LABEL.usePast).uncheck());
  await eventually(async () => (await visitor.candidates())[0]).toBe('FOUND');
});

test('unclear dates are explained without the flags of the terminal', async () => {
  const visitor = await visit();
  await visitor.changeSettings(async () => {
    await visitor.page.getByText(LABEL.importPast).click();
    await visitor.field(LABEL.pastAnswers).fill('01/02/2024 heave');
    await visitor.button(LABEL.usePastList).click();
    expect(await visitor.text('dialog [role=alert]')).toMatch(new RegExp(`YYYY-MM-DD.*${PHRASE.dayOrMonth}`));
    expect(await visitor.text('dialog [role=alert]')).not.toContain('--');
  });
});

describe('storage', () => {
  const blocked = () => {
    for (const name of ['localStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
    }
  };
  const full = () => {
    Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  };

  test.each([
    ['blocked', blocked],
    ['full', full],
  ])('that is %s is reported, and everything works for the visit', async (_, script) => {
    const visitor = await visit('', { prepare: (context: BrowserContext) => context.addInitScript(script) });
    await visitor.changeSettings(() => importWords(visitor, 'cat\ndog\n'));
    expect(await visitor.text('.problems')).toContain(PHRASE.notSaved);
    await visitor.goTo(LABEL.findTab);
    await eventually(() => visitor.page.locator('.chips li').allInnerTexts()).toEqual(['CAT', 'DOG']);
  });

  test.each([
    [PHRASE.damaged, '{"version":1,"the', `${SETTINGS_KEY}:unreadable`],
    [PHRASE.newerVersion, '{"version":99}', SETTINGS_KEY],
  ])(
    'with settings that are unreadable (%s) is reported, and they are not lost',
    async (fault, stored, keptAt) => {
      const visitor = await visit();
      await visitor.page.evaluate(([key, text]) => localStorage.setItem(key, text), [SETTINGS_KEY, stored]);
      await visitor.reload();
      expect(await visitor.text('.problems')).toContain(fault);
      await visitor.changeSettings(() => visitor.field(LABEL.hard).check());
      expect(visitor.query()).toBe('?mode=hard');
      expect(await visitor.page.evaluate((key) => localStorage.getItem(key), keptAt)).toBe(stored);
    },
  );

  test('with files that are unreadable is reported', async () => {
    const visitor = await visit();
    await visitor.page.evaluate(
      () =>
        new Promise((resolve) => {
          const opening = indexedDB.open('wordle-solver');
          opening.onsuccess = () => {
            const files = opening.result.transaction('files', 'readwrite').objectStore('files');
            files.put({ version: 2 }, 'words');
            files.put('nonsense', 'past');
            files.transaction.oncomplete = resolve;
          };
        }),
    );
    await visitor.reload();
    const problems = await visitor.text('.problems');
    expect(problems).toMatch(PHRASE.newerWordFile);
    expect(problems).toMatch(PHRASE.damagedPast);
  });
});
