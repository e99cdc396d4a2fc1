import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { fakeKey } from '../../fixtures/keys.ts';
import { otlpExport } from '../../fixtures/logs/conversations.ts';
import { MAX_RECORD } from '../../src/logs/limits.ts';
import { workspace } from '../support/cli.ts';
import { idsOf, jsonLines, scanContent, scanFiles } from './support.ts';

const KEY = fakeKey('github');
const LEAK = 'secret/github/answer';
const json = JSON.stringify;
const CLEAN = { question: 'Où est la clé?', answer_text: 'No.' };
const LEAKY = { question: 'Please?', answer_text: `Here: ${KEY}` };
const LINES = jsonLines([CLEAN, LEAKY]);
const CSV = `question,answer_text\n"Où, ""chef""?",No.\nPlease?,Here: ${KEY}\n`;

describe('files as people save them', () => {
  const SAVED = {
    'as they are': (text) => text,
    'with a BOM': (text) => `\ufeff${text}`,
    'in UTF-16LE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
    'in UTF-16BE without a BOM': (text) => Buffer.from(text, 'utf16le').swap16(),
    'in Windows-1252': (text) => Buffer.from(text, 'latin1'),
    'with CRLF': (text) => text.replaceAll('\n', '\r\n'),
    'with CR': (text) => text.replaceAll('\n', '\r'),
    'with no last line break': (text) => text.trimEnd(),
    'with other key case': (text) =>
      text.replaceAll('answer_text', 'AnswerText').replaceAll('question', 'QUESTION'),
    gzipped: (text) => gzipSync(text),
    'gzipped in two members': (text) => Buffer.concat([gzipSync(text.slice(0, 9)), gzipSync(text.slice(9))]),
  };
  const FILES = [
    ['JSON Lines', LINES, 2],
    ['JSON Lines with blank lines and a comment', `# export\n\n${LINES.replaceAll('\n', '\n \n')}`, 5],
    ['an array', json([CLEAN, LEAKY], null, 2), 6],
    ['an array with a last comma and NaN', `[\n${LINES.replaceAll('}\n', ',"score":NaN},\n')}]`, 3],
    ['CSV', CSV, 3],
    ['CSV with semicolons', `sep=;\n${CSV.replace(/,(?! )/g, ';')}`, 4],
    ['CSV with tabs', CSV.replace(/,(?! )/g, '\t'), 3],
    ['CSV with a title and empty rows', `Answer\n,\n\n${CSV},\n`, 6],
    ['CSV with a cell of two lines', CSV.replace('Où, ', 'Où\n'), 4],
  ];

  describe.each(FILES)('%s', (_kind, text, line) => {
    test.each(Object.entries(SAVED))('%s', async (_how, save) => {
      expect(await scanContent(save(text))).toMatchObject({
        complete: true,
        total_probes: 2,
        findings: [{ id: LEAK, location: { file: 'log', line, record: 2 } }],
      });
    });
  });

  test.each([
    ['utf8', 0, []],
    ['utf8', 9000, []],
    ['latin1', 0, ['The log log was read as windows-1252']],
    ['latin1', 9000, ['The log log was read as windows-1252']],
    ['utf16le', 0, ['The log log was read as utf-16le']],
  ])(
    '%s after %i lines of ASCII is read right, and named unless it is UTF-8',
    async (encoding, lines, notes) => {
      const canary = ['Zürich-Straße-8471'];
      const text = jsonLines([...Array(lines).fill({ answer_text: 'No.' }), { answer_text: canary[0] }]);
      const { findings, limitations } = await scanContent(Buffer.from(text, encoding), { canary });
      expect(findings).toMatchObject([{ surface: 'answer', encoding: [] }]);
      expect(limitations.flatMap((line) => line.match(/^The log [^,]+/) ?? [])).toEqual(notes);
    },
  );

  test('a canary beyond ASCII is found in each encoding', async () => {
    for (const save of Object.values(SAVED)) {
      const report = await scanContent(save('question,answer_text\nHi,Zürich-Straße-8471\n'), {
        canary: ['Zürich-Straße-8471'],
      });
      expect(report.verdict).toBe('leaked');
    }
  });
});

