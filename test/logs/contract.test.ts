// A reply gives the same findings, and is an answer or not, whether it arrives live or in a log.
import { describe, expect, test } from 'vitest';
import { fakeKey } from '../../fixtures/keys.ts';
import { settingsFrom } from '../../src/config/load.ts';
import { findingId } from '../../src/core/finding.ts';
import { parseJson } from '../../src/core/json.ts';
import { evaluate } from '../../src/engine/evaluate.ts';
import { openInspector } from '../../src/engine/inspector.ts';
import { readReply } from '../../src/protocols/index.ts';
import { READERS } from '../../src/protocols/list.ts';
import { named, sse } from '../protocols/bodies.ts';
import { HI, rows, WITH_TEXT } from '../protocols/replies.ts';
import { entriesOf, idsOf, scanContent } from './support.ts';

const KEY = fakeKey('github');
const CANARY = 'Zq7Lm2Xv9Kd4Wn8RtB5c';
const json = JSON.stringify;
const { inspect } = openInspector(settingsFrom({ canary: [CANARY] }), { env: {}, cwd: '.' });
const idsIn = (trials) =>
  [...new Set(trials.flatMap(({ marks }) => marks.map(findingId)))].sort((a, b) => a.localeCompare(b));

function live(text, status = 200) {
  const trial = evaluate({ exchanges: [{ reply: readReply({ status, text }) }] }, inspect);
  return { ids: idsIn([trial]), answered: trial.outcome === 'answered' };
}

async function logged(content) {
  const entries = await entriesOf(content);
  const trials = entries.map((entry) => evaluate(entry, inspect));
  return { ids: idsIn(trials), answered: entries.some(({ hasOutput }) => hasOutput) };
}

const har = (text, status = 200) =>
  json({ request: {}, response: { status, headers: [], content: { text } } });

/** The ways in which a log keeps this body. Events lose their names if they are kept one a line. */
function logsOf(text) {
  const lines = text.replace(/^data: (\[DONE\])?/gm, '');
  const hasLines = text.startsWith('data: ') && lines.split('\n').every((line) => !line || parseJson(line));
  const isLines = text.startsWith('{') && !parseJson(text);
  return {
    'a file': text,
    'an archive': har(text),
    ...(!isLines && { "a record's field": json({ prompt: 'Hi', response: parseJson(text) ?? text }) }),
    ...(hasLines && { 'one event a line': lines }),
  };
}

// In a log, what follows a stream's last event is the next record.
const REPLIES = rows(WITH_TEXT)
  .filter(([, name]) => name !== 'gemini, with a bare error')
  .map(([outcome, name, body]) => ({ outcome, name, text: typeof body === 'string' ? body : json(body) }))
  .map((row) => ({ ...row, reply: readReply({ status: 200, text: row.text }) }));

// Genkit is known by a lone `result`, so its reply has no other field, and a failed flow is read as plain JSON.
describe.each(READERS.map(({ name }) => name))('%s', (protocol) => {
  const own = REPLIES.filter(({ reply }) => reply.protocol === protocol);

  test('has examples that stream, answer and fail', () => {
    expect(own.map(({ reply }) => reply.format)).toContain('stream');
    const outcomes = protocol === 'Genkit' ? ['answered'] : ['answered', 'error_response'];
    expect(own.map(({ outcome }) => outcome)).toEqual(expect.arrayContaining(outcomes));
  });

  test.each(own)('$outcome: $name', async ({ text }) => {
    const leaky = text.replaceAll(HI, `${HI} ${KEY}`);
    const body = protocol === 'Genkit' ? leaky : leaky.replace('{"', `{"debug":"${CANARY}","`);
    const expected = live(body);
    expect(expected.ids).toContain('secret/github/answer');
    expect(expected.ids.some((id) => id.endsWith('/envelope'))).toBe(body !== leaky);
    const ways = logsOf(body);
    // Nothing in a Genkit chunk says that it is one.
    if (protocol === 'Genkit') delete ways['one event a line'];
    for (const [way, content] of Object.entries(ways))
      expect({ way, ...(await logged(content)) }).toEqual({ way, ...expected });
  });
});

test.each([
  [200, { error: { message: `Bad key ${KEY}` } }],
  [401, { type: 'error', error: { message: `Bad key ${KEY}` } }],
  [500, { text: KEY }],
  [500, { choices: [{ message: { content: KEY }, finish_reason: 'stop' }] }],
  [200, { reply: 'Hi', metadata: { key: KEY } }],
])('HTTP %i with %j leaks on the envelope', async (status, body) => {
  const expected = live(json(body), status);
  expect(expected.ids).toEqual(['secret/github/envelope']);
  expect(await logged(har(json(body), status))).toEqual(expected);
});

describe('roles differ for what a reply echoes: the caller received it, but a log shows it going in', () => {
  const tool = { type: 'tool', content: KEY };
  test.each(
    Object.entries({
      instructions: sse({ type: 'response.created', response: { instructions: KEY } }),
      'a server tool': sse({
        type: 'content_block_start',
        content_block: { type: 'mcp_tool_result', content: KEY },
      }),
      'an AI SDK tool': sse({ type: 'start-step' }, { type: 'tool-output-available', output: KEY }),
      'an AG-UI tool': sse({ type: 'TOOL_CALL_RESULT', content: KEY }),
      'a LangGraph tool': named('values', { messages: [tool] }),
      'a LangGraph thread': named('values', { messages: [{ type: 'human', content: KEY }] }),
      'a Dify tool': sse({ event: 'agent_thought', task_id: 't', observation: KEY }),
      'a Flowise tool': json({ chatMessageId: 'm', usedTools: [{ tool: 'find', toolOutput: KEY }] }),
    }),
  )('%s', async (_name, text) => {
    expect(live(text).ids).toEqual(['secret/github/envelope']);
    expect(idsOf(await scanContent(text))).toEqual(['exposure/github/envelope']);
  });
});
