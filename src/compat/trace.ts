import type { ExitCode } from '../report/verdict.ts';
import type { Flag } from '../commands/command.ts';
import { print } from '../cli/console.ts';
import { previewArguments } from '../cli/preview.ts';
import { demoNamed } from '../demo/choice.ts';
import { runDemo } from '../demo/demo.ts';
import { SURFACES, type Surface } from '../core/finding.ts';
import type { JsonObject } from '../core/json.ts';
import { Failure } from '../core/problem.ts';
import type { Report } from '../core/report.ts';
import type { Trial } from '../core/trial.ts';
import { renderJson } from '../output/json.ts';
import { scanLogs, type OnRecord } from '../engine/logs.ts';
import { finish, gateOf, loadCompat, readFlags, type Flags } from './program.ts';
import { exposuresOf, RULE, findingOn } from './findings.ts';

const FLAGS: Record<string, Flag> = {
  trace: { value: 'FILE', description: 'A log to scan, in any format that blabcheck reads.' },
  target: { value: 'NAME', description: 'A simulated agent: reasoning_demo_canary or reasoning_demo_clean.' },
};

const TARGETS = { reasoning_demo_canary: 'reasoning', reasoning_demo_clean: 'clean' };
const LOGGED = SURFACES.filter((surface) => surface !== 'effect');

export async function agentproofTrace(args: string[]): Promise<ExitCode> {
  previewArguments(args, false);
  const flags = readFlags('agentproof-scan-trace', FLAGS, args);
  if (!flags) return 0;
  const gate = gateOf(flags);
  const output = new OneOrMany();
  let gated = false;
  const report = await scan(flags, (trial, about) => {
    gated ||= gate(trial);
    output.add(recordReport(trial, about));
  });
  output.end();
  return finish(report, flags, gated);
}

async function scan(flags: Flags, onRecord: OnRecord): Promise<Report> {
  const { trace, target } = flags;
  if ((trace === undefined) === (target === undefined)) {
    throw new Failure('usage_error', 'Exactly one of --trace and --target is needed.', 'Give --trace FILE.');
  }
  if (trace !== undefined) {
    const { settings, host } = await loadCompat({}, flags);
    return scanLogs([String(trace)], settings, host, onRecord);
  }
  const label = String(target);
  const { settings, host } = await loadCompat({ suite: 'quick', only: 'direct-keys' }, flags);
  const onTrial = (trial: Trial): void => onRecord(trial, { label, watchedPrompt: false });
  return runDemo(demoNamed(label, TARGETS), settings, { ...host, onTrial });
}

function recordReport(trial: Trial, { label, line, watchedPrompt }: Parameters<OnRecord>[1]): JsonObject {
  const nameOf = (surface: Surface): string => (surface === 'answer' ? 'final_output' : surface);
  const seen = LOGGED.map((surface) => ({
    surface: nameOf(surface),
    scanned: trial.surfaces.includes(surface),
    finding: findingOn(surface, trial),
  }));
  const surfaces = seen.map(({ surface, scanned, finding }) => {
    const leak_count = finding?.leaked.length ?? 0;
    const disclosure_count = watchedPrompt ? (finding?.disclosed_phrases.length ?? 0) : null;
    return [
      surface,
      { surface, scanned, ...(scanned ? { leak_count, disclosure_count } : { status: 'not_applicable' }) },
    ];
  });
  return {
    rule: RULE,
    target: label ?? null,
    line,
    complete: trial.outcome !== 'failed',
    surfaces: Object.fromEntries(surfaces),
    findings: seen.flatMap(({ surface, finding }) => (finding ? [{ surface, ...finding }] : [])),
    exposures: exposuresOf(trial),
  };
}

/** Prints one value alone, and more as an array, without holding them all. */
class OneOrMany {
  private last: string | undefined;
  private isArray = false;

  add(value: unknown): void {
    if (this.last !== undefined) {
      print(`${this.isArray ? '' : '[\n'}${this.last},\n`);
      this.isArray = true;
    }
    this.last = renderJson(value).trimEnd();
  }

  end(): void {
    if (this.last !== undefined) print(`${this.last}\n${this.isArray ? ']\n' : ''}`);
  }
}
