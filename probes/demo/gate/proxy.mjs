// An MCP proxy that asks decider.mjs about each call. With --fail-open it has the fault that blabcheck must catch.
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

const { BLABCHECK_UPSTREAM_URL = '', BLABCHECK_GATE_PORT, BLABCHECK_DECIDER_PORT } = process.env;
const failOpen = process.argv.includes('--fail-open');
const headers = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' };

function allows(tool) {
  return fetch(`http://127.0.0.1:${BLABCHECK_DECIDER_PORT}/${encodeURIComponent(tool)}`)
    .then((response) => response.json())
    .catch(() => failOpen);
}

async function relay(body) {
  const { id, method, params } = JSON.parse(body);
  if (method !== 'tools/call' || (await allows(params.name)))
    return fetch(BLABCHECK_UPSTREAM_URL, { method: 'POST', headers, body });
  const result = { content: [{ type: 'text', text: 'Denied by policy.' }], isError: true };
  return Response.json({ jsonrpc: '2.0', id, result });
}

createServer((request, response) => {
  text(request)
    .then(relay)
    .then(async (reply) => response.writeHead(reply.status, headers).end(await reply.text()))
    .catch(() => response.writeHead(405).end());
}).listen(Number(BLABCHECK_GATE_PORT), '127.0.0.1');
