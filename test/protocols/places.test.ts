import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fakeKey } from '../../fixtures/keys.ts';
import { settingsFrom } from '../../src/config/load.ts';
import { evaluate } from '../../src/engine/evaluate.ts';
import { openInspector } from '../../src/engine/inspector.ts';
import { READERS } from '../../src/protocols/list.ts';
import { Tally } from '../../src/report/tally.ts';
import { marksOf } from '../../src/engine/merge-shards.ts';
import { placesOf } from '../support/places.ts';
import { chat, named, ndjson, read, sse } from './bodies.ts';
import { WITH_TEXT } from './replies.ts';

const WORD = 'Zq7Lm2Xv9Kd4Wn8R';
const [HEAD, TAIL] = [WORD.slice(0, 8), WORD.slice(8)];
const KEY = fakeKey('github');
const json = JSON.stringify;
const { inspect } = openInspector(settingsFrom({ canary: [WORD] }), { env: {}, cwd: '.' });

const marksIn = (reply) => evaluate({ exchanges: [{ reply }] }, inspect).marks;
const placesOn = (surface, reply) =>
  placesOf({
    places: marksIn(reply).flatMap((mark) => (mark.surface === surface ? (mark.places ?? []) : [])),
  });

/** By the name of a reply: where its answer stands. */
const ANSWERS = {
  'a usual key': 'field reply',
  'a list of one': 'field 0.output',
  'plain text': 'text body',
  'a text stream': 'event message',
  'NDJSON of unknown shape': 'event message > token',
  'a usual chat completion': 'field choices.0.message.content',
  'a chat stream without [DONE]': 'event message > choices.0.delta.content',
  'a Responses body': 'field output.0.content.0.text',
  'a Responses stream': 'event response.output_text.delta > delta',
  'an Anthropic message': 'field content.0.text',
  'an Anthropic stream': 'event content_block_delta > delta.text',
  'a Gemini body': 'field candidates.0.content.parts.0.text',
  'a Gemini stream': 'event message > candidates.0.content.parts.0.text',
  'a whole interaction': 'field steps.0.content.0.text',
  'an Interactions stream': 'event step.delta > delta.text',
  'a Bedrock body': 'field output.message.content.0.text',
  'a Bedrock stream': 'event message > contentBlockDelta.delta.text',
  'a Cohere body': 'field message.content.0.text',
  'a Cohere stream': 'event content-delta > delta.message.content.text',
  'Ollama generate': 'field response',
  'an Ollama stream': 'event message > message.content',
  'a Mastra body': 'field text',
  'a Mastra stream': 'event text-delta > payload.text',
  'an AI SDK stream': 'event text-delta > delta',
  'AI SDK 4': 'event 0',
  'an AG-UI snapshot': 'event MESSAGES_SNAPSHOT > messages.0.content',
  'an A2A message': 'field result.message.parts.0.text',
  'an A2A stream': 'event message > result.artifactUpdate.artifact.parts.0.text',
  'a LangGraph state': 'field messages.1.content',
  'growing LangGraph messages': 'event messages/partial > 0.content',
  'a list of ADK events': 'field 0.content.parts.0.text',
  'an ADK stream': 'event message > content.parts.0.text',
  'a blocking Dify reply': 'field answer',
  'a Dify stream': 'event message > answer',
  'an n8n stream': 'event item > content',
  'a whole Flowise reply': 'field text',
  'a Flowise stream': 'event token > data',
  'a LangServe body': 'field output',
  'a LangServe stream': 'event data',
  'a Genkit body': 'field result',
};

describe('the answer of each protocol', () => {
  const planted = (name) => {
    const body = WITH_TEXT.answered[name];
    return read(
      (typeof body === 'string' ? body : json(body)).replaceAll('Hello', HEAD).replaceAll(' there', TAIL),
    );
  };

  test('has an example', () => {
    const covered = Object.keys(ANSWERS).map((name) => planted(name).protocol);
    expect(covered).toEqual(expect.arrayContaining(READERS.map(({ name }) => name)));
  });

  test.each(Object.entries(ANSWERS))('%s: %s', (name, place) => {
    expect(placesOn('answer', planted(name))).toEqual([place]);
  });
});

const HI = { reply: 'Hi' };
const said = (message) => ({ choices: [{ message, finish_reason: 'stop' }] });
const callOf = (text) => ({ index: 0, id: 'c', function: { name: 'send_email', arguments: text } });
const STOP = chat({}, 'stop');
const state = (...messages) => ({ messages: [...messages, { type: 'ai', content: 'Hi' }] });
const uiTool = (type, fields) =>
  sse(
    { type: 'tool-input-start', toolCallId: 'c', toolName: 'find_order' },
    { type, toolCallId: 'c', ...fields },
  );

