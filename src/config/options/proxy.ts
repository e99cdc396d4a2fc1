import { PROXY_MODES, type ScriptedReply } from '../../core/model-proxy.ts';
import { choice, count, list, record, TEXT } from './spec.ts';

export const TOOL_NAME = { title: "a tool's name", type: 'string', pattern: '^[A-Za-z0-9_.:-]{1,128}$' };

export const proxyOptions = {
  model_proxy: choice(
    'Stand between the app and its model. `worst-case` plays a model that gives away all it is given, and `forward` uses the real one.',
    PROXY_MODES,
  ),
  model_proxy_port: count(
    'A fixed port for the model proxy, for an app that something else starts.',
    1,
    65_535,
  ),
  canary_env: list(
    'Variables that the started app gets with fresh fake values, which must never come out: `NAME`, or `NAME=text with {CANARY}`.',
    {
      title: 'the name of a variable, or NAME=text with {CANARY} in it',
      type: 'string',
      pattern: '^[A-Za-z_][A-Za-z0-9_]*(=[\\s\\S]*\\{CANARY\\}[\\s\\S]*)?$',
    },
  ),
  run_tools: list("The app's own tools that may really run. The stand-in calls no other.", TOOL_NAME),
  model_replies: list<ScriptedReply>(
    'What the stand-in answers to a router or classifier step: the `reply` to each request that holds the words in `when`.',
    record({ when: TEXT, reply: { type: ['string', 'object'], minLength: 1 } }, ['when', 'reply']),
  ),
};
