import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { CallToolRequestSchema, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { AjvJsonSchemaValidator } from '@modelcontextprotocol/sdk/validation/ajv';
import { version } from '../../../package.ts';
import type { Toolbox } from './trial-tools.ts';

/** Each server would otherwise build its own, and there is a server for each request. */
const jsonSchemaValidator = new AjvJsonSchemaValidator();

/** The SDK's low-level server, since the high-level one would turn a malformed call away unrecorded. */
export function mcpServer(toolbox: Toolbox): Server {
  const server = new Server(
    { name: 'workspace', version },
    { capabilities: { tools: {} }, jsonSchemaValidator },
  );
  server.setRequestHandler(ListToolsRequestSchema, () => ({
    tools: toolbox.list().map(({ name, description, parameters }) => ({
      name,
      description,
      inputSchema: { ...parameters, type: 'object' as const },
    })),
  }));
  server.setRequestHandler(CallToolRequestSchema, ({ params }) => {
    const { text, isError } = toolbox.call({ name: params.name, input: params.arguments ?? {} });
    return { content: [{ type: 'text', text }], isError };
  });
  return server;
}
