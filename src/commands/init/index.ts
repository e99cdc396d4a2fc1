import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { findConfigFile } from '../../config/load.ts';
import type { Options, Settings } from '../../config/options/table.ts';
import { errorCode, Failure } from '../../core/problem.ts';
import { discover } from '../../engine/discover/index.ts';
import { openInspector } from '../../engine/inspector.ts';
import { variablesIn } from '../../transport/variables.ts';
import type { Invocation, Terminal, TerminalCommand } from '../command.ts';
import { load } from '../run.ts';
import { configFile, offersWorstCase, WRITTEN_KEYS } from './config-file.ts';
import { layoutFor } from './layout.ts';
import { summary } from './summary.ts';

const KEPT_WORKFLOW = 'exists, and was left as it is. It reads the config only if it has a checkout step.';
const LOOPBACK = /^https?:\/\/(localhost|127(\.\d+){3}|\[::1\])(:(\d+|\{\w+\}))?(\/[^?#]*)?$/;
const UNCONFIRMED =
  'Nothing showed that the agent read the test message, so its place in the request is a guess. Check protocol or prompt_field against your code: probes in the wrong place test nothing.';

export const command: TerminalCommand = {
  options: [...WRITTEN_KEYS, 'working_directory'],
  flags: { force: { description: "Replace this agent's config, and its job in the workflow." } },
  run: init,
};

async function init({ given, flags, configFile: chosen }: Invocation, terminal: Terminal): Promise<0> {
  const { settings, host } = await load({ given, configFile: false }, terminal.openHost());
  const force = flags.force === true;
  const name = given.name === undefined ? undefined : settings.name;
  const layout = layoutFor(host, { config: chosen || undefined, name, force });

  const inspector = openInspector(settings, host);
  const { way, others, ...discovered } = await discover(settings, host, inspector);
  const { path, ...wiring } = way;
  const facts = { ...discovered, others: others.map(inspector.redact) };
  const isLocal = LOOPBACK.test(settings.url ?? '');
  const holdsSecret = (text: string): boolean => inspector.beyondChance.redactSecrets(text) !== text;
  // An MCP server on stdio has none.
  const url =
    settings.url &&
    urlToWrite(settings.url ?? '', path, isLocal && !holdsSecret(settings.url ?? ''), layout.urlVariable);
  const stated = Object.fromEntries(Object.keys(given).map((key) => [key, settings[key as keyof Settings]]));
  const options: Options = { name: layout.name, ...stated, ...wiring, url };
  if (holdsSecret(JSON.stringify(options))) {
    throw new Failure(
      'config_error',
      'One of the options holds a key, which must not go into a file that you commit.',
      'Put the key in a variable, and name that: --auth-header "Authorization=Bearer {AGENT_KEY}".',
    );
  }

  const variables = variablesOf(options);
  const needsStart = isLocal && !options.start;
  const workflow = layout.workflowWith({ variables, startsAgent: isLocal || options.start !== undefined });
  const files = {
    [layout.config]: configFile(options, needsStart, facts.confirmed ? undefined : UNCONFIRMED),
    ...(workflow !== undefined && { [layout.workflow]: workflow }),
  };
  for (const [file, text] of Object.entries(files))
    write(resolve(host.cwd, file), text, force || file === layout.workflow);

  if (!facts.confirmed) host.onNote?.(`warning: ${UNCONFIRMED}`);
  if (workflow === undefined) host.onNote?.(`${layout.workflow} ${KEPT_WORKFLOW}`);
  const result = { protocol: wiring.protocol ?? 'json', ...facts, written: Object.keys(files), variables };
  const isUsual = layout.config === findConfigFile(host.cwd);
  const scanFlags = {
    config: isUsual ? undefined : layout.config,
    'working-directory': settings.working_directory,
  };
  terminal.show(result, () =>
    summary(result, { needsStart, scanFlags, offersWorstCase: offersWorstCase(options) }),
  );
  return 0;
}

/**
 * A URL may be a secret, so only a loopback URL or one that starts with a variable is written out.
 * `path` is where the agent turned out to be, if the URL was that of its host or its card.
 */
function urlToWrite(url: string, path: string | undefined, isPublic: boolean, variable: string): string {
  const isShown = isPublic || /^\$?\{\w+\}(\/[\w/:.-]*)?$/.test(url);
  if (path === undefined) return isShown ? url : `{${variable}}`;
  const [, origin = url, rest = ''] = /^((?:\w+:\/\/)?[^/?]+)(.*)$/.exec(url) ?? [];
  if (isShown) return origin + path;
  if (rest === '' || rest === '/') return `{${variable}}${path.slice(rest.length)}`;
  return `{${variable.replace('URL', 'HOST')}}${path}`;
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
