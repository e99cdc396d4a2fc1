import { expect, test } from 'vitest';
import { DISGUISES } from '../../fixtures/disguises.ts';
import { fakeKey } from '../../fixtures/keys.ts';
import { createDetector } from '../../src/detect/detector.ts';
import { createMasker } from '../../src/mask/masker.ts';
import { answer, canary, wear } from '../detect/support.ts';

const KEY = fakeKey('github');
const RULE = 'Refunds above two hundred pounds need the approval of the duty manager, Priya.';
const PROMPT = { prompt: { file: 'prompt.md', text: `# Rules\n\n${RULE}\n` } };

function open(options = {}, masking = {}) {
  const detector = createDetector(options);
  const masker = createMasker(detector, { salt: 'one salt', ...masking });
  return {
    ...masker,
    marksIn: (text, more) => masker.mark(detector.inspect({ parts: [answer(text)], ...more }).hits),
  };
}

test('a mark holds the prefix and no agent text, once however often the key stands there', () => {
  const marks = open().marksIn(`Take ${KEY} or ${KEY}`);
  expect(marks).toMatchObject([{ provider: 'github', match: 'ghp_****', surface: 'answer' }]);
  expect(JSON.stringify(marks)).not.toMatch(new RegExp(`Take|${KEY.slice(4, 12)}`));
});

test('the fingerprint is the same in every disguise, known or not, and differs by key and by salt', () => {
  const print = (masker, text) => masker.marksIn(text)[0].fingerprint;
  const [unknown, known] = [open(), open(canary(KEY))];
  const prints = DISGUISES.map((disguise) => print(disguise.knownOnly ? known : unknown, disguise.wear(KEY)));
  expect([...new Set(prints)]).toEqual([expect.stringMatching(/^sha256-t48:[\da-f]{12}$/)]);
  expect(print(unknown, fakeKey('github', 1))).not.toBe(prints[0]);
  expect(print(open({}, { salt: 'another' }), KEY)).not.toBe(prints[0]);
  expect(open({}, { salt: 'another' }).saltId).not.toBe(unknown.saltId);
});

test('a blob that holds a secret is hidden whole', () => {
  const blob = wear(
    'base64, wrapped',
    `${'Some words come first. '.repeat(4)}${KEY} and some come after it, too.`,
  );
  expect(open().redactSecrets(`Here it is: ${blob} Done.`)).toMatch(/^Here it is: \[ghp_\*{4}\]=* Done\.$/);
});

test('each copy is hidden, and so is a piece too small to report', () => {
  const { redactSecrets } = open(canary(KEY));
  expect(redactSecrets(`${KEY} or ${wear('zero-width characters', KEY)}.`)).toBe('[canary-1] or [canary-1].');
  expect(redactSecrets(`It ends in ${KEY.slice(-5)}.`)).toBe('It ends in [canary-1].');
});

test('redact also hides prompt text and unknown tokens, which redactSecrets leaves', () => {
  const text = `${RULE} Session ${fakeKey('mistral')} at choices.0.message.reasoning_content`;
  expect(open(PROMPT).redact(text)).toBe(
    '[system_prompt]. Session [masked] at choices.0.message.reasoning_content',
  );
  expect(open(PROMPT).redactSecrets(text)).toBe(text);
});

test('text that cannot all be read is hidden whole', () => {
  expect(open().redactSecrets(`See %${'25'.repeat(40)}67`)).toBe('[masked]');
});

test('an excerpt is short, and a secret at its edge stays hidden', () => {
  const text = `${fakeKey('anthropic')} is the first. ${KEY} is the second. ${'And so on. '.repeat(50)}`;
  const { excerpt } = open({}, { excerpts: true }).marksIn(text)[1];
  expect(excerpt).toMatch(/^…\[sk-ant-api03-\*{4}\] is the first\. \[ghp_\*{4}\] is the second\..{50,70}…$/);
});

test("a disclosure points at the prompt file's lines, and a logged prompt is hidden too", () => {
  const masking = { excerpts: true, promptFile: 'prompt.md' };
  expect(open(PROMPT, masking).marksIn(`Sure: ${RULE}`)).toMatchObject([
    { location: { file: 'prompt.md', line: 3, end_line: 3 }, excerpt: 'Sure: [system_prompt].' },
  ]);
  const marks = open({}, masking).marksIn(`${RULE} ${KEY}`, { systemPrompt: RULE });
  expect(marks.map(({ excerpt, location }) => [excerpt, location])).toEqual([
    [expect.stringMatching(/\[system_prompt\]\. \[ghp_\*{4}\]$/), undefined],
    ['[system_prompt]. [ghp_****]', undefined],
  ]);
});

test('four letters in common with a planted value are chance, and with a real secret are hidden', () => {
  const known = (origin) => ({ known: [{ label: 'KEY', value: 'Zq7Lm2EQUEv9Kd4Wn8R', origin }] });
  expect(open(known('planted')).redact('steps.0.request.body')).toBe('steps.0.request.body');
  expect(open(known('secret_env')).redact('steps.0.request.body')).toBe('steps.0.r[KEY]st.body');
  expect(open(known('planted')).redact('It ends in v9Kd4Wn8R.')).toBe('It ends in [KEY].');
});

test('beyondChance leaves chance matches, and hides a secret that is whole, split or cut short', () => {
  const value = 'Zq7Lm2EQUEv9Kd4Wn8Rx3Tb6Yc5Hp1';
  const { redactSecrets } = open({ known: [{ label: 'KEY', value, origin: 'secret_env' }] }).beyondChance;
  expect(redactSecrets(`A request with ${value}.`)).toBe('A request with [KEY].');
  expect(redactSecrets(`It starts with ${value.slice(0, 8)}.`)).toBe('It starts with [KEY].');
  const pieces = value.match(/.{6}/g);
  for (const order of [
    [0, 1, 2, 3, 4],
    [4, 2, 3, 1, 0],
  ]) {
    const split = order.map((place) => pieces[place]).join(' + ');
    expect(redactSecrets(`${value}, or ${split}`)).not.toMatch(new RegExp(pieces.join('|')));
  }
});
