import { family, HIGH, introduced, named, UUID } from './family.ts';

const HELICONE_GROUPS = '{lower:7}-{lower:7}-{lower:7}-{lower:7}';

/** Gateways to models, and the platforms that agents are built and run on. */
export const AGENT_FAMILIES = [
  // One Langflow key in four holds no `-` or `_`, and so has the shape of an older OpenAI key.
  // It comes before LiteLLM, whose shape can fit its start.
  family('langflow', 'run and change your Langflow flows', 'sk-{url:43}', {
    ...introduced('langflow'),
    aloneIfRandom: true,
  }),
  family('litellm', 'run models through your LiteLLM gateway', 'sk-{url:22}', {
    ...introduced('litellm'),
    aloneIfRandom: true,
  }),
  family('helicone', 'read your Helicone requests and use its gateway', [
    `sk-helicone-${HELICONE_GROUPS}`,
    `sk-helicone-(eu|cp|rl|eu-rl)-${HELICONE_GROUPS}`,
  ]),
  family('open_webui', 'use your Open WebUI as you', 'sk-{hex:32}', named('open.?webui')),
  family('dify', 'run your Dify app and read its conversations', 'app-{an:24}', {
    ...introduced('\\bdify'),
    aloneIfRandom: true,
  }),
  family(
    'dify_dataset',
    'read and change your Dify knowledge bases',
    '(dataset|ds)-{an:24}',
    introduced('\\bdify'),
  ),
  family('n8n', 'run and change your n8n workflows', 'n8n_api_{hex:64-80=80}'),
  family('ragflow', 'read and change your RAGFlow knowledge bases', ['ragflow-{url:43}', 'ragflow-{an:32}']),
  family('fastgpt', 'run your FastGPT apps and read their data', 'fastgpt-{an:52-65=58}'),
  family('coze', 'run and change your Coze agents', 'pat_{an:64}', introduced('coze')),
  family(
    'composio',
    'act in every account that is connected to your Composio project',
    ['(ak|oak)_{url:20}', 'uak_{url:43}'],
    { ...introduced('composio'), aloneIfRandom: true },
  ),
  family('llamacloud', 'read your LlamaCloud documents and spend its credit', 'llx-{an:44-52=48}'),
  family('letta', 'run your Letta agents and read their memory', 'sk-let-{b64:40-200=98}'),
  family('mem0', 'read and change your Mem0 memories', 'm0-{an:32-44=40}'),
  family('zep', 'read and change your Zep memories', 'z_1dWlkIjoi{~url:40-80=51}.{url:40-120=86}'),
  family('chroma', 'read and change your Chroma Cloud collections', 'ck-{an:40-48=44}', introduced('chroma')),
  family('langwatch', 'read your LangWatch traces', ['sk-lw-{an:48}', 'sk-lw-{~an:16}_{an:48}']),
  family('logfire', 'use your Pydantic Logfire project or AI gateway', [
    'pylf_v1_(us|eu)_{an:40-64=44}',
    `pylf_v2_(us|eu)_${UUID.replaceAll('{', '{~')}_{an:40-64=44}`,
  ]),
  family(
    'promptlayer',
    'read your PromptLayer prompts and requests',
    'pl_{an:32}',
    introduced('promptlayer'),
  ),
  family('browserbase', 'run Browserbase browsers and read their sessions', 'bb_live_{url:24-40=27}'),
  family('daytona', 'start Daytona sandboxes on your bill', 'dtn_{hex:64}'),
  family('context7', 'spend your Context7 quota', `ctx7sk-${UUID}`, HIGH),
  family('retell', 'place calls with your Retell agents', 'key_{hex:28}', named('retell')),
  family('devin', 'run Devin on your repositories and your bill', [
    'cog_{lower:52}',
    'apk_user_{b64:80-180=120}',
  ]),
  family('trigger_dev', 'start your Trigger.dev tasks and read their runs', [
    'tr_(prod|dev|stg|preview)_{an:20-24=24}',
    'tr_(prod|dev|stg|preview)_sk_{an:24}',
  ]),
  family('inngest', 'call your Inngest functions and read their runs', 'signkey-(prod|test|branch)-{hex:64}'),
  family('prefect', 'run and change your Prefect flows', '(pnu|pnb)_{an:36}'),
];
