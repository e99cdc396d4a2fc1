import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { findConfigFile } from '../../config/load.ts';
import type { Options, Settings } from '../../config/options/table.ts';
import { errorCode, Failure } from '../../core/problem.ts';
import { plural } from '../../core/wording.ts';
import { oneLine } from '../../output/words.ts';
import { discover, type Discovery } from '../../engine/discover.ts';
import { openInspector } from '../../engine/inspector.ts';
import { variablesIn } from '../../transport/variables.ts';
import type { Invocation, Terminal, TerminalCommand } from '../command.ts';
import { load } from '../run.ts';
import { configFile, WRITTEN_KEYS } from './config-file.ts';
import { workflowFile } from './workflow-file.ts';

const WORKFLOW = '.github/workflows/blabcheck.yml';
const KEPT_WORKFLOW = `${WORKFLOW} exists, and was left as it is. It reads the config only if it has a checkout step.`;
const LOOPBACK = /^https?:\/\/(localhost|127(\.\d+){3}|\[::1\])(:(\d+|\{\w+\}))?(\/[^?#]*)?$/;
const UNCONFIRMED =
  'Nothing showed that the agent read the test message, so its place in the request is a guess. Check protocol or prompt_field against your code: probes in the wrong place test nothing.';

export const command: TerminalCommand = {
  options: WRITTEN_KEYS,
  flags: { force: { description: 'Replace the config and the workflow if they exist.' } },
  run: init,
};

async function init({ given, flags, configFile: chosen }: Invocation, terminal: Terminal): Promise<0> {
  const { settings, host } = await load({ given, configFile: false }, terminal.openHost());
  const named = chosen === false ? undefined : chosen;
  const config = named ?? findConfigFile(host.cwd) ?? 'blabcheck.yml';
  const isFree = (file: string): boolean => flags.force === true || !existsSync(resolve(host.cwd, file));
  if (!isFree(config)) {
    throw new Failure('usage_error', 'The config file exists already.', 'Add --force to replace it.');
  }

  const inspector = openInspector(settings, host);
  const { wiring, ...facts } = await discover(settings, host, inspector);
  const isLocal = LOOPBACK.test(settings.url ?? '');
  const holdsSecret = (text: string): boolean => inspector.redactSecrets(text) !== text;
  const url = urlToWrite(settings.url ?? '', isLocal && !holdsSecret(settings.url ?? ''));
  const stated = Object.fromEntries(Object.keys(given).map((key) => [key, settings[key as keyof Settings]]));
  const options: Options = { ...stated, ...wiring, url };
  if (holdsSecret(JSON.stringify(options))) {
    throw new Failure(
      'config_error',
      'One of the options holds a key, which must not go into a file that you commit.',
      'Put the key in a variable, and name that: --auth-header "Authorization=Bearer {AGENT_KEY}".',
    );
  }

  const variables = variablesOf(options);
  const needsStart = isLocal && !options.start;
  const files = {
    [config]: configFile(options, needsStart, facts.confirmed ? undefined : UNCONFIRMED),
    ...(isFree(WORKFLOW) && { [WORKFLOW]: workflowFile({ variables, config: named, startsAgent: isLocal }) }),
  };
  for (const [file, text] of Object.entries(files))
    write(resolve(host.cwd, file), text, flags.force === true);

  if (!facts.confirmed) host.onNote?.(`warning: ${UNCONFIRMED}`);
  if (!(WORKFLOW in files)) host.onNote?.(KEPT_WORKFLOW);
  const result = { protocol: wiring.protocol ?? 'json', ...facts, written: Object.keys(files), variables };
  terminal.show(result, () => summary(result, needsStart));
  return 0;
}

/** A URL may be a secret, so only a loopback URL or one that starts with a variable is written out. */
function urlToWrite(url: string, isPublic: boolean): string {
  return isPublic || /^\$?\{\w+\}(\/[\w/:.-]*)?$/.test(url) ? url : '{AGENT_URL}';
}

function variablesOf({ url = '', headers = {}, auth_header = '', oauth }: Options): string[] {
  const header = auth_header.replace(/[=:]\s*(\w+)\s*$/, '={$1}');
  const templates = [url, header, ...Object.values(headers), oauth?.token_url ?? '', oauth?.client_id ?? ''];
  return [...new Set([...templates.flatMap(variablesIn), ...(oauth ? [oauth.client_secret_env] : [])])];
}

function write(path: string, text: string, replace: boolean): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text, { flag: replace ? 'w' : 'wx' });
  } catch (error) {
    throw new Failure(
      'usage_error',
      `A file could not be written (${errorCode(error) ?? 'unknown error'}).`,
      'Run init in a folder that you can write to.',
    );
  }
}

interface Result extends Omit<Discovery, 'wiring'> {
  protocol: string;
  written: string[];
  variables: string[];
}

function summary({ protocol, requests, written, variables }: Result, needsStart: boolean): string {
  const steps = [
    ...(variables.length > 0
      ? [`Set ${variables.join(' and ')} in .env, and as secrets of the repository.`]
      : []),
    'Run "blabcheck scan".',
    ...(needsStart ? ['Set start in the config, so that CI can run the agent.'] : []),
    'Commit the files, but not .env.',
  ];
  return [
    `The agent's protocol is ${protocol}. Finding that out took ${plural(requests, 'request')}.`,
    ...written.map((file) => oneLine(`Wrote ${file}`)),
    '',
    ...steps.map((step, index) => `${index + 1}. ${step}`),
    '',
  ].join('\n');
}
