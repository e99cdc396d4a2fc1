import { expect, test } from 'vitest';
import { mark, reportOf, trial } from '../browser/reports.ts';

const fallback = { file: 'blabcheck.yml', line: 1, fallback: true };
const real = { file: 'app.js', line: 3 };

test.each([
  [fallback, real],
  [real, fallback],
])('a real line beats a fallback, in either order', (...locations) => {
  const { findings } = reportOf(locations.map((location) => trial('direct', [mark('KEY', { location })])));
  expect(findings[0].location).toEqual(real);
});
