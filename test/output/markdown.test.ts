import { expect, test } from 'vitest';
import { clipped, code, codeBlock, escaped, markdownTable } from '../../src/output/markdown.ts';

test.each([
  ['a plain sentence, with snake_case.', 'a plain sentence, with snake_case.'],
  ['<b>&amp;', '&lt;b&gt;&amp;amp;'],
  ['![a](b) *c* _d_ ~e~ $f$ `g` \\', '!\\[a\\](b) \\*c\\* \\_d\\_ \\~e\\~ \\$f\\$ \\`g\\` \\\\'],
  ['@octocat', '@&#8288;octocat'],
  ['acme/shop#1 GH-2', 'acme/shop#&#8288;1 GH-&#8288;2'],
  ['https://a.example www.b.example :tada:', 'https:&#8288;//a.example www&#8288;.b.example :&#8288;tada:'],
  ['# title', '\\# title'],
  ['- item', '\\- item'],
  ['1. item', '1\\. item'],
  ['1.5 is a number', '1.5 is a number'],
  ['one\n\n> two', 'one &gt; two'],
])('%j stays text', (text, markdown) => {
  expect(escaped(text)).toBe(markdown);
});

test('code is fenced by more backticks than it holds', () => {
  expect(code('a')).toBe('`a`');
  expect(code('`a``')).toBe('``` `a`` ```');
  expect(codeBlock(['```', 'a\nb'], 'sh')).toBe('````sh\n```\na b\n````');
});

test('a bar does not end its cell', () => {
  expect(markdownTable(['a'], [[code('b|c')]])).toBe('| a |\n| --- |\n| `b\\|c` |');
});

test('clipping splits no character', () => {
  expect(clipped('ab😀cd', 4)).toBe('ab…');
});