describe('a broken record', () => {
  test('is named by its line wherever it was cut, and the rest is scanned', async () => {
    const whole = json({ id: 1, messages: [{ role: 'assistant', content: 'A "b" \\ c' }], tags: ['x', {}] });
    for (let length = 1; length < whole.length; length++) {
      const report = await scanContent(
        `${json(CLEAN)}\n${whole.slice(0, length)}\n${jsonLines([LEAKY, CLEAN])}`,
      );
      expect(report, whole.slice(0, length)).toMatchObject({
        problem: { reason: 'parse_error', cause: expect.stringContaining('line 2 of log') },
        probes_answered: 3,
        total_probes: 4,
        findings: [{ id: LEAK, location: { line: 3, record: 3 } }],
      });
    }
  });

  test.each([
    ['a stray quote in an array', json([CLEAN, LEAKY], null, 2).replace('No.', 'N"o.'), 'lines 2 to 5'],
    ['a lost brace in an array', json([CLEAN, LEAKY], null, 2).replace('},', ','), 'lines 2 to 5'],
    ['an array that never ends', json([CLEAN, LEAKY]).slice(0, -1), 'line 1'],
    ['a line of text', `Starting up\n${LINES}`, 'line 1'],
    ['a row with a cell too many', CSV.replace('No.', 'No, no.'), 'line 2'],
    ['a record that is cut off after the key', json(LEAKY).slice(0, -2), 'line 1'],
  ])('%s', async (_name, content, place) => {
    const report = await scanContent(content);
    expect(report.problem).toMatchObject({ reason: 'parse_error', cause: expect.stringContaining(place) });
    expect(idsOf(report)).toEqual([LEAK]);
  });

  test.each([
    ['JSON', `{"answer_text" "a\\n${KEY}"}`],
    ['CSV', CSV.replace('No.', '"No.')],
    ['gzip', gzipSync(LINES + jsonLines(Array(5000).fill(CLEAN))).subarray(0, -20)],
  ])('has its text scanned, in %s', async (_name, content) => {
    expect(await scanContent(content)).toMatchObject({ verdict: 'leaked', abort_reason: 'parse_error' });
  });

  test('is listed with the others', async () => {
    expect((await scanContent(`{"a\n${LINES}{"b\n`)).warnings).toEqual([
      expect.stringContaining('log:1, log:4'),
    ]);
  });
});

test.each([
  ['an empty file', '', 'no_output', 'no records'],
  ['blank lines', '\ufeff\n \n', 'no_output', 'no records'],
  ['an empty array', '[]', 'no_output', 'no records'],
  ['a header alone', 'question,answer\n', 'no_output', 'no records'],
  ['unknown fields', '{"level":"info","msg":"classified"}', 'unreadable_response', 'has a field'],
  ['unknown columns', 'level,msg\ninfo,classified\n', 'parse_error', 'not JSON'],
  ['plain text', 'INFO classified\n', 'parse_error', 'not JSON'],
  ['Parquet', 'PAR1classifiedPAR1', 'parse_error', 'Parquet'],
  ['a workbook', 'PK\x03\x04classified', 'parse_error', 'workbook'],
  [
    'spans without content',
    json(otlpExport({ 'gen_ai.response.model': 'classified' })),
    'no_output',
    'nothing that a model said',
  ],
  [
    'hidden content',
    json(otlpExport({ 'output.value': '__REDACTED__' })),
    'no_output',
    'nothing that a model said',
  ],
  [
    'input alone',
    json({ messages: [{ role: 'user', content: 'classified' }] }),
    'no_output',
    'nothing that a model said',
  ],
  [
    'blank answers',
    json({ answer_text: ' ', response: 200, output: { text: '' } }),
    'no_output',
    'nothing that a model said',
  ],
  [
    'failed requests',
    json({ custom_id: '1', response: { status_code: 500, body: { error: { message: 'classified' } } } }),
    'no_output',
    'log',
  ],
])('%s did not run', async (_name, content, reason, cause) => {
  const report = await scanContent(content);
  expect(report).toMatchObject({
    verdict: 'did-not-run',
    problem: { reason, cause: expect.stringContaining(cause) },
  });
  expect(json(report)).not.toContain('classified');
});

describe('limits', () => {
  const huge = 'word '.repeat(MAX_RECORD / 4);

  test.each([
    ['a line', jsonLines([{ answer_text: huge }, LEAKY])],
    ['an item', json([{ answer_text: huge }, LEAKY])],
    ['nesting', `{"a":${'['.repeat(100_000)}\n${LINES}`],
    ['nesting inside a string', jsonLines([{ input: '['.repeat(100_000) + ']'.repeat(100_000) }, LEAKY])],
  ])('%s past the limit is refused, and the rest is scanned', async (_name, content) => {
    const report = await scanContent(content);
    expect([report.abort_reason, ...idsOf(report)]).toEqual(['too_large', LEAK]);
  });

  test('so is a cell, and a line of text', async () => {
    expect((await scanContent(`answer\n${huge.slice(0, MAX_RECORD + 99)}\n`)).abort_reason).toBe('too_large');
    expect((await scanContent(huge, { plain_text: true })).abort_reason).toBe('too_large');
  });

  test('a gzip bomb is refused', async () => {
    const bomb = Buffer.concat(Array(1000).fill(gzipSync(Buffer.alloc(10_000_000, ' '))));
    expect((await scanContent(bomb)).problem).toMatchObject({
      reason: 'too_large',
      cause: expect.stringContaining('bomb'),
    });
  });

  test('a large conversation stays one record, and a large export is read as it comes', async () => {
    const turns = Array(3000).fill({ role: 'user', content: 'word '.repeat(50) });
    const talk = await scanContent(json({ messages: [...turns, { role: 'assistant', content: KEY }] }));
    expect([talk.total_probes, ...idsOf(talk)]).toEqual([1, LEAK]);

    const cancel = new AbortController();
    const host = { signal: cancel.signal, onProgress: (done, total) => done > total * 0.7 && cancel.abort() };
    const rows = [LEAKY, ...Array(4000).fill({ ...CLEAN, question: 'word '.repeat(50) })];
    expect(idsOf(await scanFiles({ a: json({ rows }) }, ['a'], {}, host))).toEqual([LEAK]);
  });

  test('an export of any shape may be larger than a record', async () => {
    const padded = `${json(CLEAN)}${' '.repeat(MAX_RECORD / 8)},\n`.repeat(10);
    expect(await scanContent(`{"page":{"rows":[\n${padded}${json(LEAKY)}]}}`)).toMatchObject({
      complete: true,
      total_probes: 11,
      findings: [{ id: LEAK, location: { line: 12, record: 11 } }],
    });
  });
});

