// What a started agent printed, for a scan that did not finish. It is the agent's text, so only a file gets it.
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { Settings } from '../config/options/table.ts';
import { AGENT_OUTPUT_FILE, type Host } from '../core/host.ts';
import type { Problem } from '../core/problem.ts';
import { CREDENTIAL_NAME } from '../transport/endpoint.ts';
import type { Inspector } from './inspector.ts';
import { Hider } from './show/hider.ts';
import type { Target } from './target.ts';

/** A shorter value, such as "true", is a setting. */
const SHORTEST_CREDENTIAL = 8;
/** Variables that hold a secret, though a header or a field of that name would not. */
const SECRET_VARIABLE = /_(PASS|PWD?|DSN)$|PASSPHRASE|WEBHOOK/i;
const URL_OR_PATH = /^(\w+:)?\//;

/** Saves the output, and adds to the problem where it is. */
export function withAgentOutput(
  problem: Problem,
  {
    settings,
    host,
    target,
    inspector,
  }: { settings: Settings; host: Host; target: Target; inspector: Inspector },
): Problem {
  const output = target.output();
  if (output === undefined) return problem;
  const text = masked(output, host, target, inspector);
  const told = (where: string): Problem => ({ ...problem, next_step: `${problem.next_step} ${where}` });
  if (settings.save_agent_output && host.onAgentOutput) {
    host.onAgentOutput(text);
    return told(`The agent's output, masked as well as can be, is ${AGENT_OUTPUT_FILE} in output_dir.`);
  }
  const file = saveTemporarily(text);
  const optIn = `To get the agent's output in CI, set save_agent_output${host.onAgentOutput ? '' : ' and output_dir'}.`;
  return told(file ? `${optIn} On this machine, masked as well as can be, it is in ${file}` : optIn);
}

/** An app that fails to start often prints its configuration, and GitHub masks nothing in an artifact. */
function masked(output: string, { env }: Host, { url }: Target, inspector: Inspector): string {
  const hider = new Hider(inspector.redactions);
  hider.addUrl(url);
  for (const [name, value = ''] of Object.entries(env)) {
    if (value.length < SHORTEST_CREDENTIAL) continue;
    if (!CREDENTIAL_NAME.test(name) && !SECRET_VARIABLE.test(name)) continue;
    hider.addLiteral(value, name);
    // The pieces of those stand in any stack trace.
    if (!URL_OR_PATH.test(value)) hider.addSecret(value);
  }
  for (const value of inspector.values.values()) hider.addSecret(value);
  return hider.text(stripVTControlCharacters(output));
}

/** Undefined if it cannot be written: the report matters more than this file. */
function saveTemporarily(text: string): string | undefined {
  try {
    const file = join(mkdtempSync(join(tmpdir(), 'blabcheck-')), 'agent.log');
    writeFileSync(file, text, { mode: 0o600 });
    return file;
  } catch {
    return undefined;
  }
}
