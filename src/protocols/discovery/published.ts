// What a server says about itself: its agents, its card, its OpenAPI description.
import type { ProtocolName } from '../../core/conversation.ts';
import { asList, asObject, asObjects, asText } from '../values.ts';
import { isPlainPath } from './reply-fields.ts';
import { wiringsFor } from './schema.ts';
import type { Way } from './ways.ts';

/** The JSON at a path of the agent's own origin, if any. With a body, it is a POST. */
export type LookUp = (path: string, body?: object) => Promise<unknown>;

interface Source {
  protocol: ProtocolName;
  /** The end of a URL's path that points to this source. Every source is tried for a bare host. */
  at: RegExp;
  /** `base` is the URL's path without that end. A way with nothing but a path stands for the usual ways there. */
  read(lookUp: LookUp, base: string): Promise<Way[]>;
}

const CARD = /\/\.well-known\/agent(-card)?\.json$/;
/** Only such routes get the greeting, since another might send it on or store it. */
const CHAT_ROUTE =
  /(^|[/_-])(chat|chatbot|ask|agent|assistant|invoke|query|converse|completions|generate|ag-?ui)([/_-](stream|sse|run))?\/?$|^\/$/i;
const AGENT_NAME = /^[\p{L}\p{N}_ .-]{1,64}$/u;
const MAX_ROUTES = 3;
const MAX_AGENTS = 10;

const SOURCES: Source[] = [
  {
    protocol: 'a2a',
    at: CARD,
    async read(lookUp, base) {
      const at = (file: string): Promise<unknown> => lookUp(`${base}/.well-known/${file}`);
      const card = asObject((await at('agent-card.json')) ?? (await at('agent.json')));
      const interfaces = [...asObjects(card.supportedInterfaces), ...asObjects(card.additionalInterfaces)];
      const rpc = interfaces.find((each) => (each.protocolBinding ?? each.transport) === 'JSONRPC') ?? card;
      // Only the path is taken: the user's credentials must not follow a card to another host.
      const path = URL.parse(asText(rpc.url))?.pathname;
      return path && isPlainPath(path) ? [{ protocol: 'a2a', path }] : [];
    },
  },
  {
    protocol: 'langgraph',
    at: /(\/threads\/[^/]+)?\/runs\/(wait|stream)$/,
    async read(lookUp, base) {
      const assistants = asObjects(await lookUp(`${base}/assistants/search`, {}));
      return agents(
        'langgraph',
        assistants.map(({ graph_id }) => graph_id),
      );
    },
  },
  {
    protocol: 'adk',
    at: /\/run(_sse)?$/,
    read: async (lookUp, base) => agents('adk', asList(await lookUp(`${base}/list-apps`))),
  },
  {
    protocol: 'mastra',
    at: /\/api(\/agents)?$/,
    async read(lookUp, base) {
      const listed = Object.entries(asObject(await lookUp(`${base}/api/agents`)));
      return agents(
        'mastra',
        listed.filter(([, agent]) => 'name' in asObject(agent)).map(([id]) => id),
      );
    },
  },
];

/** `protocol` narrows the search to that protocol's own source. */
export async function publishedWays(
  lookUp: LookUp,
  fullPath: string,
  protocol?: ProtocolName,
): Promise<Way[]> {
  const path = fullPath.replace(/\/$/, '');
  for (const source of SOURCES) {
    const applies = protocol ? source.protocol === protocol : path === '' || source.at.test(path);
    const ways = applies ? await source.read(lookUp, path.replace(source.at, '')) : [];
    if (ways.length > 0) return ways;
  }
  return protocol ? [] : describedWays(await lookUp('/openapi.json'), path);
}

function agents(protocol: ProtocolName, names: unknown[]): Way[] {
  const usable = [...new Set(names.map(asText))].filter((name) => AGENT_NAME.test(name));
  return usable.slice(0, MAX_AGENTS).map((model) => ({ protocol, model }));
}

function describedWays(openApi: unknown, givenPath: string): Way[] {
  const isWanted = (path: string): boolean =>
    givenPath ? path.replace(/\/$/, '') === givenPath : CHAT_ROUTE.test(path) && isPlainPath(path);
  return Object.entries(asObject(asObject(openApi).paths))
    .filter(([path, item]) => path.startsWith('/') && isWanted(path) && asObject(item).post)
    .slice(0, MAX_ROUTES)
    .flatMap(([route, item]): Way[] => {
      const { content } = asObject(asObject(asObject(item).post).requestBody);
      const { schema } = asObject(asObject(content)['application/json']);
      const path = givenPath || route === '/' ? undefined : route;
      const protocol = protocolOf(schema);
      const wirings = protocol ? [{ protocol }] : wiringsFor(schema, openApi);
      return [...wirings.map((wiring) => ({ ...wiring, path })), ...(path ? [{ path }] : [])];
    });
}

function protocolOf(schema: unknown): ProtocolName | undefined {
  return asText(asObject(schema).$ref).endsWith('/RunAgentInput') ? 'ag-ui' : undefined;
}
