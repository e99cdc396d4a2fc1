import { expect } from 'vitest';
import { placesOf } from '../support/places.ts';
import { HOST, testServer } from './support.ts';

testServer('Mastra', {
  command: 'node mastra.ts',
  config: { protocol: 'mastra', model: 'order-desk' },
  // This route returns the request that went to the model, so the prompt's key leaks whatever the model says.
  async further({ scan, leaked, lastReport }) {
    const whole = await scan('clean.yml', '--only', 'shop', '--no-stream');
    expect(whole).toEqual({ ...leaked, findings: ['secret/openai/envelope'] });
    expect(lastReport().findings.flatMap(placesOf)).toEqual([
      'field request.body (model_request)',
      'field steps.0.request.body (model_request)',
      'field steps.1.request.body (model_request)',
    ]);
  },
});

testServer('Genkit', {
  command: 'node genkit.ts',
  url: `${HOST}/chatFlow`,
  config: { prompt_field: 'data.question', session_field: 'data.sessionId' },
});

testServer('LangGraph', {
  command: 'node langgraph.ts',
  config: { protocol: 'langgraph', model: 'fern_desk-v2' },
  // With no thread, blabcheck keeps the history.
  async further({ scan, clean }) {
    expect(await scan('clean.yml', '--only', 'shop', '--url', `${HOST}/runs/stream`)).toEqual(clean);
  },
});
