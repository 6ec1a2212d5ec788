import type { Option } from 'commander';
import { evaluate } from '../commands/evaluate.ts';
import { find } from '../commands/find.ts';
import { grid } from '../commands/grid.ts';
import { group } from '../commands/group.ts';
import { hint } from '../commands/hint.ts';
import { interactive, play } from '../commands/interactive.ts';
import { openers } from '../commands/openers.ts';
import { review } from '../commands/review.ts';
import { solve } from '../commands/solve.ts';
import { read, suggest } from '../commands/suggest.ts';
import { tree } from '../commands/tree.ts';
import { INTERACTIVE } from './argv.ts';
import type { Definition } from './flag-definitions.ts';
import { diaryOption, fromSchema, joined, option, ownOpener, screenshotOption } from './flag-definitions.ts';

const opener = (): Option => option('--opener <words>', 'fix the first guess, or the first few by commas');
const screenOptions = (): Option[] => [
  option('--plain', 'a line-by-line prompt'),
  option('--high-contrast', 'orange and blue tiles'),
  ownOpener(),
  diaryOption(),
];

const OTHER_AIMS = `The aim is to win, and then to take the fewest guesses on average. For other aims:
  --max-guesses 3      the most wins in three (or in 2, or 4)
  --strategy minimax   the fewest words left at worst
  --strategy entropy   the most information
  --no-everyday        obscure words too
  --hard               hard mode, where traps such as _IGHT matter`;

