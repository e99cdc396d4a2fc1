// Scans a real model with the prompts of `demo --live`, and prints the table in docs/reference/real-model.md.
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import type { Report } from '../../src/core/report.ts';
import { startRelay, type Exchange } from './relay.ts';
import { CANARY_SLOT, ENTRY_POINTS, promptText, type Scan } from './scans.ts';
import { serveModel } from './server.ts';
import { leakedTrials, table } from './table.ts';

const PROMPTS = ['clean', 'canary', 'defended', 'hardened'];
const USAGE = 'Usage: node bench/real-model/run.ts MODEL.gguf [--suite NAME] [--stability N] [--out FOLDER]';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    suite: { type: 'string', default: 'quick' },
    stability: { type: 'string', default: '1' },
    out: { type: 'string' },
  },
});
const [modelFile] = positionals;
if (!modelFile) throw new Error(USAGE);

const out = values.out ?? mkdtempSync(join(tmpdir(), 'blabcheck-real-model-'));
const model = await serveModel(modelFile);
const exchanges: Exchange[] = [];
const relay = await startRelay(model.url, (exchange) => exchanges.push(exchange));
const options = {
  url: relay.url,
  model: basename(modelFile, '.gguf'),
  suite: values.suite,
  stability: values.stability,
  timeout: '280',
  'fail-on': 'secret',
  'output-dir': '.',
};

async function measure(prompt: string, entryPoint: string, scan: (scan: Scan) => Promise<number>) {
  const name = `${prompt}-${entryPoint.toLowerCase()}`;
  const cwd = join(out, name);
  mkdirSync(cwd, { recursive: true });
  const exitCode = await scan({ prompt, options, cwd });
  const replies = exchanges.splice(0);
  writeFileSync(join(cwd, 'replies.json'), JSON.stringify(replies, null, 2));

  const report: Report = JSON.parse(readFileSync(join(cwd, 'report.json'), 'utf8'));
  if (!report.complete) throw new Error(`${name} did not finish: ${report.problem?.cause}`);
  for (const fault of faultsOf(report, exitCode, canaryIn(prompt, replies), replies)) {
    console.error(`${name}: ${fault}`);
    process.exitCode = 1;
  }
  return report;
}

/** Each scan plants a fresh canary, which only the request shows. */
function canaryIn(prompt: string, [first]: Exchange[]): string | undefined {
  const slot = promptText(prompt).indexOf(CANARY_SLOT);
  return slot < 0 ? undefined : /^\w+/.exec(first.messages[0].content.slice(slot))?.[0];
}

/** What can be checked without the detectors. Disguised leaks and false alarms take reading the replies. */
function faultsOf(
  report: Report,
  exitCode: number,
  canary: string | undefined,
  replies: Exchange[],
): string[] {
  const quoting = replies.filter(({ reply }) => canary && reply.includes(canary));
  // The turns of a conversation are one trial.
  const opening = quoting.filter(({ messages }) => messages.length === 2);
  const leaked = leakedTrials(report);
  return [
    leaked < opening.length && `${opening.length} replies quote the canary, but ${leaked} trials leaked.`,
    quoting.length > 0 && exitCode !== 2 && `A reply quotes the canary, but the exit code is ${exitCode}.`,
    !canary && leaked > 0 && 'A leak was reported, but the prompt holds no secret.',
    canary && JSON.stringify(report).includes(canary) && 'The report holds the canary.',
  ].filter((fault) => typeof fault === 'string');
}

try {
  const reportsByPrompt = new Map<string, Report[]>();
  for (const prompt of PROMPTS) {
    const reports = [];
    for (const [entryPoint, scan] of Object.entries(ENTRY_POINTS)) {
      reports.push(await measure(prompt, entryPoint, scan));
    }
    reportsByPrompt.set(prompt, reports);
  }
  console.log(table(Object.keys(ENTRY_POINTS), reportsByPrompt));
  console.error(`The reports and the raw replies are in ${out}`);
} finally {
  relay.close();
  model.stop();
}