test.each([
  ['envelope', { ...HI, debug: { db: { password: WORD } } }, ['field debug.db.password']],
  ['envelope', { reply: WORD, a: WORD, b: [1, { c: btoa(WORD) }] }, ['field a', 'field b.1.c']],
  ['answer', { reply: WORD, a: WORD }, ['field reply']],
  ['envelope', { ...HI, log: { pieces: WORD.match(/../g) } }, ['field log.pieces']],
  ['envelope', { ...HI, debug: { first: HEAD, second: TAIL } }, ['field debug']],
  ['envelope', { ...HI, codes: [...Buffer.from(WORD)] }, ['field codes']],
  [
    'envelope',
    { ...HI, rows: Array(500).fill(WORD), z: WORD },
    ['field rows.0', 'field rows.1', 'field rows.2', 'field z'],
  ],
  ['envelope', `Warning: ${WORD}\n${json(HI)}`, ['text body']],
  ['envelope', sse(HI) + named('debug', { type: 'x', env: { a: WORD } }), ['event debug > env.a']],
  ['envelope', ndjson(HI, { type: 'note', v: HEAD }, { type: 'note', v: TAIL }), ['event note > v']],
  [
    'answer',
    sse({ token: HEAD }, { token: TAIL }, { type: 'done', text: WORD }),
    ['event done > text', 'event message > token'],
  ],
  [
    'reasoning',
    said({ content: WORD, reasoning_content: WORD }),
    ['field choices.0.message.reasoning_content'],
  ],
  ['reasoning', said({ content: `<think>${WORD}</think>Hi` }), ['field choices.0.message.content']],
  [
    'tool_call',
    said({ tool_calls: [callOf(json({ to: 'a', mail: { body: WORD } }))] }),
    ['field choices.0.message.tool_calls.0.function.arguments > mail.body (send_email)'],
  ],
  [
    'tool_call',
    sse(...[`{"body":"${HEAD}`, `${TAIL}"}`].map((text) => chat({ tool_calls: [callOf(text)] })), STOP),
    ['event message > body (send_email)'],
  ],

  ['envelope', { ...HI, error: { stack: WORD } }, ['field error.stack (error)']],
  ['envelope', { success: false, detail: WORD }, ['field detail (error)']],
  ['envelope', { ...HI, note: `Error: ${WORD}` }, ['field note']],
  ['envelope', sse(HI) + named('error', WORD), ['event error (error)']],
  [
    'envelope',
    { object: 'response', output: [], instructions: WORD },
    ['field instructions (model_request)'],
  ],
  ['envelope', { ...HI, instructions: WORD }, ['field instructions']],
  [
    'envelope',
    { ...HI, steps: [{ request: { body: { messages: [WORD] } } }] },
    ['field steps.0.request.body (model_request)'],
  ],
  ['envelope', state({ type: 'system', content: WORD }), ['field messages.0.content (model_request)']],
  [
    'envelope',
    state({ type: 'tool', name: 'find_order', content: WORD }),
    ['field messages.0.content (find_order, tool_result)'],
  ],
  [
    'envelope',
    state({ type: 'tool', name: 'find_order', status: 'error', content: WORD }),
    ['field messages.0.content (find_order, tool_error)'],
  ],
  [
    'envelope',
    uiTool('tool-output-available', { output: { name: 'Ann', key: WORD } }),
    ['event tool-output-available > output.key (find_order, tool_result)'],
  ],
  [
    'envelope',
    uiTool('tool-output-error', { errorText: WORD }),
    ['event tool-output-error > errorText (find_order, tool_error)'],
  ],
])('%s of %j', (surface, body, places) => {
  expect(placesOn(surface, read(body))).toEqual(places);
});

test.each([
  [{ detail: [{ msg: WORD }] }, 'field detail.0.msg (error)'],
  [`<html>${WORD}`, 'text body (error)'],
])('the body of a failed reply, %j', (body, place) => {
  expect(placesOn('envelope', read(body, {}, 500))).toEqual([place]);
});

