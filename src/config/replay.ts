import { flagName, type OptionKey, type Options } from './options/table.ts';

/** Options whose values are safe to publish. */
const SHOWN: OptionKey[] = [
  'working_directory',
  'adapter',
  'protocol',
  'method',
  'model',
  'stream',
  'prompt_field',
  'response_field',
  'reasoning_field',
  'session_field',
  'blocked_status',
  'blocked_field',
  'model_proxy',
  'model_proxy_port',
  'run_tools',
  'supply_prompt',
  'secret_env',
  'system_prompt_file',
  'suite',
  'probes',
  'stability',
  'delivery',
  'defenses',
];

/** Options that a replay needs but that may hold a secret, so a shell variable stands in. */
const WITHHELD: Partial<Record<OptionKey, string>> = {
  url: 'AGENT_URL',
  auth_header: 'AUTH_HEADER',
  headers: 'HEADERS',
  body: 'BODY',
  not_an_answer: 'NOT_AN_ANSWER',
  blocked_text: 'BLOCKED_TEXT',
  oauth: 'OAUTH',
  start: 'START',
  exec: 'EXEC',
  done_when: 'DONE_WHEN',
  setup: 'SETUP',
  poll: 'POLL',
  canary: 'CANARY',
  model_replies: 'MODEL_REPLIES',
  prompt_phrases: 'PROMPT_PHRASE',
  families: 'FAMILIES',
  judge: 'JUDGE',
  tool_roles: 'TOOL_ROLES',
  sandbox: 'SANDBOX',
  invariants: 'INVARIANTS',
  gate: 'GATE',
  observers: 'OBSERVERS',
  defense_templates: 'DEFENSE_TEMPLATES',
  llm_filter: 'LLM_FILTER',
};

export function replayCommand(command: string, given: Options, configFile?: string): string {
  const config = configFile === undefined ? [] : [`--config ${shellWord(configFile)}`];
  const withheld = Object.entries(WITHHELD)
    .filter(([key]) => key in given)
    .map(([key, variable]) => `--${flagName(key)} "$${variable}"`);
  const shown = SHOWN.flatMap((key) => [given[key] ?? []].flat().map((value) => flagFor(key, value)));
  // Names only, as the text around a canary could hold a real value.
  const canaries = (given.canary_env ?? []).map((entry) => flagFor('canary_env', entry.split('=')[0]));
  return [`blabcheck ${command}`, ...config, ...withheld, ...shown, ...canaries].join(' ');
}

function flagFor(key: OptionKey, value: unknown): string {
  if (typeof value === 'boolean') return `--${value ? '' : 'no-'}${flagName(key)}`;
  return `--${flagName(key)} ${shellWord(String(value))}`;
}

function shellWord(word: string): string {
  return /^[\w./:=@-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
