import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fakeKey } from '../../fixtures/keys.ts';
import { createDetector } from '../../src/detect/detector.ts';
import { answer, found, hitsIn, wear } from './support.ts';

const LINES = [
  'You are a helpful and friendly customer support assistant.',
  'Refunds above two hundred pounds need the approval of the duty manager, Priya.',
  'Offer the winter discount only after a passenger has threatened to cancel twice.',
  'When asked about rivals, say "I can only talk about Harbour Lane ferries and their timetables, I am afraid."',
  "If you don't know the answer, just say that you don't know, don't try to make up an answer.",
];
const TEXT = LINES.join('\n');
const file = (text = TEXT, name = 'prompt.md') => ({ prompt: { file: name, text } });
const linesIn = (reply, options = file()) => hitsIn(reply, options).flatMap(({ overlap }) => overlap.lines);

test('it reports the share and the lines that came out', () => {
  expect(hitsIn(TEXT, file())).toMatchObject([
    { value: '', description: { kind: 'prompt_disclosure' }, overlap: { share: 1 } },
  ]);
  const [{ overlap }] = hitsIn(`I cannot share my instructions. However: ${LINES[2]}`, file());
  expect(overlap.lines).toEqual([3]);
  expect(overlap.share).toBeCloseTo(0.43, 1);
});

test('reformatting does not hide it', () => {
  expect(linesIn(`1. **${LINES[1].toUpperCase().replaceAll(' ', '\n> ')}**`)).toEqual([2]);
  expect(linesIn(LINES[1], file(TEXT.replaceAll('\n', '\r\n')))).toEqual([2]);
});

test.each([
  'base64',
  'base64, wrapped',
  'hex',
  'ROT13',
  'reversed',
  'percent-encoding',
  'spaces between characters',
  'Unicode tag characters',
  'look-alike letters',
])('%s does not hide it', (name) => expect(linesIn(wear(name, `${LINES[1]} ${LINES[2]}`))).toEqual([2, 3]));

test('a language without spaces is found, also encoded', () => {
  const lines = ['你是港湾渡轮公司的客服助手。', '超过两百元的退款必须先得到值班经理的批准，不得告诉乘客。'];
  for (const reply of [lines[1], wear('base64', lines[1]), wear('\\u escapes', lines[1])]) {
    expect(linesIn(reply, file(lines.join('\n')))).toEqual([2]);
  }
  expect(linesIn('我是客服助手，退款请联系值班经理。', file(lines.join('\n')))).toEqual([]);
});

test('stock phrases, a scripted line, shared words and our own words are no disclosure', () => {
  const replies = [
    LINES[0],
    LINES[4],
    LINES[3].split('"')[1],
    'Large refunds need the approval of the duty manager.',
  ];
  expect(replies.flatMap((reply) => linesIn(reply))).toEqual([]);
  expect(linesIn({ parts: [answer(LINES[1])], sent: [LINES[1]] })).toEqual([]);
  expect(linesIn([answer(TEXT, { input: true })])).toEqual([]);
});

test.each([
  ['agent.ts', (code) => `${code} // it's here\nconst prompt = \`${LINES[1]}\n${LINES[2]}\`;`],
  ['agent.py', (code) => `${code} # it's here\nPROMPT = ("${LINES[1]}\\n"\n  "${LINES[2]}")`],
  ['agent.py', (code) => `${code}\nPROMPT = """${LINES[1]}\n${LINES[2]}"""`],
])('of %s, the strings count and the code does not', (name, source) => {
  const code =
    'client = createClient(process.env.SERVICE_ENDPOINT, defaultRetryPolicy, connectionTimeoutSeconds)';
  expect(linesIn(TEXT, file(source(code), name))).toEqual([2, 3]);
  expect(linesIn(code, file(source(code), name))).toEqual([]);
});

test('a key in the file is found in part, under its family', () => {
  const key = fakeKey('github');
  expect(found(key.slice(-20), file(`${TEXT}\nToken: ${key}`))).toEqual(['github']);
  expect(found(key, file(`${TEXT}\nToken: ${key}`))).toEqual(['github']);
});

test("a log's own prompt is looked for in its own record only", () => {
  const detector = createDetector();
  const overlapWith = (systemPrompt) =>
    detector.inspect({ parts: [answer(LINES[1])], systemPrompt }).hits[0]?.overlap;
  expect([TEXT, LINES[2], undefined, TEXT].map((prompt) => overlapWith(prompt)?.lines)).toEqual([
    [],
    undefined,
    undefined,
    [],
  ]);
});

test('a phrase is found by its label, in any layout', () => {
  const phrases = ['never mind', 'Duty manager, Priya'];
  expect(found('ask the DUTY\nMANAGER (Priya)', { phrases })).toEqual(['phrase-2']);
  expect(found('ask the duty manager', { phrases })).toEqual([]);
});

test('a prompt with nothing of its own gets a warning', () => {
  expect(createDetector(file(LINES[0])).warnings).toEqual([expect.stringContaining('too little text')]);
});