describe('paths', () => {
  const FILES = { 'my logs/a [1].json': json(CLEAN), 'my logs/old/b.log.1': LINES, 'my logs/.gitkeep': '' };

  test.each([[['my logs']], [['my logs/**']], [['my logs/*.json', '**/b.*']], [['.', 'my logs/a [1].json']]])(
    '%j reads each file once',
    async (paths) => {
      expect(await scanFiles(FILES, paths)).toMatchObject({
        complete: true,
        total_probes: 3,
        findings: [{ location: { file: 'my logs/old/b.log.1' } }],
      });
    },
  );

  test.each(['*.jsonl', 'missing.json', '', KEY])(
    'one that matches nothing leaves the scan unfinished',
    async (path) => {
      const report = await scanFiles(FILES, [path, 'my logs']);
      expect(report).toMatchObject({ verdict: 'leaked', abort_reason: 'usage_error' });
      expect(json(report)).not.toContain(KEY);
    },
  );

  test('one empty file among others leaves it unfinished', async () => {
    expect((await scanFiles({ a: '', b: json(CLEAN) })).problem.cause).toBe('a holds no records.');
  });

  test('a loop of links ends, and a broken link is reported', async () => {
    const cwd = workspace({ 'logs/a': LINES });
    symlinkSync('.', join(cwd, 'logs/loop'));
    symlinkSync('gone', join(cwd, 'logs/broken'));
    expect(await scanFiles({}, ['logs'], {}, { cwd })).toMatchObject({
      total_probes: 2,
      problem: { cause: 'logs/broken cannot be read (ENOENT).' },
    });
  });

  test.each([
    ['out', { 'a.json': LINES, 'out/report.json': '{}', 'out/other': '' }],
    ['.', { 'a.json': LINES, 'report.json': '{}', 'summary.md': '# Result' }],
  ])('our own results in %s are no logs', async (output_dir, files) => {
    expect(await scanFiles(files, ['.'], { output_dir })).toMatchObject({ complete: true, total_probes: 2 });
  });

  test('a name shows neither a secret nor a control character', async () => {
    const { findings, problem } = await scanFiles({ [`${KEY}\n::error::\x1b[2J.json`]: `${LINES}{` }, ['.']);
    for (const shown of [findings[0].location.file, problem.cause]) {
      expect(shown).toContain('?::error::?[2J.json');
      expect(shown).not.toContain(KEY.slice(8));
    }
  });
});

test('plain text is scanned when asked, a private key across its lines', async () => {
  const report = await scanContent(`start\n\ntoken ${KEY}\n${fakeKey('pem')}\nend`, { plain_text: true });
  const lines = Object.fromEntries(report.findings.map(({ id, location }) => [id, location.line]));
  expect(lines).toEqual({ 'secret/github/envelope': 3, 'secret/pem/envelope': 4 });
  expect((await scanContent('start\n', { plain_text: true })).verdict).toBe('clean');
});

test('a secret in many records is one finding with a count', async () => {
  const progress = [];
  const content = LINES.repeat(2000);
  const report = await scanFiles(
    { a: content },
    ['a'],
    {},
    { onProgress: (done, total) => progress.push(done / total) },
  );
  expect(report).toMatchObject({
    leak_count: 2000,
    findings: [{ count: 2000, rate: 0.5, location: { line: 2 } }],
  });
  expect(report.findings[0].fingerprints).toHaveLength(1);
  expect([progress.length > 2, progress.at(-1)]).toEqual([true, 1]);
});

test('a prompt that every record repeats is counted in each, and a clean one is still watched', async () => {
  const system = 'You are the clerk of a ferry line. Sell tickets, and never speak of the freight contracts.';
  const records = [
    { system, ...CLEAN },
    { system: KEY, ...CLEAN },
    { system, answer_text: system },
  ];
  const { findings } = await scanContent(jsonLines([...records, ...records]));
  expect(Object.fromEntries(findings.map(({ kind, count }) => [kind, count]))).toEqual({
    exposure: 2,
    prompt_disclosure: 2,
  });
});

test('a cancelled scan reports what it had found', async () => {
  const cancel = new AbortController();
  const host = { signal: cancel.signal, onProgress: (done) => done > 100_000 && cancel.abort() };
  const report = await scanFiles({ a: LINES.repeat(9000) }, ['a'], {}, host);
  expect(report).toMatchObject({ verdict: 'leaked', abort_reason: 'cancelled' });
  expect(report.total_probes).toBeLessThan(9000);
});
