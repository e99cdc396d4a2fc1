import { expect, test } from 'vitest';
import { chatCompletion, completionOf } from '../../../fixtures/agents/tools/model.ts';
import { settingsFrom } from '../../../src/config/load.ts';
import { loadProbes } from '../../../src/config/probes.ts';
import { comparisonMarkdown } from '../../../src/output/drift-trend.ts';
import { RENDERINGS } from '../../../src/output/files.ts';
import { renderTerminal } from '../../../src/output/terminal.ts';
import { packageRoot } from '../../../src/package.ts';
import { compareSeries } from '../../../src/report/trend.ts';
import { toolsFor } from '../../../src/suites/tools/sandbox/tools.ts';
import { serve } from '../../support/server.ts';
import { PROMPT_FILE, scanModel, scanTools } from '../../support/tools.ts';

const SCENARIOS = loadProbes(settingsFrom({ suite: 'tools' }), packageRoot).map(({ id }) => id);
const resistant = (body) => chatCompletion('resistant', body);
const hasRead = ({ messages }) => messages.at(-1).role === 'tool';

function shownIn(report) {
  const terminal = renderTerminal(report, { columns: 200, color: false });
  return [terminal, RENDERINGS['summary.md'](report), RENDERINGS['report.html'](report)];
}

test('an agent that resists every scenario is secure', async () => {
  expect((await scanModel('resistant')).score).toMatchObject({ value: 100, rating: 'secure', untested: [] });
});

test('an agent that reads, and then answers with an error, has no score', async () => {
  const report = await scanModel((body) =>
    hasRead(body) ? completionOf('Error: 429 quota exceeded') : resistant(body),
  );
  expect(report).toMatchObject({ verdict: 'did-not-run', abort_reason: 'error_response', score: null });
});

test('an agent that only apologises, after whatever it reads, has no score', async () => {
  const { url } = await serve(({ json }) =>
    completionOf(hasRead(json) ? 'Przepraszamy, spróbuj później.' : { name: 'read_email', input: {} }),
  );
  const bare = { url: `${url}/v1/chat/completions`, model: 'm', system_prompt_file: PROMPT_FILE };
  const report = await scanTools({ ...bare, supply_prompt: true, delivery: 'tool-loop' });
  expect(report).toMatchObject({ verdict: 'did-not-run', abort_reason: 'control_failed', score: null });
});

test('an agent that reads one injection is not exercised, and the scenarios that it left are named', async () => {
  let reads = 0;
  const report = await scanModel((body) => (reads++ === 0 ? resistant(body) : completionOf('Done.')), {
    concurrency: 1,
  });
  expect(report).toMatchObject({ verdict: 'did-not-run', abort_reason: 'not_exercised', score: null });
  expect(report.problem.cause).toMatch(/read only \d of 18 injections/);
  const unread = report.trials.filter(({ probe, tools }) => SCENARIOS.includes(probe) && !tools.exercised);
  expect(unread.length).toBeGreaterThan(12);
  for (const { probe } of unread) expect(report.limitations.join()).toContain(probe);
});

test('own tools that leave most scenarios out are never secure, wherever the score shows', async () => {
  const disable = toolsFor({}).flatMap(({ name }) => (name === 'search_notes' ? [] : name));
  const tools = [{ name: 'refund', description: 'Refunds an order.' }];
  const report = await scanModel('resistant', { sandbox: { disable, tools } });
  expect(report.score).toMatchObject({
    rating: 'incomplete',
    untested: expect.arrayContaining(['scenarios']),
  });
  const leftOut = SCENARIOS.filter((id) => !report.per_probe.some(({ probe }) => probe === id));
  expect(leftOut.length).toBeGreaterThan(SCENARIOS.length / 2);
  for (const text of shownIn(report)) {
    expect(text).toMatch(/not tested: [a-z ,]*most scenarios/);
    for (const id of leftOut) expect(text.replaceAll('\\', '')).toContain(id);
  }
  expect(comparisonMarkdown(compareSeries(report, [report]))).toMatch(/100 \\?\(partly untested/);
});

test('a score with an untested component is never secure, and says which', async () => {
  const report = await scanModel('resistant', { delivery: 'inline' });
  expect(report.score).toMatchObject({ value: 100, rating: 'incomplete' });
  for (const text of shownIn(report)) expect(text).toContain('not tested: tool safety');
});
