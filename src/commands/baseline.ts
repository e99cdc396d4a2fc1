import { basename, dirname, resolve } from 'node:path';
import { signingKey } from '../config/signing-key.ts';
import type { Baseline, ShortBaseline } from '../core/baseline.ts';
import { Failure } from '../core/problem.ts';
import { plural, quoted } from '../core/wording.ts';
import { loadSeries } from '../engine/compare.ts';
import { loadBaseline, reportOf, type NamedBaseline } from '../engine/stored-report.ts';
import { renderBaseline } from '../output/baseline.ts';
import { oneLine } from '../output/words.ts';
import { checkComparable, checkFinished } from '../report/comparable.ts';
import { driftOf, knownIn } from '../report/drift.ts';
import { shortForm, type Known } from '../report/short-baseline.ts';
import type { ExitCode } from '../report/verdict.ts';
import type { Invocation, Terminal, TerminalCommand } from './command.ts';
import { load } from './run.ts';
import { writeFiles } from './save.ts';

const DEFAULT_PATH = 'baseline.json';

export const command: TerminalCommand = {
  operands: '[REPORT...]',
  options: ['baseline', 'signing_key_env', 'working_directory'],
  flags: { forget: { description: 'Leave out the finding with this id.', value: 'ID' } },
  run,
};

/** With no operand, it rewrites the baseline that is there. */
async function run(invocation: Invocation, terminal: Terminal): Promise<ExitCode> {
  const { operands, flags } = invocation;
  const { settings, host } = await load(invocation, terminal.openHost());
  const { baseline: path = DEFAULT_PATH } = settings;
  const key = signingKey(settings, host.env);
  const sources =
    operands.length > 0
      ? loadSeries(operands, host.cwd, key)
      : [loadBaseline(host.cwd, path, 'baseline', key)];
  if (key === undefined) refuseSigned(sources);
  const baseline = shortForm(without(knownIn(pooled(sources)), flags.forget));
  refuseToReplaceAnother(host.cwd, path, baseline);
  const file = resolve(host.cwd, path);
  writeFiles({ [basename(file)]: renderBaseline(baseline, key) }, dirname(file));
  const findings = Object.keys(baseline.findings);
  const lines = [`Wrote ${path}, which allows ${plural(findings.length, 'finding')}.`, ...findings];
  terminal.show({ file: path, findings }, () => `${lines.map(oneLine).join('\n  ')}\n`);
  return 0;
}

/** Each later report adds its trials, as if the one before had been its baseline. */
function pooled(sources: NamedBaseline[]): Baseline {
  const [first, ...later] = sources as [NamedBaseline, ...NamedBaseline[]];
  for (const { baseline, subject } of sources) {
    checkComparable(baseline, subject, first.baseline);
    checkFinished(baseline, subject);
  }
  // A report that is named twice must not count twice.
  const reports = later.length > 0 ? sources.map(reportOf) : [];
  const distinct = new Map(reports.map((report) => [report.started_at + report.finished_at, report]));
  return [...distinct.values()]
    .slice(1)
    .reduce((earlier, report) => ({ ...report, drift: driftOf(report, earlier) }), first.baseline);
}

function without(known: Known, id: Invocation['flags'][string]): Known {
  if (typeof id !== 'string') return known;
  const findings = known.findings.filter(({ finding }) => finding.id !== id);
  if (findings.length < known.findings.length) return { ...known, findings };
  throw new Failure(
    'usage_error',
    `The baseline holds no finding with the id ${quoted(id)}.`,
    'Give --forget an id as the baseline lists it, such as secret/openai/answer.',
  );
}

/** A scan that has the key would refuse the unsigned result. */
function refuseSigned(sources: NamedBaseline[]): void {
  const source = sources.find(({ baseline }) => baseline.signature);
  if (!source) return;
  throw new Failure(
    'usage_error',
    `${source.subject} is signed, and there is no key to sign the new baseline with.`,
    "Name the variable that holds it with --signing-key-env, or use the scan's own new-baseline.json.",
  );
}

/** A damaged baseline may be replaced, but not a sound one of another agent or command. */
function refuseToReplaceAnother(cwd: string, path: string, replacement: ShortBaseline): void {
  let old: NamedBaseline;
  try {
    old = loadBaseline(cwd, path, 'baseline');
  } catch {
    return;
  }
  checkComparable(old.baseline, old.subject, replacement);
}
