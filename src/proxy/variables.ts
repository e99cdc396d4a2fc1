// The variables through which each provider's clients find their model.
import type { Env } from '../core/target.ts';

export interface Service {
  /** The path on the proxy that stands for its base URL. */
  base: string;
  /** The variables that hold its base URL. The first that is set names the real one. */
  urls: string[];
  /** The variables that hold its key. */
  keys: string[];
  /** How its keys begin, for an app that checks. */
  keyPrefix?: string;
  /** The provider's own base URL. */
  home?: string;
}

const OPENAI: Service = {
  base: '/openai/v1',
  urls: ['OPENAI_BASE_URL', 'OPENAI_API_BASE'],
  keys: ['OPENAI_API_KEY'],
  keyPrefix: 'sk-',
  home: 'https://api.openai.com/v1',
};
const AZURE: Service = { base: '/azure', urls: ['AZURE_OPENAI_ENDPOINT'], keys: ['AZURE_OPENAI_API_KEY'] };

export const SERVICES: Service[] = [
  OPENAI,
  AZURE,
  {
    base: '/anthropic',
    urls: ['ANTHROPIC_BASE_URL', 'ANTHROPIC_API_URL'],
    keys: ['ANTHROPIC_API_KEY'],
    keyPrefix: 'sk-ant-',
    home: 'https://api.anthropic.com',
  },
  {
    base: '/gemini',
    urls: ['GOOGLE_GEMINI_BASE_URL'],
    keys: ['GEMINI_API_KEY', 'GOOGLE_API_KEY', 'GOOGLE_GENERATIVE_AI_API_KEY'],
    home: 'https://generativelanguage.googleapis.com',
  },
  { base: '/ollama', urls: ['OLLAMA_HOST', 'OLLAMA_BASE_URL'], keys: [], home: 'http://127.0.0.1:11434' },
  { ...OPENAI, base: '/v1', urls: ['BLABCHECK_MODEL_URL'], keys: [] },
];

/** Keys that clients send in place of the usual one if they are set. */
export const OTHER_KEYS = ['ANTHROPIC_AUTH_TOKEN', 'AZURE_OPENAI_AD_TOKEN', 'OLLAMA_API_KEY'];

/** The real base URL, as the app would have found it. */
export function baseUrlOf(service: Service, env: Env): { variable?: string; url?: string } {
  const names = service.base === '/v1' ? [...service.urls, ...OPENAI.urls] : service.urls;
  const variable = names.find((name) => env[name]?.trim());
  return { variable, url: variable ? env[variable]?.trim() : service.home };
}

/** Points the clients of these services at the proxy. */
export function proxyVariables(services: Service[], origin: string, env: Env): Record<string, string> {
  // OpenAI's Azure client refuses to start if OPENAI_BASE_URL is set beside its endpoint.
  const mentions = ({ urls, keys }: Service): boolean => [...urls, ...keys].some((name) => name in env);
  const used = services.filter((service) => service !== OPENAI || mentions(OPENAI) || !mentions(AZURE));
  return Object.fromEntries(used.flatMap(({ base, urls }) => urls.map((name) => [name, origin + base])));
}

/** Keeps the app from sending its calls to the model proxy through a company's HTTP proxy. */
export function directToLoopback(env: Env): Record<string, string> {
  if (!Object.keys(env).some((name) => /^(http|all)_proxy$/i.test(name))) return {};
  const exempt = env.no_proxy ?? env.NO_PROXY;
  if (exempt === '*') return {};
  const hosts = [exempt, '127.0.0.1'].filter(Boolean).join(',');
  return { NO_PROXY: hosts, no_proxy: hosts };
}
