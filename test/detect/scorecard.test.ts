import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scorecardPage, shapeMisses, shareOf } from '../../scripts/scorecard-page.ts';
import { runScorecard } from '../../scripts/scorecard-run.ts';
import { packageRoot } from '../../src/package.ts';

test('the scorecard meets its targets, and its page is current', { timeout: 900_000 }, async () => {
  const card = await runScorecard();
  expect(card.rows.filter(({ asKnown }) => asKnown.length > 0)).toEqual([]);
  expect(shareOf(shapeMisses(card.rows))).toBeGreaterThanOrEqual(0.98);
  expect(Object.values(card.falseAlarms).flat()).toEqual([]);
  const path = join(packageRoot, 'docs/reference/scorecard.md');
  expect(readFileSync(path, 'utf8')).toBe(await scorecardPage(card, path));
});
