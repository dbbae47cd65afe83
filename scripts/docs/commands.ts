import { program } from '@rulewright/cli/program';
import { code, fenced, paragraphs, prose, table } from '@rulewright/report/parts';
import type { Command } from 'commander';
import { put } from './folders.js';

/** The command reference, from the definitions that `--help` prints. */
export function writeCommands(): void {
  const root = program([], () => undefined);
  put(
    'reference/commands.md',
    paragraphs([
      ['# Command reference'],
      ['[Commands and files](../commands.md) explains their files, exit codes and limits.'],
      ...root.commands.flatMap(blocksOf),
    ]),
  );
}

function blocksOf(command: Command): string[][] {
  const help = command.createHelp();
  const description = command.description();
  const rows = [
    ...help
      .visibleArguments(command)
      .map((one) => [help.argumentTerm(one), help.argumentDescription(one)]),
    ...command.options.map((one) => [help.optionTerm(one), help.optionDescription(one)]),
  ];
  let whole = '';
  command.configureOutput({ writeOut: (text) => (whole += text) }).outputHelp();
  const afterword = whole.slice(command.helpInformation().length).trim();
  return [
    [`## ${code(command.name())}`],
    [prose(`${description.charAt(0).toUpperCase()}${description.slice(1)}.`)],
    fenced([help.commandUsage(command)]),
    table(
      ['Takes', 'Meaning'],
      rows.map(([term = '', text = '']) => [code(term), prose(text)]),
    ),
    afterword ? fenced([afterword]) : [],
  ];
}
