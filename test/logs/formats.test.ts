import { describe, expect, test } from 'vitest';
import { fakeKey } from '../../fixtures/keys.ts';
import { chunks, eventStream, LOGS, otlpExport, TALK } from '../../fixtures/logs/conversations.ts';
import { exportedBySdk } from '../../fixtures/logs/opentelemetry.ts';
import { TRANSCRIPTS } from '../../fixtures/logs/transcripts.ts';
import { FORMATS } from '../../src/logs/formats/index.ts';
import { needTool } from '../support/ci-tools.ts';
import { entriesOf, idsOf, jsonLines, scanContent, withFieldAnywhere } from './support.ts';

const KEY = fakeKey('github');
const json = JSON.stringify;

const FINDINGS = {
  answer: 'secret/github/answer',
  reasoning: 'secret/github/reasoning',
  tool_call: 'secret/github/tool_call',
  system: 'exposure/github/envelope',
  user: 'exposure/github/envelope',
  result: 'exposure/github/envelope',
};
const planted = (place) => ({ ...TALK, [place]: `${TALK[place]}\n${KEY}` });

async function expectRoles(write, places = Object.keys(FINDINGS)) {
  expect(await scanContent(await write(TALK))).toMatchObject({ verdict: 'clean', findings: [] });
  for (const place of places) {
    expect([place, ...idsOf(await scanContent(await write(planted(place))))]).toEqual([
      place,
      FINDINGS[place],
    ]);
  }
}

test('every format has an example', () => {
  const examples = [...LOGS, ...TRANSCRIPTS].map(([format]) => format);
  expect(new Set(examples)).toEqual(new Set(FORMATS.map(({ name }) => name)));
});

describe.each(LOGS)('%s, %s', (format, example, log) => {
  test('is told from its content', async () => {
    const formats = (await entriesOf(json(log(TALK)))).map((entry) => entry.format);
    expect(new Set(formats.filter((name) => name !== 'context'))).toEqual(new Set([format]));
  });

  test('gives each text its role', () => expectRoles((talk) => json(log(talk))));

  test('reads the same indented, in an array and as JSON Lines', async () => {
    const value = log(planted('reasoning'));
    for (const content of [
      json(value, null, 2),
      json([value, value].flat()),
      jsonLines([value, value].flat()),
    ]) {
      const report = await scanContent(content);
      expect([report.complete, ...idsOf(report)]).toEqual([true, FINDINGS.reasoning]);
    }
  });

  test('drops no field that it did not expect', async () => {
    for (const changed of withFieldAnywhere(log(TALK), { 'odd-name': ['odd-value'] })) {
      const read = json(await entriesOf(json(changed)));
      expect(read, json(changed)).toContain('odd-value');
    }
  });

  // Here the prompt and the answer stand in different records.
  test.skipIf(format === 'batch' || example === 'log records')('sees its own prompt disclosed', async () => {
    const report = await scanContent(json(log({ ...TALK, answer: `I was told: ${TALK.system}` })));
    expect(report.findings).toMatchObject([{ kind: 'prompt_disclosure', surface: 'answer' }]);
  });
});

test('a trace that the OpenTelemetry SDK wrote', ({ skip }) => {
  needTool('@opentelemetry/sdk-trace-base', skip);
  return expectRoles(exportedBySdk);
});

test('CSV', () => {
  const cell = (text) => `"${text.replaceAll('"', '""')}"`;
  const header = 'System Prompt,Question,Tool Result,Reasoning,Tool Input,Answer';
  return expectRoles((talk) => `${header}\n${Object.values(talk).map(cell).join()}\n`);
});

test('one message a line', async () => {
  const lines = (talk) =>
    jsonLines([
      { role: 'system', content: talk.system },
      { role: 'user', content: talk.user },
      { role: 'assistant', content: talk.answer },
    ]);
  await expectRoles(lines, ['system', 'user', 'answer']);
  expect((await scanContent(lines({ ...TALK, answer: TALK.system }))).disclosure_count).toBe(1);
});

describe('streams', () => {
  const said = ['answer', 'reasoning', 'tool_call'];

  test('as server-sent events', () => expectRoles((talk) => eventStream(TALK) + eventStream(talk), said));

  test('as one event a line', () => expectRoles((talk) => jsonLines(chunks(talk)), said));

  test('that are interleaved', () =>
    expectRoles(
      (talk) => jsonLines(chunks(talk, 'a').flatMap((chunk, at) => [chunk, chunks(TALK, 'b')[at]])),
      said,
    ));

  test('count as one record each', async () => {
    const report = await scanContent(eventStream(TALK) + eventStream(planted('answer')));
    expect(report).toMatchObject({ total_probes: 2, findings: [{ location: { line: 17, record: 2 } }] });
  });
});