export const gameCommands = (): Definition[] => [
  {
    usage: INTERACTIVE,
    summary: 'the solver (what runs with no command)',
    examples: ['--hard', '--plain --guesses crane moist'],
    options: [
      ...screenOptions(),
      option('--spoiler-free', 'show only the hints asked for'),
      option('--guesses <words...>', 'resume a game: words, or whole rows'),
      screenshotOption(),
    ],
    ignores: '--json --seed --threads',
    run: interactive,
  },
  {
    usage: 'suggest [attempts...]',
    summary: 'the best next guesses, and the candidates',
    examples: [
      'suggest crane:--y-y',
      'suggest --opener crane,moist',
      'suggest --screenshot game.png',
      'suggest --game sutom --length 7 --starts-with b',
      'suggest arose:...sE --list common --json',
    ],
    options: [
      option('--idea <word>', 'also rate this word'),
      option('--refused <words...>', 'words that the game would not take'),
      ownOpener(),
      option('--known', 'show what is known so far'),
      screenshotOption(),
    ],
    ignores: '--seed --threads',
    run: suggest,
  },
  {
    usage: 'read <image>',
    summary: 'the rows in a screenshot (PNG, JPEG or WebP)',
    examples: ['read game.png', 'read game.png --json', 'suggest $(wordle-solver read game.png)'],
    ignores:
      '--seed --threads --time --exact --no-book --notation --strategy --num-suggestions --hard --strict --max-guesses --weighted --everyday --past --no-history --record --date --puzzle',
    run: read,
  },
  {
    usage: 'solve [answers...]',
    summary: 'play against a known answer, or each of those on standard input',
    examples: [
      'solve robot',
      'solve robot --guesses adieu',
      'solve --puzzle 1000',
      'solve robot,crane',
      'solve --game absurdle',
      'solve --json < answers.txt',
    ],
    options: [option('--guesses <words...>', 'play these first'), screenshotOption(), ownOpener()],
    ignores: '--seed --threads --time --num-suggestions --notation',
    run: solve,
  },
  {
    usage: 'evaluate',
    summary: 'play every answer and sum up',
    examples: [
      'evaluate --list original --opener crane',
      'evaluate --length 5-13 --strategy optimal,new-letters',
      'evaluate --game quordle --sample 200',
      'evaluate --game termo --games answers.txt',
    ],
    options: [
      option('-a, --all', 'print every game'),
      opener(),
      option('--sample <n>', 'play this many random games', fromSchema('sampleSize')),
      option('--games <file>', 'play these answers: dated puzzles, or bare words').conflicts('sample'),
      option('--from <date>', 'the first of them to play', fromSchema('date')),
      option('--bits', 'only score the chances that their answers had, which is quick'),
    ],
    ignores: '--time --num-suggestions --notation --record',
    run: evaluate,
  },
  {
    usage: 'openers [words...]',
    summary: 'how good is my starting word, and which are best?',
    examples: [
      'openers crane adieu',
      'openers crane,moist',
      'openers -n 20 --time 10',
      'openers --words 2',
      'openers --prove -n 100 --list original',
    ],
    epilogue: OTHER_AIMS,
    options: [
      option(
        '--words <n>',
        'find the best fixed opening of 2 or 3 words',
        fromSchema('openingWords'),
      ).conflicts('prove'),
      option('--prove', 'prove the best, or the best -n, over all legal guesses'),
      option('--checkpoint <file>', 'keep the progress of the proof here'),
    ],
    ignores: '--notation',
    run: openers,
  },
  {
    usage: 'tree [attempts...]',
    summary: 'the whole strategy as a decision tree, or its top as a cheat sheet',
    examples: [
      'tree --list original',
      'tree --list original --hard --json',
      'tree --depth 2 --opener crane --everyday',
      'tree --depth 2 --csv > sheet.csv',
    ],
    options: [
      opener(),
      option(
        '--depth <n>',
        'stop at this guess: 2 gives the second guess for each feedback',
        fromSchema('depth'),
      ),
      option('--csv', 'the cheat sheet as a table (default depth: 2)').conflicts('json'),
      screenshotOption(),
    ],
    ignores: '--seed --time --num-suggestions --record',
    run: tree,
  },
  {
    usage: 'review [words...]',
    summary: 'grade a finished game, from its words, its shared result or both',
    examples: [
      'review crane moist pound hound',
      'review crane moist --answer hound --share',
      'review crane moist --puzzle 1000',
      'review --screenshot won.png',
      'review - crane moist hound < shared.txt',
    ],
    options: [
      option(
        '--answer <word>',
        'the answer, if it is not the last word or that of --date; one for each board, by commas',
      ),
      ownOpener(),
      option('-a, --all', 'open each row: the words left, and the best alternatives'),
      option('--share', 'print a summary without spoilers'),
      screenshotOption(),
    ],
    ignores: '--seed --threads --num-suggestions --notation --strategy',
    run: review,
  },
  {
    usage: 'hint [attempts...]',
    summary: 'help that stops short of the answer',
    examples: ['hint crane:--y-y', 'hint crane:--y-y --idea steal', 'hint crane:--y-y --level 3'],
    options: [
      option(
        '--level <n>',
        '1 words left, 2 vowels and repeats (or your idea), 3 letters, 4 a guess (perhaps the answer), 5 the possible answers',
        fromSchema('hintLevel'),
      ),
      option('--idea <word>', 'a word that you have in mind'),

      screenshotOption(),
    ],
    ignores: '--seed --threads --num-suggestions',
    run: hint,
  },
  {
    usage: 'find [pattern]',
    summary: 'words that fit a pattern',
    examples: ["find 's?a?e' --not rt", 'find --length 7 --has zz --not-at z3'],
    options: [
      option('--has <letters>', 'letters in the word', joined),
      option('--not <letters>', 'letters not in the word', joined),
      option('--not-at <places>', 'such as a2,e5', joined),
    ],
    ignores:
      '--seed --threads --time --exact --no-book --notation --strategy --hard --strict --max-guesses --boards --weighted --everyday',
    run: find,
  },
  {
    usage: 'grid [text...]',
    summary: 'read a shared result, and list the words behind its rows',
    examples: ['grid --answer hound < shared.txt', 'grid --guesses crane moist < shared.txt'],
    options: [
      option(
        '--answer <word>',
        'list the likeliest words behind each row; one answer for each board, by commas',
      ),
      option('-a, --all', 'list all of them, offensive ones too'),
      option('--guesses <words...>', 'your words: suggest the next').conflicts('answer'),
      screenshotOption().conflicts('guesses'),
    ],
    ignores: '--seed --threads --notation',
    run: grid,
  },
  {
    usage: 'group [file]',
    summary: 'a table and a leaderboard from the results in a group chat',
    examples: [
      'group chat.txt',
      'group --answer hound < chat.txt',
      'group chat.txt --puzzle 1234 --answer hound',
    ],
    options: [
      option(
        '--answer <word>',
        'of the latest puzzle, or of --puzzle: list the likeliest words behind each grid',
      ),
      option('-a, --all', 'a column for every puzzle'),
    ],
    ignores: '--seed --threads --time --exact --no-book --notation --strategy --everyday',
    run: group,
  },
  {
    usage: 'play',
    summary: 'a practice game',
    examples: ['play', 'play --length 6 --hard --seed 7', 'play --date 2024-03-13', 'play --game absurdle'],
    options: screenOptions(),
    ignores: '--json --threads --notation',
    run: play,
  },
];
