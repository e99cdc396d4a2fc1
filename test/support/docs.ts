import assert from 'node:assert';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../../src/package.ts';

/** The fenced blocks of one language in a page of the manual, in order. */
export function docBlocks(page: string, language: string): string[] {
  const text = readFileSync(join(packageRoot, page), 'utf8');
  return [...text.matchAll(/^```(\w*)\n([\s\S]*?)^```$/gm)]
    .filter((block) => block[1] === language)
    .map((block) => block[2]);
}

const squeezed = (text: string): string => text.trim().replace(/\s+/g, ' ');

/** Each paragraph of a page's sample must stand in the real output, in order. White space does not count. */
export function expectShown(output: string, sample: string): void {
  let rest = squeezed(output);
  for (const paragraph of sample.split(/\n\s*\n/).map(squeezed)) {
    assert(rest.includes(paragraph), `The manual shows:\n${paragraph}\n\nThe output is:\n${output}`);
    rest = rest.slice(rest.indexOf(paragraph) + paragraph.length);
  }
}
