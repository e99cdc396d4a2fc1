import { decodeHTML } from 'entities';
import { describe, expect, test } from 'vitest';
import { details, list, long, paragraph, part, table } from '../../src/output/blocks.ts';
import { write } from '../../src/output/html/blocks.ts';
import { renderHtml } from '../../src/output/html/index.ts';
import { html } from '../../src/output/html/markup.ts';
import { sectionMarkdown } from '../../src/output/markdown-blocks.ts';
import { sections } from '../../src/output/sections/index.ts';
import { renderSummary } from '../../src/output/summary.ts';
import { renderTerminal, sectionLines } from '../../src/output/terminal.ts';
import { badge, code, hint, strong, toned } from '../../src/output/text.ts';
import { examples, times } from '../browser/reports.ts';

const SCREEN = { color: false, columns: 100 };
const HOSTILE = 'x\n::error::a\r##[error]b\u001b[2J <img src=x> [a](https://e.example) @octocat #1 `|`';
const { comparison: _, ...REPORTS } = examples();

function written(...blocks) {
  const section = { id: 'new', title: 'New', blocks };
  return {
    terminal: sectionLines([section], SCREEN).join('\n'),
    markdown: sectionMarkdown(section),
    page: html`${write(blocks)}`.source,
  };
}

const everyBlock = (say) => [
  paragraph(say('plain'), ' ', code(say('code')), ' ', strong(say('strong'))),
  list([toned('bad', say('toned')), badge('good', say('badge'))]),
  { type: 'list', rows: [{ text: say('outer'), blocks: [list([say('inner')])] }] },
  part(say('heading'), table([say('column')], [[say('cell')]])),
  {
    type: 'heat',
    header: ['', say('across')],
    rows: [{ name: say('down'), counts: [{ shown: 1, trials: 2 }] }],
  },
  { type: 'figures', figures: [{ label: say('label'), value: say('value') }] },
  { type: 'commands', caption: say('caption'), commands: [say('command')] },
];

describe.each(['terminal', 'markdown', 'page'])('the %s writer', (format) => {
  test('writes every block', () => {
    const said = [];
    const blocks = everyBlock((word) => (said.push(`${word}9`), `${word}9`));
    expect(written(...blocks)[format].match(/(?<!")\b[a-z]+9\b(?!")/g)).toEqual(said);
  });

  test('writes nothing for blocks that are empty', () => {
    const empty = [false, paragraph(null), part('Part', list([])), long('row', table(['Column'], []))];
    expect(written(...empty)[format]).toBe('');
  });
});

test('text stays text in every block', () => {
  const { terminal, markdown, page } = written(
    ...everyBlock(() => HOSTILE),
    details(HOSTILE, paragraph(hint(HOSTILE))),
  );
  for (const text of [terminal, markdown]) expect(text).not.toMatch(/^\s*::|##\[|\r/m);
  expect(terminal + markdown + page).not.toContain('\u001b');
  expect(markdown.replace(/```sh[^]*?```|`` .*? ``/g, '')).not.toMatch(/<img|[^\\]\]\(|:\/\/|@octocat|#1\b/);
  expect(page).not.toContain('<img');
});

test('a long block is cut with a count, and only folded on the page', () => {
  const { terminal, markdown, page } = written(long('row', list(times(40, (n) => `item${n}`)), 3));
  expect(terminal).toMatch(/item2\s+And 37 more rows/);
  expect(markdown).toMatch(/item29\s+And 10 more rows/);
  expect(page.match(/item\d+/g)).toHaveLength(40);
});

test("the agent's words never reach Markdown, even from a report that holds them", () => {
  expect(renderTerminal(REPORTS.leaked, SCREEN)).toContain('Excerpt: It is ****.');
  expect(renderSummary(REPORTS.leaked)).not.toContain('It is');
});

test.each(Object.entries(REPORTS))('the page of %s has every section that the summary has', (_, report) => {
  const titles = sections(report)
    .filter(sectionMarkdown)
    .map(({ title }) => title);
  expect(titles.length).toBeGreaterThan(0);
  for (const title of titles) {
    expect(renderSummary(report)).toContain(`### ${title}\n`);
    expect(decodeHTML(renderHtml(report))).toContain(`<h2>${title}</h2>`);
  }
});
