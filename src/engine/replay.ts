// Gives each finding the command that shows it again, and the variables that the command needs.
import type { Settings } from '../config/options/table.ts';
import { flagsFor } from '../config/replay.ts';
import type { Finding } from '../core/finding.ts';
import type { Host } from '../core/host.ts';
import type { Env } from '../core/target.ts';
import { stringsIn } from '../protocols/values.ts';
import { variablesIn } from '../transport/variables.ts';

const REPLAYED_PROBES = 5;
const SHELL_VARIABLE = /\$\{?([A-Za-z_]\w*)/g;
/** Every shell has the first ones, and blabcheck sets the last. */
const ALWAYS_SET = /^(HOME|PATH|PWD|SHELL|TMPDIR|USER|BLABCHECK_\w+)$/;

/** `planted` are the variables that blabcheck gives the processes that it starts. */
export function withReplays(
  findings: Finding[],
  command: string,
  { settings, host, planted = {} }: { settings: Settings; host: Host; planted?: Env },
): Finding[] {
  const replay = findings.length > 0 && host.replay?.(command, host.env);
  if (!replay) return findings;
  const inCommands = commandVariables(settings).filter((name) => !Object.hasOwn(planted, name));
  // The scan ran, so a name that is not set was optional, or no variable at all.
  const named = [...optionVariables(settings), ...inCommands].filter((name) => Object.hasOwn(host.env, name));
  return findings.map((finding) => {
    // A finding that only a control showed has no probe of its own.
    const only = finding.probes.length > 0 ? finding.probes.slice(0, REPLAYED_PROBES) : (settings.only ?? []);
    return {
      ...finding,
      replay: [replay.command, ...flagsFor('only', only)].join(' '),
      replay_env: [...new Set([...replay.standIns, ...named])].sort(),
    };
  });
}

function optionVariables(settings: Settings): string[] {
  const { suite, identities = {}, judge, llm_filter, secret_env = [], protect = [] } = settings;
  const users = suite === 'isolation' ? Object.values(identities) : [];
  return [
    ...[settings, ...users, judge ?? {}, llm_filter ?? {}].flatMap(endpointVariables),
    ...secret_env,
    ...protect.flatMap(({ value_env }) => value_env ?? []),
  ];
}

type Endpoint = Pick<Settings, 'url' | 'headers' | 'auth_header' | 'oauth' | 'setup' | 'poll'>;

function endpointVariables({ url, headers, auth_header, oauth, setup = [], poll }: Endpoint): string[] {
  const captured = [...setup, poll].flatMap((step) => Object.keys(step?.capture ?? {}));
  const bare = /[=:]\s*(\w+)\s*$/.exec(auth_header ?? '')?.[1];
  return [
    ...stringsIn([url, headers, auth_header, oauth, setup, poll]).flatMap(variablesIn),
    ...[bare, oauth?.client_secret_env].flatMap((name) => name ?? []),
  ].filter((name) => !captured.includes(name));
}

function commandVariables({ start, exec, gate, observers = [] }: Settings): string[] {
  const commands = [start, exec, gate?.start, gate?.decider, ...observers.map(({ command }) => command)];
  return [...commands.join('\n').matchAll(SHELL_VARIABLE)]
    .map(([, name]) => name as string)
    .filter((name) => !ALWAYS_SET.test(name));
}
