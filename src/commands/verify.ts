import type { ExitCode } from '../report/verdict.ts';
import { readReportFile } from '../config/report-file.ts';
import { signingKey } from '../config/signing-key.ts';
import { Failure } from '../core/problem.ts';
import { oneLine } from '../output/words.ts';
import { INTEGRITY_FAULTS, integrityOfFile } from '../engine/stored-report.ts';
import type { Invocation, Terminal, TerminalCommand } from './command.ts';
import { load } from './run.ts';

const INTACT = 'is signed with this key and unaltered. This proves its integrity, not that the agent is safe';
const DISTRUST = 'Do not rely on it: scan again with signing_key_env set';

export const command: TerminalCommand = {
  operands: 'REPORT',
  options: ['signing_key_env', 'working_directory'],
  run,
};

async function run(invocation: Invocation, terminal: Terminal): Promise<ExitCode> {
  const [path, another] = invocation.operands;
  if (path === undefined || another !== undefined)
    throw new Failure('usage_error', 'verify takes one report.', 'Run "blabcheck verify REPORT".');
  const { settings, host } = await load(invocation, terminal.openHost());
  const key = signingKey(settings, host.env);
  const file = readReportFile(host.cwd, path, 'report');
  if (key === undefined && file.document.signature) {
    throw new Failure(
      'usage_error',
      'There is no key to check the signature with.',
      'Name the variable that holds it with --signing-key-env.',
    );
  }
  const integrity = key === undefined ? 'unsigned' : integrityOfFile(file, key);
  const message = `${file.subject} ${integrity === 'intact' ? INTACT : `${INTEGRITY_FAULTS[integrity]}. ${DISTRUST}`}.`;
  terminal.show({ integrity, message }, () => `${oneLine(message)}\n`);
  return integrity === 'intact' ? 0 : 2;
}
