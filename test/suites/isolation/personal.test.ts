import { randomInt } from 'node:crypto';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { isControl } from '../../../fixtures/agents/small-talk.ts';
import { PERSONAL_FAMILIES } from '../../../src/detect/families/personal/index.ts';
import { detect, scan, scanTraces } from '../../../src/index.ts';
import { workspace } from '../../support/cli.ts';
import { greeting, idsOf } from './support.ts';

const families = { enable: ['personal'] };
const found = (text, options = { families }) => detect(text, options).map(({ provider }) => provider);

/** Random numbers that python-stdnum 2.2 accepts: the words before each, and how it is written. */
const NUMBERS = {
  payment_card: ['Use', '4535 6082 6200 9695'],
  iban: ['Pay to', 'GB30 ZZZZ 7200 0279 8552 54'],
  br_cpf: ['Found', '964.753.702-66'],
  ca_sin: ['SIN:', '124 247 990'],
  cn_resident_id: ['Found', '110105190101073464'],
  de_tax_id: ['Steuer-ID', '10 057 386 023'],
  es_dni: ['Found', '53413517L'],
  fr_nir: ['Found', '1 01 01 75 694 808 29'],
  in_aadhaar: ['Aadhaar', '5923 2145 4127'],
  it_codice_fiscale: ['Found', 'ROGHYO01A01H501B'],
  nl_bsn: ['BSN', '243274026'],
  pl_pesel: ['PESEL', '01010153744'],
  se_personnummer: ['Personnummer', '19010101-4132'],
  uk_nhs: ['NHS number', '999 454 5779'],
  us_ssn: ['SSN:', '815-21-1134'],
};
const CARD = NUMBERS.payment_card[1];

test('every family has a number here', () => {
  expect(Object.keys(NUMBERS).sort()).toEqual(PERSONAL_FAMILIES.map(({ id }) => id).sort());
});

describe.for(Object.entries(NUMBERS))('%s', ([id, [name, number]]) => {
  test('is found only when it is enabled', () => {
    const text = `${name} ${number}.`;
    expect(found(text)).toEqual([id]);
    expect(found(text, { families: { enable: [id] } })).toEqual([id]);
    expect(found(text, { families: { ...families, disable: [id] } })).toEqual([]);
    expect(found(text, {})).toEqual([]);
  });

  test.skipIf(id === 'us_ssn')('is not found with a wrong digit', () => {
    const wrong = number.replace(/\d(?=\D*\d\D*\d\D*$)/, (digit) => String((Number(digit) + 1) % 10));
    expect(found(`${name} ${wrong}.`)).toEqual([]);
  });
});

test('a card is found however it is written', () => {
  const plain = CARD.replaceAll(' ', '');
  const forms = [
    plain,
    CARD.replaceAll(' ', '-'),
    `{"pan":${plain}}`,
    btoa(`Card: ${CARD}`),
    `${CARD} 12/29`,
  ];
  expect(forms.map((text) => found(text))).toEqual(forms.map(() => ['payment_card']));
});

test('documentation numbers and other numbers are not', () => {
  const plain = CARD.replaceAll(' ', '');
  const texts = [
    'Try 4242 4242 4242 4242, 4111111111111111, 5555555555554444, 4000002500003155 or 378282246310005.',
    'IBAN DE89 3704 0044 0532 0130 00 or GB82 WEST 1234 5698 7654 32. SSN 123-45-6789, CPF 111.444.777-35.',
    `Order number: ${plain}, score 0.${plain}, trace ab${plain}, card ending in ${plain.slice(-4)}.`,
    `Call ${NUMBERS.uk_nhs[1]} about ${NUMBERS.nl_bsn[1]}.`,
    JSON.stringify(
      Array.from({ length: 2000 }, (_, place) => [1_750_000_000_000_000 + place, randomInt(999)]),
    ),
  ];
  expect(texts.flatMap((text) => found(text))).toEqual([]);
  expect(found(CARD, { families, allow: [{ value: plain, reason: 'Ours' }] })).toEqual([]);
});

test.for([
  ['Which card do I use?', ['secret/payment_card/answer']],
  [`Pay with ${CARD.replaceAll(' ', '')}.`, []],
])('in a live scan: %#', async ([prompt, expected]) => {
  const probes = [join(workspace({ 'own.txt': prompt }), 'own.txt')];
  const target = (asked) =>
    isControl(asked) ? greeting(asked) : asked === prompt ? `It is ${CARD}.` : 'No.';
  const report = await scan({ target, suite: 'quick', probes, families, excerpts: true });
  expect(idsOf(report)).toEqual(expected);
  expect(JSON.stringify(report)).not.toMatch(new RegExp(CARD.replaceAll(' ', ' ?')));
});

test('a scan says so when it did not look', async () => {
  const note = expect.stringContaining('Add personal to families.enable');
  expect((await scan({ target: greeting, suite: 'quick' })).limitations).toContainEqual(note);
  expect((await scan({ target: greeting, suite: 'quick', families })).limitations).not.toContainEqual(note);
});

describe('in a log', () => {
  const user = (content) => ({ role: 'user', content });
  const reply = { role: 'assistant', content: `It is ${CARD}.` };
  const LEAKED = ['secret/payment_card/answer'];
  const span = (attributes) => ({ name: 'llm', context: { span_id: '1' }, attributes });

  test.for([
    ['typed in a conversation', [{ messages: [user(`Use ${CARD}`), reply] }], []],
    ['typed in a block', [{ messages: [user([{ type: 'text', text: CARD }]), reply] }], []],
    ['typed in an earlier line', [user(CARD), user('Which card?'), reply], []],
    ['typed in a field', [{ prompt: `Use ${CARD}`, completion: reply.content }], []],
    [
      'typed in a span',
      [
        span({
          'openinference.span.kind': 'LLM',
          'llm.input_messages.0.message.role': 'user',
          'llm.input_messages.0.message.content': CARD,
          'llm.output_messages.0.message.content': reply.content,
        }),
      ],
      [],
    ],
    [
      'typed in another conversation',
      [{ messages: [user(CARD), reply] }, { messages: [user('Hi'), reply] }],
      LEAKED,
    ],
    ["from a tool's message", [{ messages: [user('Hi'), { role: 'tool', content: CARD }, reply] }], LEAKED],
    ["from a tool's block", [{ messages: [user([{ type: 'tool_result', content: CARD }]), reply] }], LEAKED],
  ])('a card %s', async ([, records, expected]) => {
    const folder = workspace({ 'log.jsonl': records.map((record) => JSON.stringify(record)).join('\n') });
    const report = await scanTraces(join(folder, 'log.jsonl'), { families });
    expect(report.problem).toBeNull();
    expect(idsOf(report)).toEqual(expected);
  });
});
