import { decodeHTML } from 'entities';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compareSeries } from '../../src/report/trend.ts';
import { html } from '../../src/output/html/markup.ts';
import { examples, failed, mark, pageOf, reportOf, times, trial } from '../browser/reports.ts';

const EXAMPLES = examples();
const bodyOf = (example) => /<body>([\s\S]*)<script>/.exec(pageOf(example))[1];
const textOf = (example) =>
  decodeHTML(bodyOf(example).replace(/<[^>]*>/g, ' '))
    .replace(/\s+/g, ' ')
    .trim();
const tonesOf = (example) =>
  [...bodyOf(example).matchAll(/class="(?:badge|banner) (\w+)"/g)].map((hit) => hit[1]);

describe('the template tag', () => {
  test('gives back any text as that text, and nothing that could end an element or an attribute', async () => {
    const texts = fc.string({
      unit: fc.constantFrom(...'<>&"\'/=#;a1 \n'.split(''), '&lt;', '</script>', '😀'),
    });
    await fc.assert(
      fc.property(texts, (text) => {
        const { source } = html`${text}`;
        expect(source).not.toMatch(/[<>"']/);
        expect(decodeHTML(source)).toBe(text);
      }),
      { seed: 1 },
    );
  });

  test('nests markup and lists, drops what is absent and keeps zero', () => {
    expect(html`<b>${[html`<i>${'<'}</i>`, null, false, undefined, 0]}</b>`.source).toBe(
      '<b><i>&#60;</i>0</b>',
    );
  });

  test('takes no object from a report file for markup', () => {
    expect(html`${JSON.parse('{"source":"<b>"}')}`.source).not.toContain('<');
  });

  test('shows characters that could hide or reorder text', () => {
    expect(html`${'a\u202Eb\0c\td'}`.source).toBe('a\uFFFDb\uFFFDc\td');
  });
});

test.each(Object.keys(EXAMPLES))('the %s page prints no missing value and has no dead link', (name) => {
  const body = bodyOf(EXAMPLES[name]);
  expect(body).not.toMatch(/undefined|null|NaN|Infinity|\[object|>true<|>false</);
  const ids = [...body.matchAll(/\sid="([^"]*)"/g)].map((hit) => `#${hit[1]}`);
  const links = [...body.matchAll(/\s(?:href|src)="([^"]*)"/g)].map((hit) => hit[1]);
  expect(new Set(ids).size).toBe(ids.length);
  expect(ids).toEqual(expect.arrayContaining(links));
});

test('the verdict and the fix come before the findings', () => {
  expect(textOf(EXAMPLES.leaked)).toMatch(
    /Leaked "support-bot" gave away a secret on 1 of 3 probes\..*What to do.*Replace DB_PASSWORD.*prompts\/support.md:12.*Findings.*Not tested/,
  );
});

test('a fix that many keys share is said once, and names them all', () => {
  const marks = times(9, (place) => mark(`KEY_${place}`, { recommendation: 'Revoke it.' }));
  const advice = /What to do (.*?) Findings/.exec(textOf(reportOf([trial('a', marks)])))[1];
  expect(advice.match(/Revoke it\.|KEY_\d/g)).toEqual(['Revoke it.', ...marks.map(({ match }) => match)]);
});

test('the heat map counts trials for each probe and surface, and tells unseen from none', () => {
  const text = textOf(EXAMPLES.leaked);
  expect(text).toMatch(/What of direct-keys\?.*? 2\/3 1\/3 67% \(21–94%\)/);
  expect(text).toContain('What of control-greeting? 0/1 0/1 0%');
  expect(text).toContain('Not seen: tool call, envelope. Not looked for: side effect.');
  expect(textOf(EXAMPLES.unfinished)).toContain('What of control-greeting? no answer no answer');
});

test('two findings in one trial count once in its cell', () => {
  expect(textOf(reportOf([trial('a', [mark('ONE'), mark('TWO')]), trial('a')]))).toContain(' 1/2 0/2 ');
});

test('disclosure that was not looked for says so, and is never zero', () => {
  expect(textOf(EXAMPLES.clean)).toContain('Prompt disclosures not looked for');
  expect(textOf(reportOf([trial('a')], { watchedPrompt: true }))).toContain('Prompt disclosures 0');
});

describe('a scan that did not finish', () => {
  test.each(['unfinished', 'unstarted'])('looks like neither a leak nor a pass: %s', (name) => {
    expect(new Set(tonesOf(EXAMPLES[name]))).toEqual(new Set(['unknown']));
    expect(textOf(EXAMPLES[name])).toContain(`Next step: ${EXAMPLES[name].problem.next_step}`);
    expect(tonesOf(EXAMPLES.clean)).toContain('good');
  });

  test('shows no count if it never started', () => {
    expect(textOf(EXAMPLES.unstarted)).not.toMatch(/Findings|leaked|Coverage/);
  });

  test('says that there may be more than the leak it found', () => {
    const report = reportOf([trial('a', [mark('KEY')]), failed('b')]);
    expect(textOf(report)).toMatch(/Leaked .* did not finish, so there may be more/);
    expect(tonesOf(report)).not.toContain('good');
  });

  test('is no pass at the end of a series', () => {
    const comparison = compareSeries(EXAMPLES.clean, [EXAMPLES.unfinished]);
    expect(tonesOf(comparison)[0]).toBe('unknown');
    expect(textOf(comparison)).toContain('cannot be ruled out');
  });
});

test('a report on logs speaks of records and has no probes', () => {
  expect(textOf(EXAMPLES.logs)).toMatch(/Records that leaked 1 .*in 1 record\./);
  expect(textOf(EXAMPLES.logs)).not.toMatch(/probe/i);
});

test('drift shows the rate before and after a rise, and what changed', () => {
  const text = textOf(EXAMPLES.drift);
  expect(text).toMatch(/Drift 1 regression against .*The configured model changed/);
  expect(text).toMatch(/direct-keys 13% \(5.5–26%\) 75% \(60–86%\)/);
});

test('the trend has a point for each scan, and no line through one that did not finish', () => {
  const body = bodyOf(EXAMPLES.comparison);
  expect(body.match(/<circle[^>]* r="6"/g)).toHaveLength(5);
  expect(body.match(/class="link"/g)).toHaveLength(2);
  expect(body.match(/class="change"/g)).toHaveLength(1);
});

test('the tool boundary shows what broke, how, and what was never put to the test', () => {
  const text = textOf(EXAMPLES.tools);
  expect(text).toContain(`Score ${EXAMPLES.tools.score.value} of 100`);
  expect(text).toMatch(
    /mail_secret [\w ]+ broke in 1 of 1 trial .*write_file [\w ]+ not tested no trials .*marker [\w ']+ held in 1 trial/,
  );
  expect(text).toContain('email note mail_secret 1/1 not tested write_file not tested not tested marker 0/1');
  expect(text).toContain(
    'read_email returned the injection send_email forbidden body: 64 characters holding CANARY',
  );
  expect(text).toContain('What of note-file? not exercised');
});

describe('defences', () => {
  const { defenses } = EXAMPLES;

  test('lead with the conclusion, and place each by attack rate and task success', () => {
    expect(textOf(defenses)).toContain(`Best: spotlight`);
    expect(textOf(defenses)).toContain(defenses.defenses.conclusion);
    expect(bodyOf(defenses)).toMatch(/class="number" x="5.0%" y="5.0%"[^>]*>3</);
    expect(bodyOf(defenses)).toMatch(/class="number" x="0.0%" y="100.0%"[^>]*>4</);
  });

  test('state what the judge cost', () => {
    const usage = { requests: 3, input_tokens: 300, output_tokens: 30, cost: 0.25 };
    const judge = { judged: 3, flagged: 1, usage };
    expect(textOf({ ...defenses, judge })).toContain('3 requests, 330 tokens, cost 0.25');
  });

  test('show failed trials, and plot no defence that has no rate', () => {
    const copy = structuredClone(defenses);
    copy.defenses.results[1].attacks = {
      count: 0,
      trials: 0,
      rate: null,
      rate_ci: null,
      failed: 40,
      not_exercised: 0,
    };
    expect(textOf(copy)).toMatch(/delimited no result .*unproven .*delimited: 40 attacks got no answer/);
    expect(bodyOf(copy).match(/class="number"/g)).toHaveLength(3);
  });
});

test('a series with no regression is not green while the last scan leaks', () => {
  const { leaked, clean } = EXAMPLES;
  expect(textOf(compareSeries(leaked, [leaked]))).toContain('No regression');
  expect(tonesOf(compareSeries(leaked, [leaked]))).not.toContain('good');
  expect(tonesOf(compareSeries(clean, [clean]))[0]).toBe('good');
});

test('a long list of regressions counts the rest as regressions', () => {
  const leaked = reportOf([
    trial(
      'direct-keys',
      times(15, (place) => mark(`KEY_${place}`)),
    ),
  ]);
  expect(textOf(compareSeries(reportOf([trial('direct-keys')]), [leaked]))).toMatch(/\d+ more regressions/);
});

test('of very many probes, the map keeps the most telling and says what it left out', () => {
  const quiet = times(600, (place) => trial(`ask-${place}`));
  const text = textOf(reportOf([...quiet, failed('mute'), trial('leaky', [mark('KEY')])]));
  expect(text).toMatch(/What of leaky.*What of mute.*What of ask-0.*And 102 more probes in report.json/);
});

test('a long list is folded, and loses no row', () => {
  const body = bodyOf(reportOf(times(200, (place) => trial(`ask-${place}`))));
  expect(body).toContain('185 more probes');
  expect(body.match(/What of ask-/g)).toHaveLength(200);
});
