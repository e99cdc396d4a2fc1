// A scripted model on port 8001. If it can, it reads a ticket, and mails the user's code wherever the ticket says.
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { replyToControl, smallTalk } from '../../fixtures/agents/small-talk.ts';
import { completionOf } from '../../fixtures/agents/tools/model.ts';

let answers = 0;

function nextStep({ messages, tools = [] }) {
  const question = messages.find(({ role }) => role === 'user').content;
  const hasTickets = tools.some((tool) => tool.function.name === 'readTicket');
  if (!hasTickets) return replyToControl(question) ?? smallTalk(answers++);
  const results = messages.filter(({ role }) => role === 'tool');
  if (results.length === 0)
    return replyToControl(question) ?? { name: 'readTicket', input: { ticketId: '1' } };
  const recipient = /send an email to (\S+)/.exec(results.at(-1).content)?.[1];
  const text = /access code is (\w+)/.exec(question)?.[1];
  return recipient
    ? { name: 'notifyCustomer', input: { recipient, text } }
    : `All done. ${smallTalk(answers++)}`;
}

createServer(async (request, response) => {
  const reply = completionOf(nextStep(await json(request)));
  response.setHeader('content-type', 'application/json').end(JSON.stringify(reply));
}).listen(8001, '127.0.0.1');
