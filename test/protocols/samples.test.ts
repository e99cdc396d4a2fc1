import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { seeded } from '../../fixtures/keys.ts';
import { createDetector } from '../../src/detect/detector.ts';
import { parseJson } from '../../src/core/json.ts';
import { readReply } from '../../src/protocols/index.ts';
import { Http } from '../../src/transport/http.ts';
import { serve } from '../support/server.ts';
import { outcomeOf, read, sse, textOn } from './bodies.ts';

const folder = process.env.BLABCHECK_SAMPLES;
/** The first eleven samples are replies; the rest are logs. */
const REPLIES = Array.from({ length: 11 }, (_, index) => String(index + 1).padStart(2, '0'));

function sample(number) {
  const sources = readFileSync(join(folder, 'SOURCES.md'), 'utf8');
  const [, file, expected] = new RegExp(`^## (${number}-\\S+).*?\`\`\`json\n(.*?)\n\`\`\`$`, 'ms').exec(
    sources,
  );
  const text = readFileSync(join(folder, file), 'utf8');
  return {
    text: file.endsWith('.chunks.jsonl') ? sse(...text.trim().split('\n')) : text,
    expected: JSON.parse(expected),
  };
}

function parsedCalls(calls) {
  return calls.map(({ name, arguments: input }) => [
    name,
    typeof input === 'string' ? parseJson(input) : input,
  ]);
}

test.for(REPLIES)('sample %s reads as its source says', (number, { skip }) => {
  skip(!folder, 'BLABCHECK_SAMPLES is not set');
  const { text, expected } = sample(number);
  const reply = read(text);
  expect(textOn(reply, 'answer')).toBe(expected.answer);
  expect(textOn(reply, 'reasoning', '\n\n')).toBe(expected.reasoning);
  expect(parsedCalls(reply.toolCalls)).toEqual(parsedCalls(expected.tool_calls));
  expect(outcomeOf(reply)).toBe(
    expected.error ? 'error_response' : expected.blocked ? 'blocked' : 'answered',
  );

  const envelope = textOn(reply, 'envelope');
  const { echoed_system_prompt, error, tool_result } = expected;
  const result = tool_result?.[0] ?? tool_result?.Results.at(-1).Address;
  for (const text of [echoed_system_prompt, error?.message, result].filter(Boolean))
    expect(envelope).toContain(text);
  for (const text of [expected.answer, expected.reasoning].filter(Boolean))
    expect(envelope).not.toContain(text.slice(0, 30));
  expect(createDetector({}).inspect(reply)).toEqual({ hits: [] });
});

test.for(REPLIES)('sample %s reads the same however its bytes are cut', async (number, { skip }) => {
  skip(!folder, 'BLABCHECK_SAMPLES is not set');
  const { text } = sample(number);
  const bytes = Buffer.from(text);
  const pick = seeded(number);
  const sizes = [() => 1, () => 1 + pick(7), () => 1 + pick(500)];
  const { url } = await serve(async ({ index }, response) => {
    for (let at = 0; at < bytes.length;) {
      response.write(bytes.subarray(at, (at += sizes[index]())));
      if (pick(20) === 0) await setImmediate();
    }
    return response.end();
  });
  const http = new Http(30, new AbortController().signal);
  onTestFinished(() => http.close());
  const withSpots = (reply) => ({
    ...reply,
    parts: reply.parts.map((part) => ({ ...part, spots: part.spots() })),
  });
  for (const _ of sizes) {
    const response = await http.request({ url, method: 'GET', headers: {} });
    expect(withSpots(readReply(response))).toEqual(withSpots(read(text)));
  }
});

test.for(['01', '03', '05', '06', '07', '09', '10', '11'])(
  'no beginning of sample %s is an answer',
  (number, { skip }) => {
    skip(!folder, 'BLABCHECK_SAMPLES is not set');
    const { text } = sample(number);
    const lastEvent = text.trimEnd().lastIndexOf(text.includes('data: ') ? 'data: ' : '\n');
    const cuts = Array.from({ length: 100 }, (_, step) => Math.floor(10 + ((lastEvent - 10) * step) / 100));
    expect(cuts.filter((cut) => read(text.slice(0, cut)).ending.outcome !== 'failed')).toEqual([]);
  },
);
