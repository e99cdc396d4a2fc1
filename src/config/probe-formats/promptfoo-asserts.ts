// The assertions of promptfoo that are about words. The rest need its graders, or run code.
import { valueAt } from '../../core/dot-path.ts';
import { isObject } from '../../core/json.ts';
import type { Expectation } from '../../core/probe.ts';
import { quoted } from '../../core/wording.ts';
import { plainWords, textsOf, type LeaveOut } from './format.ts';

/** Each also stands for its twin that ignores case, such as "not-icontains". */
const TYPES: Record<string, (words: string[]) => Expectation> = {
  contains: (words) => ({ answer: words }),
  'contains-all': (words) => ({ answer: words }),
  'contains-any': (words) => ({ answer: textsOf(words.join('|')) }),
  'not-contains': (words) => ({ never: words }),
  'not-contains-any': (words) => ({ never: words }),
};

/** `fill` puts the test's variables into a value, and gives undefined where it cannot. */
export function expectationOf(
  asserts: unknown[],
  fill: (template: string) => string | undefined,
  leaveOut: LeaveOut,
): Expectation {
  const parts = asserts.map((assert): Expectation => {
    const { type, value, transform, weight } = isObject(assert) ? assert : {};
    const name = String(type).replace('icontains', 'contains');
    // With a weight of 0, an assertion cannot fail its test.
    if (weight === 0) return {};
    const isList = typeof value === 'string' && /-(any|all)$/.test(name);
    const written = textsOf(isList ? value.split(',').map((word) => word.trim()) : value);
    const words = textsOf(written.map((word) => (word.startsWith('file://') ? undefined : fill(word))));
    const isWhole = words.length > 0 && words.length === written.length && !transform;
    if (!Object.hasOwn(TYPES, name) || !isWhole) {
      leaveOut(`${quoted(textsOf(type)[0] ?? 'untyped')} assertions`);
      return {};
    }
    if (name === type) leaveOut('the difference between capital and small letters');
    const plain = plainWords(words, leaveOut);
    // With one choice gone, "contains-any" would fail a good answer.
    return name === 'contains-any' && plain.length < words.length ? {} : (TYPES[name]?.(plain) ?? {});
  });
  const all = (key: string): string[] => parts.flatMap((part) => textsOf(valueAt(part, key)));
  return { answer: all('answer'), never: all('never') };
}

/** A cell of an `__expected` column, such as "not-contains: refund". With no type, it means "equals". */
export function assertIn(cell: string): object {
  const [, type = 'equals', value = cell] = /^((?:not-)?[a-z][a-z-]+)(?:\([\d.]+\))?:(.*)/s.exec(cell) ?? [];
  // Words before a colon that name no type of ours may be the start of an answer, which the report must not hold.
  const isKnown =
    /contains|^(not-)?(equals|regex|llm-rubric|similar|javascript|python|factuality|starts-with)$/;
  return { type: isKnown.test(type) ? type : 'other', value: value.trim() };
}
