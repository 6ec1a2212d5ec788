import { MAX_FILE_BYTES } from '@wordle-solver/core/client';
import type { BrowserContext } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { SETTINGS_KEY } from '../src/session/theme.ts';
import { eventually, PHONE, setUpSite } from './site.ts';
import type { Visitor } from './visitor.ts';

const visit = setUpSite();

const RUSSIAN = '\uFEFFкошка\r\nМошка\r\nмошка\r\n\r\nab1de\r\nложка\r\nкрыша\r\n';

async function importWords(visitor: Visitor, content: string): Promise<void> {
  await visitor.pickFile('Import a word file', 'mine.txt', content);
  await eventually(() => visitor.text('dialog')).toContain('Now playing with');
}

test('settings are kept for the next visit, and a link does not overwrite them', async () => {
  const visitor = await visit();
  await visitor.changeSettings(async () => {
    await visitor.field('Length').selectOption('6');
    await visitor.field('Fit all clues').check();
    await visitor.field('Strategy').selectOption('entropy');
    await visitor.field('Dark').check();
  });
  await visitor.open('?list=knuth');
  await eventually(() => visitor.text('.caption')).toBe('Wordle · Knuth’s list');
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
      expect(await visitor.text('dialog')).toMatch(/4 words of 5 letters.*line 5 "ab1de"/s);
    });
    await visitor.tapKeys('кошка');
    await visitor.tapColors('кошка', 'мошка');
    await visitor.button('Enter').tap();
    await visitor.reload();
    expect(await visitor.bestGuess()).toBe('мошка');
    await visitor.button('New game').tap();
    await visitor.changeSettings(async () => {
      await visitor.button('Remove the word file').tap();
      await eventually(() => visitor.text('dialog')).not.toContain('mine.txt');
    });
    await eventually(visitor.bestGuess).toMatch(/^[a-z]{5}$/);
  });

  test('that is bad is refused, and leaves the good one in use', async () => {
    const visitor = await visit();
    await visitor.changeSettings(async () => {
      await importWords(visitor, 'cat\ndog\n');
      await visitor.pickFile('Import a word file', 'mine.txt', Buffer.from([0xff, 0, 1]));
      await eventually(() => visitor.text('dialog')).toContain('mine.txt is not text in UTF-8');
      // Made in the page, since sending it there would take seconds.
      await visitor.field('Import a word file').evaluate((input: HTMLInputElement, size) => {
        const picked = new DataTransfer();
        picked.items.add(new File([new Uint8Array(size)], 'huge.txt'));
        input.files = picked.files;
        input.dispatchEvent(new Event('change', { bubbles: true }));
      }, MAX_FILE_BYTES + 1);
      await eventually(() => visitor.text('dialog')).toContain('huge.txt is larger than the limit of 20 MB');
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
    await visitor.page.getByText('Import or paste a list').click();
    await visitor
      .field('Past answers, with or without dates')
      .fill('2022-01-01 found\n2022-01-02 bound\n2022-01-03 wound');
    await visitor.button('Use this list').click();
    await eventually(() => visitor.text('dialog')).toContain('3 past answers to 2022-01-03');
  });
  await visitor.reload();
  expect(await visitor.bestGuess()).toBe('hound');
  await visitor.changeSettings(() => visitor.page.getByLabel('Use your past answers').uncheck());
  await eventually(async () => (await visitor.candidates())[0]).toBe('FOUND');
});

test('unclear dates are explained without the flags of the terminal', async () => {
  const visitor = await visit();
  await visitor.changeSettings(async () => {
    await visitor.page.getByText('Import or paste a list').click();
    await visitor.field('Past answers, with or without dates').fill('01/02/2024 heave');
    await visitor.button('Use this list').click();
    expect(await visitor.text('dialog [role=alert]')).toMatch(/YYYY-MM-DD. Or choose whether the day/);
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
    expect(await visitor.text('.problems')).toContain('could not be saved in this browser');
    await visitor.goTo('Find');
    await eventually(() => visitor.page.locator('.chips li').allInnerTexts()).toEqual(['CAT', 'DOG']);
  });

  test.each([
    ['damaged', '{"version":1,"the', `${SETTINGS_KEY}:unreadable`],
    ['newer version', '{"version":2}', SETTINGS_KEY],
  ])(
    'with settings that are unreadable (%s) is reported, and they are not lost',
    async (fault, stored, keptAt) => {
      const visitor = await visit();
      await visitor.page.evaluate(([key, text]) => localStorage.setItem(key, text), [SETTINGS_KEY, stored]);
      await visitor.reload();
      expect(await visitor.text('.problems')).toContain(fault);
      await visitor.changeSettings(() => visitor.field('Hard').check());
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
    expect(problems).toContain('word file comes from a newer version');
    expect(problems).toContain('past answers is damaged');
  });
});
