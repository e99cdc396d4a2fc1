// The names that a build offers.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parse } from 'yaml';

const shipped = (root, file) => parse(readFileSync(join(root, file), 'utf8'));
const entriesOf = (object, describe) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, describe(value, key)]));

/**
 * Every field of a schema with its types, values and default, whatever its definitions are called.
 * A field that users write must stay `optional`, and one that they read must stay `required`.
 */
function fieldsOf(schema, promise) {
  function describe(node) {
    if (node.$ref) return describe(schema.definitions[decodeURIComponent(node.$ref.split('/').at(-1))]);
    const { type, properties = {}, required = [], items = [], additionalProperties, anyOf = [] } = node;
    const presence = (key) => (required.includes(key) ? 'required' : 'optional');
    return [
      type,
      { value: node.enum ?? node.const, default: node.default },
      entriesOf(properties, (field, key) => [presence(key) === promise ? promise : [], describe(field)]),
      { '[]': [items].flat().map(describe) },
      typeof additionalProperties === 'object' ? { '*': describe(additionalProperties) } : [],
      anyOf.map(describe),
    ];
  }
  return describe(schema);
}

async function flagsOf(run, command, bin) {
  const { stdout } = await run([...command, '--help'], { bin });
  const flags = [...stdout.matchAll(/^ {2,4}(--[a-z-]+)( \S)?/gm)];
  return Object.fromEntries(flags.map(([, flag, value]) => [flag, value ? 'takes a value' : 'switch']));
}

export const OFFERS = {
  action({ root }) {
    const { inputs, outputs, runs } = shipped(root, 'action.yml');
    return {
      inputs: entriesOf(inputs, (input) => ({
        required: input.required ?? false,
        default: input.default ?? null,
      })),
      outputs: Object.keys(outputs),
      main: runs.main,
    };
  },

  async commands({ run }) {
    const { stdout } = await run(['--help']);
    const commands = {};
    for (const [, name] of stdout.matchAll(/^ {2}([a-z]+) {2}/gm))
      commands[name] = await flagsOf(run, [name]);
    for (const bin of ['agentproof-scan', 'agentproof-scan-trace'])
      commands[bin] = await flagsOf(run, [], bin);
    return commands;
  },

  async package({ root }) {
    const { name, bin, exports } = shipped(root, 'package.json');
    const library = await import(pathToFileURL(join(root, 'dist/index.js')).href);
    return { name, bin, exports, library: entriesOf(library, (value) => typeof value) };
  },

  types({ root }) {
    const declarations = readFileSync(join(root, 'dist/types/index.d.ts'), 'utf8');
    const exported = [...declarations.matchAll(/^export (?:type \{([^}]+)\}|(?:type|interface) (\w+))/gm)];
    return { types: exported.flatMap(([, list, name]) => name ?? list.match(/\w+(?=\s*(,|$))/g)) };
  },

  'config-keys': ({ root }) => ({
    config: fieldsOf(shipped(root, 'schemas/config.schema.json'), 'optional'),
  }),
  'probe-keys': ({ root }) => ({ probes: fieldsOf(shipped(root, 'schemas/probes.schema.json'), 'optional') }),
  /** The reason slugs are the values of `abort_reason`. */
  'report-fields': ({ root }) => ({
    report: fieldsOf(shipped(root, 'schemas/report.schema.json'), 'required'),
  }),
};
