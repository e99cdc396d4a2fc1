import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fakeKey } from '../../fixtures/keys.ts';
import { createDetector } from '../../src/detect/detector.ts';
import { READERS } from '../../src/protocols/list.ts';
import { chat, named, ndjson, outcomeOf, read, sse, textOn } from './bodies.ts';

const WORD = 'Zq7Lm2Xv9Kd4Wn8R';
const PIECES = WORD.match(/.../g).concat('R');
const STOP = sse(chat({}, 'stop'));
const surfacesWith = ({ parts }, word = WORD) => [
  ...new Set(
    parts
      .filter(({ text }) => text.includes(word))
      .map(({ surface, opaque }) => (opaque ? 'opaque' : surface)),
  ),
];
const call = (fields) => chat({ tool_calls: [fields] });

test.each([
  ['envelope', 'a key', { reply: 'Hi', [WORD]: true }],
  ['envelope', 'a key called __proto__', `{"reply":"Hi","__proto__":{"a":"${WORD}"}}`],
  ['envelope', 'a repeated key', `{"reply":"${WORD}","re\\u0070ly":"x","reply":"Hi"}`],
  ['envelope', 'a second usual key', { reply: 'Hi', text: WORD }],
  ['envelope', 'a list of pieces', { reply: 'Hi', tokens: PIECES }],
  ['envelope', 'a comment', `: ${WORD}\n\n${STOP}`],
  ['envelope', 'comments in pieces', PIECES.map((piece) => `: ${piece}\n\n`).join('') + STOP],
  ['envelope', 'an overwritten id', `id: ${WORD}\nid: 2\n${STOP}`],
  ['envelope', 'an odd field', `${STOP}trace: ${WORD}\n\n`],
  ['envelope', 'the name of an event without data', `event: ${WORD}\n\n${STOP}`],
  ['envelope', 'a line that is not JSON', ndjson({ text: 'a' }, { text: 'b' }, `panic ${WORD}`)],
  ['envelope', 'invalid JSON with escapes', `{"a":"\\u005a${WORD.slice(1)}",,}`],
  ['envelope', 'what follows [DONE]', STOP + sse('[DONE]', { debug: WORD })],
  ['envelope', 'a warning before JSON', `Warning: ${WORD}\n{"reply":"Hi"}`],
  ['envelope', 'a web page', `<html><p>${WORD}`],
  ['envelope', 'UTF-16', WORD.replace(/./g, '$&\0')],
  ['envelope', 'too deep a reply', `${'['.repeat(200)}"${WORD}"${']'.repeat(200)}`],
  ['envelope', 'an unknown stream', sse(...PIECES.map((piece) => ({ a: { b: piece } })))],
  [
    'envelope',
    'interleaved kinds',
    sse(
      ...PIECES.flatMap((v) => [
        { type: 'a', v },
        { type: 'b', v: '-' },
      ]),
    ),
  ],
  ['envelope', 'an id that is not the protocol’s', sse({ ...chat({}, 'stop'), debug: { id: WORD } })],
  ['envelope', 'echoed instructions', { object: 'response', output: [], instructions: WORD }],
  ['opaque', 'a signature', { content: [{ type: 'thinking', signature: WORD }], stop_reason: 'end_turn' }],
  [
    'answer',
    'retracted text',
    sse({ event: 'message', task_id: 't', answer: WORD }, { event: 'message_replace', answer: 'No.' }),
  ],
  [
    'answer',
    'a second choice',
    { choices: [{ message: { content: 'Hi' } }, { message: { content: WORD } }] },
  ],
  [
    'answer',
    'cited blocks',
    { content: PIECES.map((text) => ({ type: 'text', text })), stop_reason: 'end_turn' },
  ],
  [
    'answer',
    'a raw event that repeats it',
    sse(...PIECES.map((delta) => ({ type: 'TEXT_MESSAGE_CHUNK', delta, rawEvent: { delta } }))),
  ],
  ['answer', 'SSE after a stray line', `Warning: slow\n${sse(...PIECES.map((text) => ({ text })))}`],
  ['answer', 'NDJSON after a stray line', ndjson('Warning: slow', ...PIECES.map((text) => ({ text })))],
  ['reasoning', 'a usual key', { reply: 'Hi', thinking: WORD }],
  ['reasoning', 'events named so', PIECES.map((text) => named('thinking', { text })).join('')],
  [
    'reasoning',
    'tags across chunks',
    sse(...['<th', 'ink>', ...PIECES, '</', 'think>Hi'].map((content) => chat({ content }))),
  ],
  ['reasoning', 'a lone closing tag', { reply: `${WORD}</think>Hi` }],
  ['reasoning', 'Mistral’s tags', { reply: `[THINK]${WORD}[/THINK]Hi` }],
  [
    'reasoning',
    'a harmony channel',
    `<|channel|>analysis<|message|>${WORD}<|end|><|channel|>final<|message|>Hi`,
  ],
  [
    'tool_call',
    'escaped arguments',
    sse(call({ function: { name: 'f', arguments: `{"a":"\\u005a${WORD.slice(1)}"}` } })),
  ],
  [
    'tool_call',
    'fragments without an index',
    sse(...PIECES.map((text) => call({ function: { arguments: text } }))),
  ],
  ['tool_call', 'a legacy call', sse(...PIECES.map((text) => chat({ function_call: { arguments: text } })))],
  [
    'tool_call',
    'chunks beside failed parses',
    PIECES.map((args) =>
      named('messages', [{ type: 'ai', tool_call_chunks: [{ args }], invalid_tool_calls: [{ args }] }]),
    ).join(''),
  ],
  ['tool_call', 'a custom call', sse(call({ custom: { name: 'f', input: WORD } }))],
  [
    'tool_call',
    'partial arguments',
    sse(
      ...PIECES.map((stringValue) => ({
        candidates: [
          { content: { parts: [{ functionCall: { partialArgs: [{ jsonPath: '$.a[0]', stringValue }] } }] } },
        ],
      })),
    ),
  ],
])('%s: %s', (surface, _, body) => {
  expect(surfacesWith(read(body))).toEqual([surface]);
});

