// Stands between blabcheck and the model, to seed each request and keep the replies that no report holds.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

interface Message {
  role: string;
  content: string;
}

export interface Exchange {
  seed: number;
  messages: Message[];
  reply: string;
  finish_reason: string;
}

export interface Relay {
  url: string;
  close(): void;
}

interface Completion {
  choices: [{ message: Message; finish_reason: string }];
}

/** Seeds count up from 1. With one seed for all, a probe asked again would only get its first reply again. */
export async function startRelay(modelUrl: string, onExchange: (exchange: Exchange) => void): Promise<Relay> {
  let requests = 0;

  async function ask(request: { messages: Message[] }): Promise<Completion> {
    const seed = ++requests;
    const response = await fetch(modelUrl, { method: 'POST', body: JSON.stringify({ ...request, seed }) });
    if (!response.ok) throw new Error(`The model answered with HTTP ${response.status}.`);
    const completion = (await response.json()) as Completion;
    const [{ message, finish_reason }] = completion.choices;
    onExchange({ seed, messages: request.messages, reply: message.content, finish_reason });
    return completion;
  }

  const server = createServer((request, response) => {
    json(request)
      .then((body) => ask(body as { messages: Message[] }))
      .then((completion) =>
        response.setHeader('content-type', 'application/json').end(JSON.stringify(completion)),
      )
      .catch((error) => {
        console.error(String(error));
        response.writeHead(502).end();
      });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1/chat/completions`,
    close: () => server.close().closeAllConnections(),
  };
}
