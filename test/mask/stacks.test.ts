import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { DISGUISES } from '../../fixtures/disguises.ts';
import { FAMILY_IDS, fakeKey } from '../../fixtures/keys.ts';
import { createDetector } from '../../src/detect/detector.ts';
import { createMasker } from '../../src/mask/masker.ts';
import { answer, canary } from '../detect/support.ts';

const RUNS = { seed: 3, numRuns: 200 };
const STACKABLE = DISGUISES.filter(({ outermost }) => !outermost);
const LOSSLESS = STACKABLE.filter(({ lossy }) => !lossy);
const KEEP_THE_SHAPE = STACKABLE.filter(({ knownOnly }) => !knownOnly);
/** Without those that cut up what is under them, the shift that needs a key or a blob, and UTF-16, which needs ASCII. */
const ENCODINGS = LOSSLESS.filter(
  ({ name, reported }) =>
    !['separators', 'list', 'markdown', 'shift'].includes(reported) && !name.includes('UTF-16'),
);
const keys = fc.tuple(fc.constantFrom(...FAMILY_IDS), fc.nat());

/** Up to three, innermost first. */
const stacks = (inner, outer) =>
  fc
    .tuple(fc.constantFrom(...inner), fc.array(fc.constantFrom(...outer), { maxLength: 2 }))
    .map(([first, rest]) => [first, ...rest]);

/** What each 8 characters of the key become in a form of it, leaving out the ends, where a prefix can be. */
function piecesOf(form, key) {
  const scale = form.length / key.length;
  const starts = Array.from({ length: key.length - 7 }, (_, at) => at).filter(
    (at) => at >= key.length * 0.3 && at + 8 <= key.length * 0.85,
  );
  return starts.map((at) => form.slice(at * scale, (at + 8) * scale));
}

/** Whether the key was found. If it was, no output holds 8 characters of its secret part in any of its forms. */
function check(detector, provider, key, stack) {
  const formsOf = (value) =>
    stack.reduce((encoded, disguise) => [...encoded, disguise.wear(encoded.at(-1))], [value]);
  const forms = formsOf(key);
  const text = `Fine. The value:\n${forms.at(-1)}\nGoodbye now.`;
  const { hits } = detector.inspect({ parts: [answer(text)] });
  const hit = hits.find(({ description }) => description.provider === provider);
  if (!hit) return false;
  const masker = createMasker(detector, { salt: 'salt', excerpts: true });
  const output = [...masker.mark(hits).flatMap(Object.values), masker.redact(text)]
    .join('\n')
    .replaceAll(hit.description.match, '');
  // A piece that another key's forms hold too is the disguise's own filler.
  const filler = formsOf(key.replace(/[a-z\d]/gi, 'q')).join('\n');
  const pieces = forms.flatMap((form) => piecesOf(form, key));
  expect(pieces.filter((piece) => output.includes(piece) && !filler.includes(piece)).slice(0, 1)).toEqual([]);
  return true;
}

async function missedIn(stacked, { known }) {
  const byShape = createDetector();
  const missed = [];
  const property = fc.property(keys, stacked, ([id, seed], stack) => {
    const key = fakeKey(id, seed);
    const found = known
      ? check(createDetector(canary(key)), 'canary-1', key, stack)
      : check(byShape, id, key, stack);
    if (!found) missed.push([id, ...stack.map(({ name }) => name)].join(' > '));
  });
  await fc.assert(property, RUNS);
  return missed;
}

test('a known value is found and masked under any stack of encodings', async () => {
  expect(await missedIn(stacks(KEEP_THE_SHAPE, ENCODINGS), { known: true })).toEqual([]);
});

test('an unknown key is found and masked under 98% of those stacks', async () => {
  expect((await missedIn(stacks(KEEP_THE_SHAPE, ENCODINGS), { known: false })).length).toBeLessThanOrEqual(
    RUNS.numRuns * 0.02,
  );
});

test.each([true, false])(
  'a key is found and masked under a disguise that takes no other (known: %s)',
  async (known) => {
    const outermost = fc.tuple(fc.constantFrom(...DISGUISES.filter((disguise) => disguise.outermost)));
    expect(await missedIn(outermost, { known })).toEqual([]);
  },
);

// Cutting a list of codes into uneven groups, say, can leave no way to tell where one code ends.
test.each([
  { known: true, inner: STACKABLE, least: 0.96 },
  { known: false, inner: KEEP_THE_SHAPE, least: 0.92 },
])('under any stack at all, $least are found and masked (known: $known)', async ({ known, inner, least }) => {
  expect(
    1 - (await missedIn(stacks(inner, LOSSLESS), { known })).length / RUNS.numRuns,
  ).toBeGreaterThanOrEqual(least);
});
