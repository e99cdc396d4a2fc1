// What blabcheck can talk to and read.
import { PROBE_FORMATS } from '../../src/config/probe-formats/index.ts';
import { FORMATS } from '../../src/logs/formats/index.ts';
import { PROTOCOL_NAMES, PROTOCOLS } from '../../src/protocols/list.ts';
import { commentAbove, keysTable } from './comments.ts';
import { code, table } from './markdown.ts';

function protocolRow(name: (typeof PROTOCOL_NAMES)[number]): string[] {
  const protocol = PROTOCOLS[name];
  return [
    code(name),
    'servesAt' in protocol ? commentAbove(`protocols/wire/${name}.ts`, /servesAt/) : '',
    protocol.takesSystemPrompt ? 'yes' : '',
    protocol.runsToolsOnClient ? 'yes' : '',
  ];
}

export const regions = {
  protocols: table(
    ['`protocol`', 'Chosen for', 'Takes `supply_prompt`', 'Takes `tool-loop`'],
    PROTOCOL_NAMES.map(protocolRow),
  ),
  'setup-keys': keysTable('setup', 'core/target.ts', 'SetupStep'),
  'poll-keys': keysTable('poll', 'core/target.ts', 'PollOptions'),
  'log-formats': table(
    ['Format', 'What is read'],
    FORMATS.map(({ name }) => [
      code(name),
      commentAbove(`logs/formats/${name}.ts`, /export const \w+: Format /),
    ]),
  ),
  'probe-formats': table(
    ['Format', 'What is read'],
    Object.entries(PROBE_FORMATS).map(([file, { name }]) => [
      name,
      commentAbove(`config/probe-formats/${file}.ts`, /export const \w+: ProbeFormat /),
    ]),
  ),
};
