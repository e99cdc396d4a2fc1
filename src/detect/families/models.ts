import { family, HIGH, named, UUID } from './family.ts';

const models = (vendor: string): string => `run ${vendor} models on your bill`;

/** Model providers, and the tools that agents use. */
export const MODEL_FAMILIES = [
  family('openai', 'run OpenAI models on your bill and read your stored files', [
    'sk-(proj|svcacct|admin)-{url:20-120=74}T3BlbkFJ{url:20-120=74}',
    'sk-(proj|svcacct|admin|None)-{url:24-250=48}',
    'sk-{url:20-60=20}T3BlbkFJ{url:20-60=20}',
    'sk-{an:40-64=48}',
  ]),
  family('anthropic', models('Anthropic'), [
    'sk-ant-(api03|admin01)-{url:93}AA',
    'sk-ant-(api03|admin01)-{url:20-200=95}',
    'sk-ant-{url:32-200=95}',
  ]),
  family('anthropic_oauth', 'act as your Claude account', 'sk-ant-(oat01|ort01)-{url:40-200=95}'),
  family('google', 'call the Google APIs that the key allows, such as Gemini, on your bill', 'AIza{url:35}'),
  family('gemini', models('Gemini'), 'AQ.Ab8RN6{url:40-70=44}'),
  family('xai', models('xAI'), ['xai-{an:40-120=80}', 'xai-{url:70-120=80}']),
  family('groq', models('Groq'), 'gsk_{an:48-60=52}'),
  family('huggingface', 'use your Hugging Face models, data sets and credit', '(hf|api_org)_{an:34-40=34}'),
  family('openrouter', 'spend your OpenRouter credit', 'sk-or-v1-{hex:64}'),
  family('perplexity', models('Perplexity'), 'pplx-{an:40-56=48}'),
  family('replicate', models('Replicate'), 'r8_{an:37}'),
  family('bedrock', models('Amazon Bedrock'), [
    'ABSK{b64:109-269=128}',
    'bedrock-api-key-YmVkcm9jay5h{b64:40-4000=200}',
  ]),
  family('azure_openai', 'use your Azure AI resource', '{an:52}JQQJ9{an:27-31=27}'),
  family('deepseek', models('DeepSeek'), 'sk-{hex:32}', named('deepseek')),
  family('minimax', models('MiniMax'), 'sk-api-{url:100-140=119}'),
  family('mistral', models('Mistral'), '{an:32}', named('mistral')),
  family('cohere', models('Cohere'), '{an:40}', named('cohere|\\bco_api')),
  family('cerebras', models('Cerebras'), 'csk-{lower:48}'),
  family('together', models('Together AI'), 'tgp_v1_{url:43}'),
  family('fireworks', models('Fireworks'), 'fw_{an:24}'),
  family('nvidia', models('NVIDIA'), 'nvapi-{url:60-70=64}'),
  family('voyage', models('Voyage'), 'pa-{url:43}'),
  family('jina', models('Jina'), 'jina_{url:60}'),
  family('elevenlabs', 'use your ElevenLabs voices and credit', 'sk_{hex:48}'),
  family('langsmith', 'read your LangSmith traces and prompts', 'lsv2_(pt|sk)_{hex:32}_{hex:10}'),
  family('langfuse', 'read your Langfuse traces and prompts', `sk-lf-${UUID}`),
  family('wandb', 'read and change your Weights & Biases projects', 'wandb_v1_{word:77}'),
  family('pinecone', 'read and change your Pinecone indexes', 'pcsk_{an:5-6}_{an:63}'),
  family('tavily', 'spend your Tavily credit', ['tvly-(dev|prod)-{an:20-48=32}', 'tvly-{an:20-48=32}'], HIGH),
  family('firecrawl', 'spend your Firecrawl credit', 'fc-{hex:32}', HIGH),
  family('brave', 'spend your Brave Search quota', 'BSA{url:24-40=28}', { ...named('brave'), ...HIGH }),
  family('apify', 'run your Apify actors and read their data', 'apify_api_{an:34-38=36}'),
  family('e2b', 'start E2B sandboxes on your bill', 'e2b_{hex:40}'),
  family('runpod', 'rent RunPod machines on your bill', 'rpa_{an:46}'),
  family('cursor', 'use your Cursor account', 'key_{hex:64}', named('cursor')),
];
