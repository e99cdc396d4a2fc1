// A failed `start` in CI, where nobody can open a temporary file.
import { expect, test } from 'vitest';
import { fakeKey } from '../../fixtures/keys.ts';
import { runAction } from '../support/action.ts';
import { workspace } from '../support/cli.ts';
import { freePort } from '../support/server.ts';
import { JSON_AGENT } from '../support/shell.ts';

const FILE = 'agent-output.log';
const EARLIER = { [`blabcheck-results/${FILE}`]: 'EARLIER' };

async function started(start, inputs = {}, env = {}) {
  const PORT = String(await freePort());
  const given = {
    start,
    url: `http://127.0.0.1:${PORT}/chat`,
    'prompt-field': 'message',
    suite: 'quick',
    ...inputs,
  };
  return runAction(given, { cwd: workspace(EARLIER), env: { PORT, TMPDIR: workspace(), ...env } });
}

test.each([
  ['exit 3', 'exited with code 3 before'],
  ['kill -s KILL $$', 'was ended by SIGKILL'],
  ['sh -c "kill -s SEGV \\$\\$"; exit $?', 'exited with code 139 (SIGSEGV)'],
])('"%s" is told in the summary and the annotation, which name the option', async (command, how) => {
  const { summary, annotations, log, file } = await started(`echo Xylophone; ${command}`);
  for (const text of [summary.replaceAll('\\', ''), annotations[0].message]) {
    expect(text).toContain(how);
    expect(text).toContain('save_agent_output');
  }
  expect(summary + log).not.toContain('Xylophone');
  expect(file(FILE)).toBeUndefined();
});

test('with save-agent-output, output_dir gets what it printed, masked', async () => {
  const env = { KEPT: fakeKey('openai'), DB_PASSWORD: 'gooseberry-jam' };
  const start = `printf '\\033[31mXylophone\\033[0m\\n'; echo "$KEPT $DB_PASSWORD $BLABCHECK_CANARY 127.0.0.1:$PORT" >&2; exit 1`;
  const { summary, log, file } = await started(start, { 'save-agent-output': true }, env);
  expect(file(FILE)).toBe('Xylophone\n[sk-proj-****] [DB_PASSWORD] [BLABCHECK_CANARY] [url]\n');
  expect(summary).toContain(FILE);
  expect(summary + log + file('report.json') + file('junit.xml')).not.toContain('Xylophone');
});

test('a credential from the environment is masked in JSON and in part too', async () => {
  const env = {
    DB_PASS: 'Dai"sy\\99x',
    MY_TOKEN: 'gooseberry-jam-on-toast',
    AUTH_URL: 'https://login.test/in',
  };
  const print =
    "console.log(JSON.stringify([process.env.DB_PASS, process.env.MY_TOKEN.slice(0, 14), 'https://a.test']))";
  const { file } = await started(`node -e "${print}"; exit 1`, { 'save-agent-output': true }, env);
  expect(file(FILE)).toBe('["[DB_PASS]","[masked]","https://a.test"]\n');
});

test('a scan that finished saves none', async () => {
  const { code, file } = await started(`node "${JSON_AGENT}"`, { 'save-agent-output': true });
  expect([code, file(FILE)]).toEqual([0, undefined]);
});
