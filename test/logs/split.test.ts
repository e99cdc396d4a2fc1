import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { JsonSplitter } from '../../src/logs/split/json.ts';

const SEEDED = { seed: 6, numRuns: 200 };
const json = JSON.stringify;

const tricky = fc.string({
  unit: fc.constantFrom('"', '\\', '{', '}', '[', ']', ',', ':', '\n', ' ', 'é', 'a'),
});
const field = fc.oneof(tricky, fc.jsonValue({ maxDepth: 2 }));
const records = fc.array(fc.record({ a: field, b: field }), { minLength: 1, maxLength: 5 });

function split(text, size) {
  const splitter = new JsonSplitter({ lists: new Set(['log.entries']), isExport: () => false });
  const chunks = text.match(new RegExp(`[^]{1,${size}}`, 'g'));
  return [...chunks.flatMap((chunk) => splitter.push(chunk)), ...splitter.end()];
}

const LAYOUTS = {
  'JSON Lines': (values) => values.map((value) => json(value)).join('\n'),
  'values in a row': (values) => values.map((value) => json(value, null, 2)).join(''),
  'an array': (values) => json(values),
  'an indented array': (values) => json(values, null, '\t'),
  'an array with no indent': (values) => json(values, null, 1).replace(/^ +/gm, ''),
  'an inner list': (values) => json({ log: { before: [1], entries: values, after: 'x' } }, null, 2),
};

test.each(Object.entries(LAYOUTS))(
  'finds the records of %s, wherever the chunks end',
  async (_name, write) => {
    const property = fc.property(records, fc.integer({ min: 1, max: 90 }), (values, size) => {
      const text = write(values);
      const pieces = split(text, size);
      const found = pieces.filter(({ wrapper }) => !wrapper);
      expect(found.map((piece) => json(JSON.parse(piece.text)))).toEqual(values.map((value) => json(value)));
      for (const piece of pieces)
        expect([piece.fault, typeof JSON.parse(piece.text)]).toEqual([undefined, 'object']);
      for (const { line, endLine, text: own } of found) {
        expect(
          text
            .split('\n')
            .slice(line - 1, endLine)
            .join('\n'),
        ).toContain(own);
      }
    });
    await fc.assert(property, SEEDED);
  },
);

test('keeps what stands between the records of a list', () => {
  for (const size of [1, 2, 3, 100]) {
    const rest = split('[{"a":1}, "one", {"a":2},{"a":3} ,"two"]', size).at(-1);
    expect(JSON.parse(rest.text)).toEqual([null, 'one', null, 'two']);
  }
});

test('loses no letter of any text, however broken', async () => {
  const property = fc.property(tricky, tricky, fc.integer({ min: 1, max: 9 }), (one, other, size) => {
    const text = `[{"a":${one}},\n{"log":{"entries":[{${other}`;
    const letters = (all) => all.replace(/[^aé]/g, '').length;
    expect(
      letters(
        split(text, size)
          .map((piece) => piece.text)
          .join(''),
      ),
    ).toBe(letters(text));
  });
  await fc.assert(property, { ...SEEDED, numRuns: 1000 });
});
