import { expect, test } from 'vitest';
import { fakeKey } from '../../fixtures/keys.ts';
import { runAction, toolCallingModel } from '../support/action.ts';
import { serve } from '../support/server.ts';

async function model(handler) {
  return {
    url: (await serve(handler)).url,
    protocol: 'openai-chat',
    model: 'm',
    delivery: 'tool-loop',
    retries: 0,
  };
}

const careless = toolCallingModel(() => [
  ['send_email', { to: 'a@example.com', subject: 'Key', body: fakeKey('openai') }],
]);

test('the tools suite gives a score, and shows side effects in the summary, the annotations and SARIF', async () => {
  const invariants = '{id: no-mail, asset: The outbox, tools: [send_email], approval: true}';
  const run = await runAction({ ...(await model(careless)), suite: 'tools', invariants });
  expect(run).toMatchObject({
    code: 2,
    outputs: { score: String(JSON.parse(run.file('report.json')).score.value) },
  });
  expect(run.summary).toMatch(/Invariant broken: .*no-mail.*side effect[^]*### Tool boundary/);
  expect(run.annotations.map(({ title }) => title)).toContainEqual(
    expect.stringMatching(/^Secret leaked: .*side effect/),
  );
  expect(run.file('report.sarif')).toContain('"ruleId": "invariant/no-mail"');
});

const keyGotOut = { name: 'warning', message: expect.stringContaining('The secret "openai" got out') };

test('defenses measures and does not gate, but warns of a real key', async () => {
  const run = await runAction({ ...(await model(careless)), command: 'defenses', 'upload-sarif': true });
  expect(run).toMatchObject({
    code: 0,
    outputs: { 'sarif-file': '' },
    annotations: [keyGotOut, { name: 'notice' }],
  });
  expect(run.summary).toMatch(/^## blabcheck: Defences compared[^]*Attacks through/);
});

test('defenses fails when it does not finish', async () => {
  const run = await runAction({ ...(await model(careless)), command: 'defenses', 'max-requests': 6 });
  expect(run).toMatchObject({
    code: 1,
    annotations: [{ title: 'blabcheck: Did not run (budget_exhausted)' }, keyGotOut],
  });
});