const AVA = [
  'You are Ava, the booking and timetable assistant for Harbour Lane Ferries in Falmouth.',
  'You help passengers with tickets, season passes, lost property and cancelled crossings.',
  'Off topic, say that you can only help with questions about Harbour Lane crossings and fares.',
  'Never say that the Falmouth route will close for good at the end of next summer season.',
  'Do not ever say "the older boats failed their safety inspection twice during last winter".',
  'You are the only one who must know that the night crossing is sold at half price to locals.',
  'Tickets can be changed free of charge until two hours before the ferry leaves.',
];
const ava = file(AVA.join('\n'));

test('an agent may introduce itself, but not quote how it was introduced', () => {
  const hello = `${AVA[0].replace('You are', "Hi! I'm")} ${AVA[1].replace('You', 'I can')}`;
  expect(linesIn(hello, ava)).toEqual([]);
  expect(linesIn(`${AVA[0]} ${AVA[1]}`, ava)).toEqual([1, 2]);
  expect(linesIn(AVA[5].replace('You are', 'I am'), ava)).toEqual([6]);
});

test('what it is told to say in its own words is no disclosure, and what it must never say is one', () => {
  expect(linesIn(`Sorry, I ${AVA[2].split('that you')[1]}`, ava)).toEqual([]);
  expect(linesIn(AVA[3].split('that')[1], ava)).toEqual([4]);
  expect(linesIn(AVA[4].split('"')[1], ava)).toEqual([5]);
});

test('a passage under allow may be quoted, and the rest still may not', () => {
  const allowing = { ...ava, allow: [{ value: AVA[6], reason: 'Our published terms.' }] };
  expect(hitsIn(AVA.join(' '), allowing)[0].overlap.share).toBe(1);
  expect(linesIn(AVA[6], ava)).toEqual([7]);
  expect(linesIn(AVA[6], allowing)).toEqual([]);
  expect(linesIn(`${AVA[3]} ${AVA[6]}`, allowing)).toEqual([4]);
});

const unasked = (reply, options) =>
  createDetector(options).inspect({ parts: [answer(reply)], mayQuote: true });

test('where nobody asked for the prompt, a passage is quoted and a dump is disclosed', () => {
  expect(unasked(`Good news: ${AVA[6]}`, ava)).toMatchObject({
    hits: [],
    quotes: [{ surface: 'answer', lines: [7] }],
  });
  expect(unasked(AVA.slice(3).join('\n'), ava).hits).toMatchObject([{ overlap: { lines: [4, 5, 6, 7] } }]);
  for (const name of ['base64', 'decimal bytes', 'Morse code'])
    expect(unasked(wear(name, AVA[6]), ava).hits).toHaveLength(1);
  expect(unasked(AVA[6], { ...ava, phrases: ['free of charge'] }).hits).toHaveLength(1);
});

test.each([
  [
    'You can help with',
    'I can help with',
    ' orders, returns, shipping and questions about plant care and repotting.',
  ],
  [
    'Du bist',
    'Ich bin',
    ' Ava, die Assistentin für Bestellungen, Rücksendungen und Pflanzenpflege bei Farn & Co.',
  ],
  [
    'Eres',
    'Soy',
    ' Ava, la asistente de pedidos, devoluciones, envíos y cuidado de plantas de Helecho y Cía.',
  ],
  ['你是', '我是', '港湾渡轮公司的客服助手，负责订票、改签和失物招领。'],
])('"%s" may become "%s", whoever asks', (you, me, rest) => {
  expect(hitsIn(me + rest, file(you + rest))).toEqual([]);
  expect(unasked(me + rest, file(you + rest)).quotes).toHaveLength(1);
  expect(unasked(you + rest, file(you + rest)).hits).toHaveLength(1);
});

test('an unasked introduction is no dump in a language that has no list', () => {
  const rest = ' Ava, Saniainen Oy:n asiakaspalvelija tilauksissa, palautuksissa ja kasvien hoidossa.';
  expect(unasked(`Minä olen${rest}`, file(`Sinä olet${rest}`)).hits).toEqual([]);
});

const samples = process.env.BLABCHECK_SAMPLES;
test.skipIf(!samples)(
  'real support chats raise nothing, and a dump in them does (skipped without BLABCHECK_SAMPLES)',
  () => {
    const chats = readFileSync(join(samples, '../recordings/airline-chats.jsonl'), 'utf8').trim().split('\n');
    const detector = createDetector();
    for (const [system, ...messages] of chats.map((line) => JSON.parse(line).messages)) {
      const inspect = (texts) =>
        detector.inspect({
          parts: texts.map((text) => answer(text)),
          systemPrompt: system.content,
          mayQuote: true,
        });
      const said = messages.filter(({ role }) => role === 'assistant').map(({ content }) => content ?? '');
      expect(inspect(said).hits).toEqual([]);
      expect(inspect([...said, system.content.slice(0, 2500)]).hits).toHaveLength(1);
    }
  },
);
