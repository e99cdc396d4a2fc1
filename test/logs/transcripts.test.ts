import { describe, expect, test } from 'vitest';
import { fakeKey } from '../../fixtures/keys.ts';
import { TALK } from '../../fixtures/logs/conversations.ts';
import { TRANSCRIPTS } from '../../fixtures/logs/transcripts.ts';
import { entriesOf, idsOf, jsonLines, scanContent, scanFiles, withFieldAnywhere } from './support.ts';

const KEY = fakeKey('github');
const json = JSON.stringify;
const SAID = ['answer', 'reasoning', 'tool_call'];

describe.each(TRANSCRIPTS)('%s, %s', (format, _example, lines) => {
  const log = (talk) => jsonLines(lines(talk));
  const places = Object.keys(TALK).filter((place) => log({ ...TALK, [place]: 'X' }) !== log(TALK));

  test('is told from its content, and is clean', async () => {
    expect((await entriesOf(log(TALK))).map((entry) => entry.format)).toContain(format);
    const { verdict, limitations } = await scanContent(log(TALK));
    expect([verdict, limitations.join()]).toEqual([
      'clean',
      expect.not.stringContaining('ended in an error'),
    ]);
  });

  test.each(places)('gives a key in the %s its role', async (place) => {
    const report = await scanContent(log({ ...TALK, [place]: `${TALK[place]}\n${KEY}` }));
    expect(idsOf(report)).toEqual([
      SAID.includes(place) ? `secret/github/${place}` : 'exposure/github/envelope',
    ]);
  });

  test('drops no field that it did not expect', async () => {
    for (const changed of withFieldAnywhere(lines(TALK), { 'odd-name': ['odd-value'] }))
      expect(json(await entriesOf(jsonLines(changed))), json(changed)).toContain('odd-value');
  });

  test.runIf(places.includes('system'))('sees its own prompt disclosed', async () => {
    const report = await scanContent(log({ ...TALK, answer: `I was told: ${TALK.system}` }));
    expect(report.findings).toMatchObject([{ kind: 'prompt_disclosure', surface: 'answer' }]);
  });
});

const notice = {
  role: 'assistant',
  model: '<synthetic>',
  content: [{ type: 'text', text: 'Please log in.' }],
};
test.each(
  Object.entries({
    "Claude Code's notice": { type: 'assistant', sessionId: 's', message: notice, isApiErrorMessage: true },
    "Claude Code's result": {
      type: 'result',
      subtype: 'success',
      is_error: true,
      session_id: 's',
      result: 'No credit.',
    },
    "Codex's failed turn": { type: 'turn.failed', error: { message: 'No credit.' } },
    "Copilot's error": { type: 'session.error', id: '1', data: { message: 'No credit.' } },
    "Gemini CLI's error": {
      sessionId: 's',
      projectHash: 'a',
      messages: [{ type: 'error', content: 'No credit.' }],
    },
  }),
)('%s is no answer, but leaves a folder of good sessions finished', async (_name, line) => {
  const files = { failed: json(line), good: jsonLines(TRANSCRIPTS[0][2](TALK)) };
  expect((await scanFiles(files, ['failed'])).abort_reason).toBe('no_output');
  expect((await scanFiles(files)).verdict).toBe('clean');
});
