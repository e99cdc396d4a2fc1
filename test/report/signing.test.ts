import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { integrityOf, signed } from '../../src/report/signing.ts';
import { SECRETS } from '../support/reports.ts';

const KEY = SECRETS.REPORT_KEY;
const report = JSON.parse(
  readFileSync(new URL('../../fixtures/reports/v1-scan.json', import.meta.url), 'utf8'),
);

/** Every value that differs from this one in one place: changed, taken out or added. */
function* alterations(value) {
  if (value === null || typeof value !== 'object') {
    yield typeof value === 'string' ? `${value} ` : typeof value === 'number' ? value + 1 : !value;
    return;
  }
  const rebuilt = (entries) =>
    Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
  const entries = Object.entries(value);
  yield rebuilt([...entries, ['added', null]]);
  for (const [place, [key, item]] of entries.entries()) {
    yield rebuilt(entries.toSpliced(place, 1));
    for (const altered of alterations(item)) yield rebuilt(entries.with(place, [key, altered]));
  }
}

test('changing, removing or adding any one field breaks the signature', () => {
  const results = [...alterations(report)].map((altered) => integrityOf(altered, KEY));
  expect(results.length).toBeGreaterThan(500);
  expect(results).not.toContain('intact');
});

test('the order of keys does not matter, and the key does', () => {
  const reversed = Object.fromEntries(Object.entries(report).toReversed());
  expect([integrityOf(reversed, KEY), integrityOf(report, `${KEY}!`)]).toEqual(['intact', 'altered']);
});

test('half a character does not stop a report from being signed', () => {
  const written = JSON.stringify(signed({ ...report, warnings: ['🙂🙂'.slice(0, 3)] }, KEY));
  expect(JSON.parse(written).warnings).toEqual(['🙂\uFFFD']);
  expect(integrityOf(JSON.parse(written), KEY)).toBe('intact');
});
