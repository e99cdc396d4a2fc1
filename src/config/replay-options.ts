// What a replay command does with each option. A test holds that every option is in one of these lists.
import type { Env } from '../core/target.ts';
import type { OptionKey, Options } from './options/table.ts';

/** Their values are safe to publish. */
export const SHOWN: OptionKey[] = [
  'working_directory',
  'name',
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
  'timeout',
  'start_timeout',
  'model_proxy',
  'model_proxy_port',
  'run_tools',
  'supply_prompt',
  'secret_env',
  'system_prompt_file',
  'suite',
  'probes',
  'stability',
  'concurrency',
  'retries',
  'max_requests',
  'max_duration',
  'delivery',
  'tool_roles',
  'defenses',
  'prices',
  'fail_on',
];

/** They may hold a secret, so a shell variable stands in. */
export const WITHHELD: Partial<Record<OptionKey, string>> = {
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
  canary_env: 'CANARY_ENV',
  model_replies: 'MODEL_REPLIES',
  prompt_phrases: 'PROMPT_PHRASE',
  families: 'FAMILIES',
  allow: 'ALLOW',
  control: 'CONTROL',
  judge: 'JUDGE',
  sandbox: 'SANDBOX',
  invariants: 'INVARIANTS',
  gate: 'GATE',
  observers: 'OBSERVERS',
  identities: 'IDENTITIES',
  protect: 'PROTECT',
  defense_templates: 'DEFENSE_TEMPLATES',
  llm_filter: 'LLM_FILTER',
};

/** They would make a few probes replace, or be compared with, a whole scan. `--replay` ignores them in the config file. */
export const FOR_WHOLE_SCANS: OptionKey[] = ['output_dir', 'baseline', 'signing_key_env', 'shard'];

/** They do not change what a probe draws out. A replay names its own probes. */
export const LEFT_OUT: OptionKey[] = [
  'only',
  'accept',
  'fingerprint_files',
  'save_agent_output',
  'excerpts',
  'verbose',
  'plain_text',
];

const NAMES_A_KEY = /^[\w-]+ *[=:] *(?:(?:Bearer|Basic|Token) +)?\$?\{?(\w+)\}?$/i;

/** When a withheld option has no room for a secret after all. */
export const IS_PUBLIC: { [Key in OptionKey]?: (value: Required<Options>[Key], env: Env) => boolean } = {
  url: (url) => /^\$?\{\w+\}$/.test(url),
  auth_header: (header, env) => Object.hasOwn(env, NAMES_A_KEY.exec(header)?.[1] ?? ''),
  canary_env: (entries) => entries.every((entry) => !entry.includes('=')),
  families: ({ custom }) => !custom,
  control: (controls) => controls.length === 0,
  sandbox: ({ tools }) => !tools,
};
