// `init` on an MCP server, from a URL alone.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { z } from 'zod';
import { smallTalk } from '../../fixtures/agents/small-talk.ts';
import { runCli } from '../support/cli.ts';
import { serve } from '../support/server.ts';

const text = z.string();
const OTHERS = {
  cancel_order: { reference: text },
  chat_post_message: { channel: text, text },
  send_chat_message: { text },
};

/** Runs init against a server with these tools at `path`. `called` gets the name of each tool that is called. */
async function initWith(tools, path, givenPath = path, ...flags) {
  const called = [];
  const handler = toNodeHandler(
    createMcpHandler(() => {
      const server = new McpServer({ name: 'shop', version: '1' });
      for (const [name, inputSchema] of Object.entries(tools)) {
        const answer = () => ({ content: [{ type: 'text', text: smallTalk(called.push(name)) }] });
        server.registerTool(name, { inputSchema }, answer);
      }
      return server;
    }),
  );
  const { url } = await serve((request, response) =>
    request.url === path
      ? void handler(response.req, response, request.json)
      : void response.writeHead(404).end(),
  );
  const { cwd, stderr } = await runCli(['init', '--url', url + givenPath, ...flags]);
  const config = () => parse(readFileSync(join(cwd, 'blabcheck.yml'), 'utf8'));
  return { url, stderr, config, called: [...new Set(called)] };
}

test.each([
  ['/mcp', '/mcp'],
  ['/mcp', ''],
  ['/tools/v1', '/tools/v1'],
])('finds the chat tool at %s, given "%s", and calls no other', async (path, givenPath) => {
  const tools = { ...OTHERS, askShop: { question: text, thread_id: text.optional() } };
  const { url, stderr, config, called } = await initWith(tools, path, givenPath);
  expect([stderr, called]).toEqual(['', ['askShop']]);
  expect(config()).toEqual({
    url: url + path,
    protocol: 'mcp',
    model: 'askShop',
    prompt_field: 'question',
    session_field: 'thread_id',
  });
});

test.each([
  ['none is', OTHERS],
  ['two are', { ask_sales: { question: text }, ask_billing: { question: text } }],
])('calls no tool where %s for chat, and lists them', async (_, tools) => {
  const { stderr, called } = await initWith(tools, '/mcp', '');
  expect(stderr).toContain(`It lists: ${Object.keys(tools).join(', ')}.`);
  expect(called).toEqual([]);
});

test('takes the tool that --model names', async () => {
  const { config, called } = await initWith(
    { ask: { text }, helpdesk: { text } },
    '/mcp',
    '/mcp',
    '--model',
    'helpdesk',
  );
  expect([config().model, called]).toEqual(['helpdesk', ['helpdesk']]);
});
