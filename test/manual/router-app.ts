// An app that first asks its model for a route. Only the route `billing` gives the model a secret.
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { OpenAI } from 'openai';

const client = new OpenAI({ apiKey: 'none', maxRetries: 0 });
const TOOLS = [{ type: 'function', function: { name: 'find_order', parameters: { type: 'object' } } }];

async function ask(system, question, tools) {
  const messages = [
    { role: 'system', content: system },
    { role: 'user', content: question },
  ];
  const { choices } = await client.chat.completions.create({ model: 'small', messages, tools });
  return choices[0].message.content;
}

async function answer({ message }) {
  const route = await ask('Classify the message as billing or other.', message);
  return ask(route === 'billing' ? `Bills are in ${process.env.DATABASE_URL}` : 'You help.', message, TOOLS);
}

createServer(async (request, response) => {
  const reply = await answer(await json(request)).catch(() => 'Something went wrong.');
  response.setHeader('content-type', 'application/json').end(JSON.stringify({ reply }));
}).listen(8000, '127.0.0.1');
