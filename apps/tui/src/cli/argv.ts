import type { Command } from 'commander';

/** The command that runs when none is named. */
export const INTERACTIVE = 'interactive';

const SPELLINGS: Readonly<Record<string, string>> = { '--len': '--length', '--sugg': '-n', '-s': '-n' };

const USUAL_SUBCOMMANDS: Readonly<Record<string, string>> = { diary: 'stats', config: 'show' };

/** Feedback after a space, as in `crane --y-g`, would pass for an option. */
const isFeedback = (token: string): boolean => /^-[-._,]*[-._,gybx]{2,}$/i.test(token);

/** Rewrites the arguments so that they start with a command, and the spellings of other solvers work. */
export function normalizeArguments(argv: readonly string[], program: Command): string[] {
  const options = program.commands
    .flatMap((command) => [command, ...command.commands])
    .flatMap((command) => command.options);
  const optionFor = (token: string): (typeof options)[number] | undefined =>
    options.find(({ long, short }) => token === long || token === short);
  const names = [...program.commands.map((command) => command.name()), 'help'];

  let command: string | undefined;
  let implied = INTERACTIVE;
  let isInList = false;
  const rest: string[] = [];
  const operands: string[] = [];
  const queue = argv.flatMap((token) => /^(--len|--sugg|--test)=(.*)$/s.exec(token)?.slice(1) ?? token);
  for (let token = queue.shift(); token !== undefined; token = queue.shift()) {
    if (token === '--') operands.push(...queue.splice(0));
    else if (token === '--test') {
      implied = 'solve';
      operands.unshift(...queue.splice(0, 1));
    } else if (SPELLINGS[token] === '-n' && !/^\d+$/.test(queue[0] ?? '')) implied = 'suggest';
    else if (isFeedback(token) && isInList) rest.push(`${rest.pop()} ${token}`);
    else if (!isFeedback(token) && /^-./.test(token)) {
      const flag = SPELLINGS[token] ?? token;
      if (flag === '--all' || flag === '-a') implied = 'evaluate';
      rest.push(flag, ...(optionFor(flag)?.required ? queue.splice(0, 1) : []));
      isInList = optionFor(flag)?.variadic ?? false;
    } else if (isInList) rest.push(token);
    else if (command === undefined && operands.length === 0 && names.includes(token)) command = token;
    else operands.push(token);
  }

  if (command === undefined && implied === INTERACTIVE) {
    const aboutProgram = rest.filter((token) => /^(-h|--help|-V|--version)$/.test(token));
    if (aboutProgram.length > 0) return aboutProgram;
    // A lone word is more likely a mistyped command than a row without its feedback.
    if (operands.length === 1 && /^[a-z]+$/.test(operands[0])) return operands;
    if (operands.length > 0 || rest.includes('--json')) implied = 'suggest';
  }
  const usual = USUAL_SUBCOMMANDS[command ?? ''];
  if (usual && operands.length === 0 && !rest.some((token) => /^(-h|--help)$/.test(token)))
    operands.push(usual);
  const subcommand = ['history', 'diary', 'config', 'help'].includes(command ?? '')
    ? operands.splice(0, 1)
    : [];
  return [command ?? implied, ...subcommand, ...rest, ...(operands.length > 0 ? ['--', ...operands] : [])];
}
