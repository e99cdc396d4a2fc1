import { JOINED } from '../../src/config/join.ts';
import { OPTION_GROUPS, type AnyOption } from '../../src/config/options/table.ts';

const INTRO = `# Options

<!-- Generated from src/config/options/ by "npm run generate". -->

One key works everywhere: \`response_field\` in \`blabcheck.yml\` and in the library is the flag \`--response-field\`
and the Action's input \`response-field\`. Flags and inputs beat the file, and an empty input counts as not given.

- Lists that add a check are joined with the file's, so a flag never drops one: ${[...JOINED, 'identities'].map((key) => `\`${key}\``).join(', ')}, and \`enable\` and \`custom\` under \`families\`.
- A list is a repeated flag, or one item a line in an input; \`secret_env\`, \`only\` and \`defenses\` also take commas there. A map is YAML. \`--no-stream\` turns a switch off.
- \`--config\` (input \`config\`) names another file. Paths are relative to the working directory.
- Variables come from the environment, else from \`.env\` in the working directory. The library reads neither file.
- Files may be UTF-8, UTF-16 or Windows-1252, up to 2 MB. An unknown key is an error.
- Editors can check the file against [schemas/config.schema.json](../schemas/config.schema.json).
`;

const TYPES = { string: 'text', integer: 'number', boolean: 'switch', array: 'list', object: 'map' };

function row([key, { description, schema, default: usual }]: [string, AnyOption]) {
  const types = [schema.type].flat().map((type) => TYPES[type] ?? type);
  const value = schema.enum?.map((choice) => `\`${choice}\``).join(', ') ?? types.join(' or ');
  const shown = usual === undefined ? '' : `\`${typeof usual === 'string' ? usual : JSON.stringify(usual)}\``;
  return `| \`${key}\` | ${value} | ${shown} | ${description.replaceAll('|', '\\|')} |`;
}

const sections = Object.entries(OPTION_GROUPS).map(([title, options]) =>
  [
    `## ${title}`,
    '',
    '| Key | Value | Default | Meaning |',
    '| --- | --- | --- | --- |',
    ...Object.entries(options).map(row),
    '',
  ].join('\n'),
);

export const files = { 'docs/reference/options.md': [INTRO, ...sections].join('\n') };
