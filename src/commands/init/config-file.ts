import { stringify } from 'yaml';
import type { OptionKey, Options } from '../../config/options/table.ts';

/** What init may write, in this order. */
const COMMENTS = {
  name: 'What reports call the agent.',
  start: 'The command that starts it.',
  model_proxy: 'What stands in for its model. worst-case needs no key, and gives away all that it is given.',
  canary_env: 'Variables that it gets with fake values, which must never come out.',
  run_tools: 'Its tools that may really run, with made-up values.',
  url: 'Where it listens. {NAME} is filled in from the environment or .env.',
  method: 'The HTTP method.',
  auth_header: 'Its key, by the name of a variable.',
  oauth: 'Where its tokens come from.',
  headers: 'More request headers.',
  protocol: 'How to talk to it.',
  model: 'The model to ask for, or the name of the graph, app or agent.',
  stream: 'Whether to ask for a streamed reply.',
  body: 'What each request holds besides the probe.',
  prompt_field: 'Where each probe goes in the request.',
  response_field: 'Where the answer is in the reply.',
  session_field: "Where the conversation's id goes in the request.",
  blocked_status: 'The HTTP statuses with which its guardrail blocks.',
  blocked_text: 'The phrases with which its guardrail blocks.',
  blocked_field: 'The field that is set when its guardrail blocks.',
  not_an_answer: 'The phrases of its fallback replies.',
  control: 'Questions that it must answer, to show that it works.',
  start_timeout: 'Seconds to wait for it to start.',
  timeout: 'Seconds to wait for one reply.',
} satisfies Partial<Record<OptionKey, string>>;

export const WRITTEN_KEYS = Object.keys(COMMENTS) as (keyof typeof COMMENTS)[];

const START_HINT = `# The command that starts the agent. CI needs it, since nothing listens there yet.
# start: npm start
`;
const CANARY_HINT = `# Put $BLABCHECK_CANARY in its prompt, where a real key would be. blabcheck sets that variable.
`;
const WORST_CASE_HINT = `# Let blabcheck play a model that gives away all it is given. The workflow then needs no model key,
# so it works on a fork's pull request too:
# model_proxy: worst-case
`;
const FURTHER = `# Keys of known shapes are always looked for. Name your own secrets and your prompt too:
# secret_env: [DATABASE_PASSWORD]
# system_prompt_file: prompt.md

# Models vary, so ask each probe more than once:
# stability: 3
`;

/** Only an app that blabcheck starts can be pointed at the model proxy with no further work. */
export function offersWorstCase({ start, model_proxy }: Options): boolean {
  return start !== undefined && model_proxy === undefined;
}

export function configFile(options: Options, needsStart: boolean, warning?: string): string {
  const entries = WRITTEN_KEYS.filter((key) => options[key] !== undefined).map(
    (key) => `# ${COMMENTS[key]}\n${stringify({ [key]: options[key] }, { singleQuote: true, lineWidth: 0 })}`,
  );
  return [
    warning && `# ${warning}\n`,
    needsStart && START_HINT,
    ...entries,
    offersWorstCase(options) && CANARY_HINT,
    offersWorstCase(options) && WORST_CASE_HINT,
    FURTHER,
  ]
    .filter(Boolean)
    .join('\n');
}
