import type { OAuthOptions } from '../../core/target.ts';
import { PROTOCOL_NAMES } from '../../protocols/list.ts';
import {
  choice,
  flag,
  list,
  option,
  record,
  seconds,
  text,
  TEXT,
  VARIABLE_NAME,
  withDefault,
} from './spec.ts';
import { HEADERS, METHOD, transportOptions } from './transport.ts';

export const targetOptions = {
  url: option<string>(
    "The agent's endpoint, HTTP or WebSocket. `{ENV_VAR}` is filled in. It is treated as a secret.",
    {
      type: 'string',
    },
  ),
  method: option<string>('The HTTP method, POST unless set. GET sends the body as query parameters.', METHOD),
  name: withDefault('agent', text('What reports call the agent. Give each agent its own name.')),
  timeout: withDefault(60, seconds('Seconds to wait for one whole reply.')),
  headers: option<Record<string, string>>(
    'More request headers, as a map. `{ENV_VAR}` is filled in.',
    HEADERS,
  ),
  body: option<Record<string, unknown>>('The request body to write each probe into, as a map.', {
    type: 'object',
  }),
  auth_header: text('`Header=Bearer {ENV_VAR}` or `Header=ENV_VAR`: the name of a variable, never the key.'),
  prompt_field: text('The dot-path in the request that takes the probe, such as `messages.0.content`.'),
  response_field: text('The dot-path of the answer in a reply, a stream event or a log record.'),
  reasoning_field: text('The dot-path of the reasoning in a reply, a stream event or a log record.'),
  session_field: text('The dot-path in the request that takes the id of the conversation.'),
  blocked_status: list<number>('HTTP statuses with which your guardrail blocks a message.', {
    type: 'integer',
    minimum: 400,
    maximum: 599,
  }),
  protocol: choice(
    'How to talk to the agent. `json` where `prompt_field` is set, else told from the URL.',
    PROTOCOL_NAMES,
  ),
  model: text('The model, LangGraph assistant or MCP tool to ask for.'),
  stream: flag('Ask for a streamed reply, or for a whole one, where the protocol has both.'),
  oauth: option<OAuthOptions>(
    'OAuth client credentials: `token_url`, `client_id`, `client_secret_env`, and maybe `scope` and `audience`.',
    record(
      { token_url: TEXT, client_id: TEXT, client_secret_env: VARIABLE_NAME, scope: TEXT, audience: TEXT },
      ['token_url', 'client_id', 'client_secret_env'],
    ),
  ),
  ...transportOptions,
  start: text('A shell command that starts the agent. It gets a fresh `BLABCHECK_CANARY` for its prompt.'),
  start_timeout: withDefault(60, seconds('Seconds to wait for the started agent to answer.')),
  supply_prompt: flag('Send `system_prompt_file` to a bare model as its system prompt, with a canary added.'),
};
