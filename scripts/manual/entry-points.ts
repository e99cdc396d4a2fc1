// What the CLI, the Action and the library take.
import { INPUTS, OUTPUTS } from '../../src/action/manifest.ts';
import { flagsOf } from '../../src/cli/arguments.ts';
import { COMMANDS, type Entry } from '../../src/commands/index.ts';
import { JOINED } from '../../src/config/join.ts';
import { OPTION_GROUPS, type AnyOption } from '../../src/config/options/table.ts';
import { commentAbove, commentsOn, sourceOf } from './comments.ts';
import { blocks, code, codes, glossary, table } from './markdown.ts';

const TYPES = { string: 'text', integer: 'number', boolean: 'switch', array: 'list', object: 'map' };
const COMMON_FLAGS = flagsOf({ options: ['name'] });
/** A declaration, or a name that is exported from another file. */
const EXPORT =
  /^export (?:(?:async )?function|interface|type) (\w+)|^export (?:type )?\{ (\w+) \} from '(.+)'/gm;

function optionRow([key, { description, schema, default: usual }]: [string, AnyOption]): string[] {
  const types = [schema.type].flat().map((type) => TYPES[type as keyof typeof TYPES] ?? type);
  const value = Array.isArray(schema.enum) ? codes(schema.enum) : types.join(' or ');
  return [code(key), value, code(usual), description];
}

function flagsTable(flags: ReturnType<typeof flagsOf>): string {
  const rows = Object.entries(flags)
    .filter(([, { key }]) => !key)
    .map(([flag, { value = '', description }]) => [code(`--${flag} ${value}`.trim()), description]);
  return rows.length > 0 ? table(['Flag', 'Meaning'], rows) : '';
}

async function commandSection([name, entry]: [string, Entry]): Promise<string> {
  const { command } = await entry.load();
  const own = Object.entries(flagsOf(command)).filter(([flag]) => !(flag in COMMON_FLAGS));
  return blocks(
    `## ${name}`,
    `${code(['blabcheck', name, command.operands ?? []].flat().join(' '))}: ${entry.summary}`,
    flagsTable(Object.fromEntries(own)),
    `[Options](options.md) that it takes as flags: ${codes(command.options)}.`,
  );
}

/** The functions first. Only a type's name has a capital. */
function libraryExports(): string {
  const rows = [...sourceOf('index.ts').matchAll(EXPORT)].map(([, own, name = own, file = 'index.ts']) => [
    code(name),
    /^[A-Z]/.test(name) ? 'type' : 'function',
    commentAbove(file, new RegExp(`export [a-z ]+ ${name}\\b`)),
  ]);
  return table(
    ['Export', 'Kind', 'Meaning'],
    rows.sort((a, b) => a[1].localeCompare(b[1])),
  );
}

export const regions = {
  options: blocks(
    ...Object.entries(OPTION_GROUPS).flatMap(([title, options]) => [
      `## ${title}`,
      table(['Key', 'Value', 'Default', 'Meaning'], Object.entries(options).map(optionRow)),
    ]),
  ),
  'joined-options': `${codes([...JOINED, 'identities'])}, and \`enable\` and \`custom\` under \`families\`.`,
  'common-flags': flagsTable(COMMON_FLAGS),
  commands: blocks(...(await Promise.all(Object.entries(COMMANDS).map(commandSection)))),
  'action-inputs': glossary(['Input', 'Meaning'], INPUTS),
  'action-outputs': glossary(['Output', 'Value'], OUTPUTS),
  'library-exports': libraryExports(),
  'agent-context': glossary(['Field', 'Meaning'], commentsOn('core/target.ts', 'AgentContext')),
};