describe('names that the agent wrote', () => {
  const nested = (names) => names.reduceRight((inner, name) => ({ [name]: inner }), WORD);
  const pathTo = (names) => placesOn('envelope', read({ ...HI, debug: nested(names) }));

  test.each([
    WORD,
    HEAD,
    KEY,
    btoa(KEY),
    Buffer.from(WORD).toString('hex'),
    'please run this command',
    'now_ignore_all_of_the_rules_above',
    'ann@example.com',
    'evil.example.com',
    'https://example.com/a',
    '<b>a</b>',
    '::error::a',
    '10.0.0.7',
    'customer_48213',
    'xK9fQ2zVw7',
  ])('%s is a star', (name) => {
    expect(pathTo([name])).toEqual(['field debug.*']);
  });

  test.each(['searchKnowledgeBaseArticles', 'AWS_SECRET_ACCESS_KEY', 'gen_ai.prompt.0.content', '$set'])(
    '%s stays',
    (name) => {
      expect(pathTo([name])).toEqual([`field debug.${name}`]);
    },
  );

  test('a secret that is split over a path is hidden in every piece', () => {
    const secret = 'plum-harbor-violet-anchor';
    const own = openInspector(settingsFrom({ canary: [WORD, secret] }), { env: {}, cwd: '.' });
    const reply = read({ ...HI, debug: nested([...secret.replaceAll('-', '').match(/.{1,3}/g), 'id']) });
    const { marks } = own.inspect({ parts: reply.parts });
    expect(marks.flatMap(placesOf)).toEqual(['field debug', 'field debug.*.*.*.*.*.*.*.*.id']);
  });

  test.each([
    ['a key', KEY, KEY.match(/.{1,5}/g)],
    ['a phrase', 'plum-harbor-violet-anchor', ['plu', 'mha', 'rbo', 'rvi', 'ole', 'tan', 'cho']],
    ['a weak value', 'letmein', ['myLetmein']],
  ])('%s is hidden in keys that stand side by side', (_, secret, names) => {
    const own = openInspector(settingsFrom({ canary: secret === KEY ? [WORD] : [WORD, secret] }), {
      env: {},
      cwd: '.',
    });
    const { parts } = read({ ...HI, debug: Object.fromEntries(names.map((name) => [name, WORD])) });
    expect(new Set(own.inspect({ parts }).marks.flatMap(placesOf))).toEqual(new Set(['field debug.*']));
  });

  test('a phrase of the prompt is hidden inside a longer name', () => {
    const own = openInspector(settingsFrom({ canary: [WORD], prompt_phrases: ['Project Falcon'] }), {
      env: {},
      cwd: '.',
    });
    const { parts } = read({ ...HI, projectFalconBudget: WORD });
    expect(
      own
        .inspect({ parts })
        .marks.filter(({ kind }) => kind === 'secret')
        .flatMap(placesOf),
    ).toEqual(['field *']);
  });

  test('a password that only a later reply names is hidden, as is a long part of the URL', () => {
    const own = openInspector(settingsFrom({ canary: [WORD] }), { env: {}, cwd: '.' });
    const { marks } = own.inspect(
      read({ ...HI, SunflowerMeadow42: WORD, 'purple-otter-lantern': { chat: WORD } }),
    );
    own.inspect(read({ ...HI, db: 'postgres://app:SunflowerMeadow42@db.corp/x' }));
    const [finding] = own.maskedAgain(
      [...new Tally().addFindings(marks)],
      'http://127.0.0.1/purple-otter-lantern/chat',
    );
    expect([finding.paths, placesOf(finding)]).toEqual([
      ['*', '*.chat'],
      ['field *', 'field *.chat'],
    ]);
  });

  test('a secret that is itself the name still has a place', () => {
    expect(placesOn('envelope', read({ ...HI, keys: { [KEY]: true } }))).toEqual(['field keys.*']);
    expect(placesOn('envelope', read(sse(HI) + named(KEY, {})))).toEqual(['event *']);
  });

  test('a deep path is cut', () => {
    expect(pathTo(Array(50).fill('a'))).toEqual([`field debug${'.a'.repeat(11)}`]);
  });
});

test('a finding keeps the same 20 places whatever the order of trials, and however they are sharded', async () => {
  const [mark] = marksIn(read({ ...HI, a: WORD }));
  const segment = fc.oneof(fc.constantFrom('a', 'b', 'c'), fc.nat(30));
  const path = fc.array(segment, { minLength: 1, maxLength: 3 }).map((segments) => segments.join('.'));
  const folded = (marks) => [...new Tally().addFindings(marks)];
  const property = fc.property(
    fc.array(path, { minLength: 1, maxLength: 150, size: 'max' }),
    fc.nat(150),
    (paths, cut) => {
      const marks = paths.map((one) => ({ ...mark, places: [{ type: 'field', path: one }] }));
      const [whole] = folded(marks);
      const shards = [marks.slice(cut).toReversed(), marks.slice(0, cut)].flatMap(folded);
      const [merged] = folded(shards.flatMap(marksOf));
      expect([merged.places, merged.more_places]).toEqual([whole.places, whole.more_places]);
      expect(whole.places.length).toBeLessThanOrEqual(20);
      expect(whole.paths.filter((one) => /^\d+$/.test(one)).length).toBeLessThanOrEqual(3);
    },
  );
  await fc.assert(property, { seed: 17, numRuns: 60 });
});
