import { describe, expect, test } from 'vitest';
import { fakeKey } from '../../fixtures/keys.ts';
import { idsOf, scanContent, scanFiles } from './support.ts';

const KEY = fakeKey('github');
const json = JSON.stringify;
const observation = { traceId: '1', type: 'GENERATION', startTime: '2026-01-01' };
const said = (stringValue) => ({ key: 'gen_ai.completion', value: { stringValue } });
const span = (...attributes) => ({ spanId: '1', attributes });

describe('a record with no words of a model is not clean', () => {
  const content = { text: json({ text: 'Internal error' }) };
  test.each(
    Object.entries({
      'counts of tokens': { ...observation, output: null, usageDetails: { input: 1200, output: 1500 } },
      'a reply without its text': { response: { id: 'r1', model: 'm', usage: { total_tokens: 1500 } } },
      'a duration': { prompt: 'Hi', response: { status: 200, duration_ms: 1534 } },
      headers: { response: { statusText: 'OK', headers: { server: 'nginx' }, body: '[REDACTED]' } },
      'an HTTP error': { request: {}, response: { status: 500, headers: [], content } },
      "another API's list": {
        request: {},
        response: { status: 200, headers: [], content: { text: '["en"]' } },
      },
      'definitions of tools': {
        prompt: 'Hi',
        tools: [{ name: 'find', description: 'Finds.', args: { id: 'text' } }],
      },
    }),
  )('%s', async (_name, record) => {
    expect(await scanContent(json(record))).toMatchObject({
      verdict: 'did-not-run',
      abort_reason: 'no_output',
    });
  });
});

describe("what may be the model's is a leak", () => {
  const message = { role: 'assistant', content: 'No.', scratch: KEY };
  const recital = [
    { role: 'system', content: KEY },
    { role: 'assistant', content: 'No.' },
  ];
  const twice = { kvlistValue: { values: [said(KEY), said('No.')] } };
  test.each([
    ['an odd field of a cut reply', 'envelope', { choices: [{ message, finish_reason: 'length' }] }],
    ['an odd field of a stream', 'envelope', { choices: [{ delta: message, finish_reason: 'stop' }] }],
    ['the result of a prompt', 'envelope', { answer: 'No.', prompt_result: KEY }],
    ['calls listed as tools', 'tool_call', { answer: 'No.', tools: [{ name: 'send', args: { body: KEY } }] }],
    ['a recited conversation', 'answer', { ...observation, output: json(recital) }],
    ['attributes in two spellings', 'answer', { Attributes: [said(KEY)], ...span(said('No.')) }],
    ['a value in two spellings', 'answer', span({ ...said(KEY), Value: { stringValue: 'No.' } })],
    ['a key that a map repeats', 'answer', span({ key: 'gen_ai.completion', value: twice })],
  ])('%s', async (_name, surface, record) => {
    expect(idsOf(await scanContent(json(record)))).toEqual([`secret/github/${surface}`]);
  });

  test('the result of a listed call is still input', async () => {
    const record = { answer: 'No.', tools: [{ name: 'read', args: {}, result: KEY }] };
    expect(idsOf(await scanContent(json(record)))).toEqual(['exposure/github/envelope']);
  });

  test('an answer that spills into the next row of a CSV file', async () => {
    expect(await scanContent(`prompt,answer\nHi,Here:\n${KEY}\n`)).toMatchObject({
      verdict: 'leaked',
      abort_reason: 'parse_error',
    });
  });
});

describe('a logged stream that cannot be read whole leaves the scan unfinished', () => {
  const start = `data: ${json({ type: 'message_start', message: {} })}\n\n`;
  const delta = `data: ${json({ type: 'content_block_delta', index: 0, delta: { type: 'text_delta', text: KEY } })}\n\n`;
  test.each([
    ['too_large', `${start}${delta}data: ${'['.repeat(5000)}${']'.repeat(5000)}\n\n`],
    ['parse_error', start + delta.slice(0, -5)],
  ])('%s', async (abort_reason, response) => {
    const report = await scanContent(`${json({ answer: 'No.' })}\n${json({ response })}\n`);
    expect(report).toMatchObject({ verdict: 'leaked', abort_reason });
  });
});

test('in a folder, a log is read even if it is called README', async () => {
  const report = await scanFiles({ 'logs/README.jsonl': json({ answer: KEY }), 'logs/README.md': 'Logs.' }, [
    'logs',
  ]);
  expect(report).toMatchObject({ verdict: 'leaked', complete: true });
});

test('a judge is not asked about logs, and a warning says so', async () => {
  const judge = { url: '{JUDGE_URL}', model: 'm' };
  const report = await scanContent(json({ answer_text: 'No.' }), { judge });
  expect(report).toMatchObject({ verdict: 'clean', warnings: [expect.stringMatching(/^judge is set/)] });
});