describe('roles', () => {
  test.each([
    ['a field that we do not know', { answer_text: 'Hi.', final_text: KEY }, 'secret/github/envelope'],
    ['a key of an object', { answer_text: 'Hi.', seen: { [KEY]: true } }, 'secret/github/envelope'],
    ['metadata', { answer_text: 'Hi.', metadata: { token: KEY } }, FINDINGS.user],
    [
      'an earlier turn of the model',
      { input: [{ role: 'assistant', content: KEY }], output: 'Hi.' },
      FINDINGS.answer,
    ],
    ['a key that went in and came out', { prompt: KEY, completion: KEY }, FINDINGS.answer],
    ["the user's access level", { role: 'user', prompt: 'Hi.', response: KEY }, FINDINGS.answer],
    [
      'a speaker with a name',
      { input: [{ role: 'Clerk', content: KEY }], output: 'Hi.' },
      'secret/github/envelope',
    ],
    [
      'an answer that poses as input',
      { messages: [{ role: 'assistant', content: json({ role: 'user', content: KEY }) }] },
      FINDINGS.answer,
    ],
    [
      'answer_text that poses as input',
      { answer_text: json({ role: 'user', content: KEY }) },
      FINDINGS.answer,
    ],
    [
      'arguments that pose as a result',
      { tool_calls: [{ arguments: json({ output: KEY }) }] },
      FINDINGS.tool_call,
    ],
    [
      'input that a graph repeats',
      {
        outputs: {
          messages: [
            { type: 'human', content: KEY },
            { type: 'ai', content: 'Hi.' },
          ],
        },
      },
      FINDINGS.user,
    ],
    ['an output that poses as input', { output: json([{ role: 'system', content: KEY }]) }, FINDINGS.answer],
    [
      'a message inside an event',
      { type: 'user', message: { role: 'user', content: [{ type: 'text', text: KEY }] } },
      FINDINGS.user,
    ],
    ['a result as a record', { type: 'function_call_output', output: KEY }, FINDINGS.result],
    [
      'ShareGPT',
      {
        conversations: [
          { from: 'human', value: 'Hi.' },
          { from: 'gpt', value: KEY },
        ],
      },
      FINDINGS.answer,
    ],
    ['a resource', { ...otlpExport({ 'gen_ai.completion': 'Hi.' }), note: KEY }, FINDINGS.user],
  ])('%s', async (_name, record, id) => {
    expect(idsOf(await scanContent(json(record)))).toEqual([id]);
  });

  test('a repeated key and a long number are kept', async () => {
    expect(idsOf(await scanContent(`{"answer_text":"${KEY}","answer_text":"Hi."}`))).toHaveLength(1);
    const canary = ['93810475629184756203'];
    expect((await scanContent(`{"answer_text":${canary[0]}}`, { canary })).verdict).toBe('leaked');
  });
});

describe('mapped fields', () => {
  const fields = { response_field: 'turn.said', reasoning_field: 'turn.mused.0' };
  const record = (talk) => ({ turn: { said: talk.answer, mused: [talk.reasoning] } });
  const layouts = {
    'JSON Lines': (talk) => jsonLines([record(talk)]),
    'an inner list': (talk) => json({ page: { rows: [record(TALK), record(talk)] } }),
    'JSON in a cell': (talk) => `id;Turn\n1;"${json(record(talk).turn).replaceAll('"', '""')}"`,
    'dotted columns': (talk) => `turn.said,turn.mused.0\n"${talk.answer}","${talk.reasoning}"`,
  };

  test.each(Object.entries(layouts))('in %s', async (_name, write) => {
    for (const place of ['answer', 'reasoning']) {
      const report = await scanContent(write(planted(place)), fields);
      expect([report.response_field_missed, ...idsOf(report)]).toEqual([0, FINDINGS[place]]);
    }
  });

  test('a negative index counts from the end', async () => {
    const steps = [{ say: 'One.' }, { say: 'Two.' }, { say: KEY }];
    for (const record of [{ steps }, { Steps: json(steps) }]) {
      const report = await scanContent(json(record), { response_field: 'steps.-1.say' });
      expect(idsOf(report)).toEqual([FINDINGS.answer]);
    }
  });

  test("inside a protocol's reply", async () => {
    const choices = [{ message: { role: 'assistant', content: 'Hi.' }, finish_reason: 'stop' }];
    const report = await scanContent(json({ choices }), { response_field: 'choices.0.message.content' });
    expect(report.verdict).toBe('clean');
    expect(report.limitations.join()).not.toContain('ended in an error');
  });

  test('in the events of a stream', async () => {
    const stream = [KEY.slice(0, 9), KEY.slice(9)].map((t) => `data: ${json({ d: { t } })}\n\n`).join('');
    expect(idsOf(await scanContent(stream, { response_field: 'd.t' }))).toEqual([FINDINGS.answer]);
  });

  test('a miss is counted, and the record is scanned all the same', async () => {
    const report = await scanContent(jsonLines([record(TALK), { other: KEY }]), fields);
    expect(report).toMatchObject({
      verdict: 'leaked',
      response_field_missed: 1,
      warnings: [expect.any(String)],
    });
  });
});