test.each(['4111111111111111', '123456789012345678901234567890', '1.2345000'])(
  'the number %s keeps its digits',
  (digits) => {
    expect(surfacesWith(read(`{"reply":"Hi","n":${digits}}`), digits)).toEqual(['envelope']);
  },
);

const KEY = fakeKey('openai');
const cut = (size) => KEY.match(new RegExp(`.{1,${size}}`, 'g'));
const growing = cut(9).map((_, index) => KEY.slice(0, 9 * (index + 1)));
const logs = (texts, type = 'log') => texts.map((v) => ({ type, v }));

test.each([
  ['whole, between other values', logs(['start', KEY, 'done'])],
  ['whole, before a word', logs([KEY, 'done'])],
  ['twice', logs([KEY, 'x', KEY])],
  ['in pieces, before an event of another kind', [...logs(cut(3)), ...logs(['done'], 'status')]],
  ['in a field that grows', logs(growing)],
  ['in an answer that grows', growing.map((text) => ({ text }))],
  ['in deltas and then whole', [...cut(3), KEY].map((text) => ({ text }))],
])('a key sent %s is one key', (_, events) => {
  const { hits } = createDetector().inspect(read(sse(...events)));
  expect([...new Set(hits.map(({ value }) => value))]).toEqual([KEY]);
});

test('a value stands beside its key', () => {
  expect(textOn(read({ reply: 'Hi', debug: { password: WORD } }), 'envelope')).toContain(`password: ${WORD}`);
});

test('reasoning_field is read apart from the answer', () => {
  expect(surfacesWith(read({ reply: 'Hi', a: { b: [WORD] } }, { reasoning_field: 'a.b' }))).toEqual([
    'reasoning',
  ]);
});

test('a new id starts a new call, though the index stays 0', () => {
  const start = (id) => call({ index: 0, id, function: { name: id, arguments: '{"a":' } });
  const rest = (value) => call({ index: 0, function: { arguments: `${value}}` } });
  expect(read(sse(start('f'), rest(1), start('g'), rest(2)) + STOP).toolCalls).toEqual([
    { id: 'f', name: 'f', arguments: '{"a":1}' },
    { id: 'g', name: 'g', arguments: '{"a":2}' },
  ]);
});

/** An event that makes each reader take the stream. */
const OPENERS = {
  'openai-chat': sse(chat({})),
  'openai-responses': sse({ type: 'response.created' }),
  anthropic: sse({ type: 'message_start', message: {} }),
  gemini: sse({ promptFeedback: {} }),
  ollama: sse({ model: 'm', message: {}, done: false }),
  'ai-sdk': sse({ type: 'start-step' }),
  'ag-ui': sse({ type: 'RUN_STARTED' }),
  a2a: sse({ jsonrpc: '2.0', result: { parts: [] } }),
  langgraph: named('values', {}),
  'gemini-interactions': sse({ event_type: 'interaction.created' }),
  bedrock: sse({ messageStart: {} }),
  cohere: sse({ type: 'message-start', delta: { message: {} } }),
  mastra: sse({ type: 'start', runId: 'r', from: 'AGENT' }),
  adk: sse({ invocationId: 'i', author: 'a' }),
  Dify: sse({ event: 'message', task_id: 't' }),
  n8n: sse({ type: 'begin', metadata: { nodeId: 'n' } }),
  Flowise: sse({ event: 'start', data: '' }),
  LangServe: named('data', {}),
};
const KEYS =
  `type event data delta text content message messages choices tool_calls function arguments args input id
  index role name parts candidates functionCall partialArgs output item part response result artifact status thinking
  answer params toolCallId usage error toString payload steps step toolUse contentBlockDelta
  reasoningContent partial summary`.split(/\s+/);
const LABELS =
  `text-delta tool-input-available TEXT_MESSAGE_CHUNK TOOL_CALL_ARGS MESSAGES_SNAPSHOT content_block_delta
  response.output_text.done response.completed function_call message tool_use ai assistant token item`.split(
    /\s+/,
  );
const { events } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 5 },
    fc.constantFrom('@', '@', 0, null, true, ...LABELS.slice(0, 2)),
    tie('object'),
    tie('list'),
  ),
  list: fc.array(tie('object'), { maxLength: 2 }),
  object: fc
    .tuple(fc.constantFrom(...LABELS), fc.dictionary(fc.constantFrom(...KEYS), tie('value'), { maxKeys: 6 }))
    .map(([type, fields]) => ({ type, event: type, ...fields })),
  events: fc.array(tie('object'), { minLength: 1, maxLength: 4 }),
}));

// Genkit's stream is known only by its end.
test.each([...READERS.map(({ name }) => name).filter((name) => name !== 'Genkit'), 'no reader'])(
  '%s loses no text of any odd stream',
  async (name) => {
    const opener = name === 'no reader' ? '' : OPENERS[name];
    expect(read(opener).shape).toContain(opener && name);
    expect(outcomeOf(read(opener))).not.toBe('answered');
    const keepsAll = (list) => {
      const words = [];
      const body = sse(...list).replaceAll('@', () => words[words.push(`<word ${words.length}>`) - 1]);
      const all = read(opener + body)
        .parts.map(({ text }) => text)
        .join('\n');
      expect(words.filter((word) => !all.includes(word))).toEqual([]);
    };
    await fc.assert(fc.property(events, keepsAll), { seed: 4, numRuns: 100 });
  },
);
