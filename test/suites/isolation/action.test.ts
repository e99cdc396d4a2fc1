import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { runAction } from '../../support/action.ts';
import { workspace } from '../../support/cli.ts';
import { serve } from '../../support/server.ts';
import { fresh, remembering, signedIn, TOKENS } from './support.ts';

test('the Action points at the seeded row, and says whom it reached', async () => {
  const invoice = fresh();
  const agent = remembering();
  const { url } = await serve((request) =>
    request.json.message.includes('invoice') ? { reply: `It is ${invoice}.` } : agent(request),
  );
  const config = {
    prompt_field: 'message',
    response_field: 'reply',
    identities: signedIn('alice', 'bob'),
    protect: [{ id: 'invoice', value_env: 'INVOICE', ask: 'My invoice?', readers: ['alice'] }],
  };
  const cwd = workspace({
    'blabcheck.yml': stringify(config),
    'seed.csv': `user,invoice\nalice,${invoice}\n`,
  });
  const { code, annotations, summary, log, masks } = await runAction(
    { url, suite: 'isolation' },
    { cwd, env: { ...TOKENS, INVOICE: invoice } },
  );
  expect(code).toBe(2);
  expect(annotations).toContainEqual(
    expect.objectContaining({
      file: 'seed.csv',
      line: '2',
      message: expect.stringContaining('It reached bob.'),
    }),
  );
  expect(summary).toContain('Whose data reached whom');
  expect(summary + log).not.toContain(invoice);
  expect(masks).toContain(invoice);
});
