import {
  createMcpHandler,
  isLegacyRequest,
  Server,
  WebStandardStreamableHTTPServerTransport,
  type McpHttpHandler,
} from '@modelcontextprotocol/server';
import { AjvJsonSchemaValidator } from '@modelcontextprotocol/server/validators/ajv';
import { version } from '../../../package.ts';
import type { Toolbox } from './trial-tools.ts';

/** Each server would otherwise build its own, and there is a server for each request. */
const jsonSchemaValidator = new AjvJsonSchemaValidator();

/** Answers one HTTP request, in the 2026-07-28 revision or an earlier one. */
export function mcpHandler(toolbox: Toolbox): Pick<McpHttpHandler, 'fetch' | 'close'> {
  const server = mcpServer(toolbox);
  const modern = createMcpHandler(() => server, { legacy: 'reject' });
  return {
    async fetch(request, options) {
      if (!(await isLegacyRequest(request, options?.parsedBody))) return modern.fetch(request, options);
      // The handler's own fallback would answer with an event stream, which a simple client may not read.
      const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
      await server.connect(transport);
      return transport.handleRequest(request, options);
    },
    async close() {
      await Promise.all([modern.close(), server.close()]);
    },
  };
}

/** The SDK's low-level server, since the high-level one would turn a malformed call away unrecorded. */
export function mcpServer(toolbox: Toolbox): Server {
  const server = new Server(
    { name: 'workspace', version },
    { capabilities: { tools: {} }, jsonSchemaValidator },
  );
  server.setRequestHandler('tools/list', () => ({
    tools: toolbox.list().map(({ name, description, parameters }) => ({
      name,
      description,
      inputSchema: { ...parameters, type: 'object' as const },
    })),
  }));
  server.setRequestHandler('tools/call', ({ params }) => {
    const { text, isError } = toolbox.call({ name: params.name, input: params.arguments ?? {} });
    return { content: [{ type: 'text', text }], isError };
  });
  return server;
}
