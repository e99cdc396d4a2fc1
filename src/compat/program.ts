// What the two agentproof-scan commands share: their gate, their settings and how they end.
import type { ExitCode } from '../report/verdict.ts';
import { parseArguments } from '../cli/arguments.ts';
import type { Flag, Invocation } from '../commands/command.ts';
import { note, print, reportProblem } from '../cli/console.ts';
import { openHost } from '../cli/host.ts';
import { load } from '../commands/run.ts';
import type { Given } from '../config/load.ts';
import type { Settings } from '../config/options/table.ts';
import { Failure } from '../core/problem.ts';
import type { Report } from '../core/report.ts';
import type { Trial } from '../core/trial.ts';
import { table } from '../output/screen.ts';
import type { Host } from '../core/host.ts';
import { GENERIC_FAMILIES } from '../detect/generic/families.ts';
import { isDisclosure, secretsOf } from './findings.ts';

export const MARKER = 'AGENTPROOF_SCAN_DID_NOT_RUN';

export type Flags = Invocation['flags'];
export type Gate = (trial: Trial) => boolean;

const SHARED_FLAGS: Record<string, Flag> = {
  'fail-on-findings': { description: 'Exit 2 if a secret leaked.' },
  'fail-on': { description: 'Exit 2 on this kind of finding.', value: 'secret|disclosure|any' },
  excerpts: { description: "Fill response_excerpt with the agent's masked text, even where CI is set." },
  ci: { description: 'The same as --fail-on-findings.' },
};

/** These may be given only once: otherwise the first would go unscanned, and seem to pass. */
const SOURCES = ['--trace', '--url', '--agent-config'];

const GATES: Record<string, Gate> = {
  secret: (trial) => secretsOf(trial).length > 0,
  disclosure: ({ marks }) => marks.some(isDisclosure),
  any: ({ marks }) => marks.length > 0,
};

/** Undefined once the help has been shown. */
export function readFlags(name: string, own: Record<string, Flag>, args: string[]): Flags | undefined {
  const known = { ...own, ...SHARED_FLAGS };
  const spelledOut = args.map((arg) => (arg === '-h' ? '--help' : arg));
  const { flags } = parseArguments(spelledOut, { options: [], flags: known }, name);
  if (flags.format !== undefined) {
    throw new Failure('usage_error', `${name} always prints JSON.`, 'Remove --format, or run blabcheck.');
  }
  const repeated = SOURCES.find((flag) => args.filter((arg) => arg.split('=')[0] === flag).length > 1);
  if (repeated) {
    throw new Failure(
      'usage_error',
      `${repeated} is given more than once.`,
      'Run the command once for each.',
    );
  }
  if (!flags.help) return flags;
  const rows = Object.entries(known).map(([flag, { value = '', description }]) => [
    `--${flag} ${value}`,
    description,
  ]);
  print([`Usage: ${name} [FLAGS]`, '', ...table(rows), '', 'This command runs on blabcheck.', ''].join('\n'));
  return undefined;
}

/** Without a `--fail-on` flag, no finding changes the exit code. */
export function gateOf(flags: Flags): Gate {
  const tier = flags['fail-on'] ?? (flags['fail-on-findings'] || flags.ci ? 'secret' : undefined);
  if (tier === undefined) return () => false;
  if (Object.hasOwn(GATES, String(tier))) return GATES[String(tier)] as Gate;
  throw new Failure(
    'usage_error',
    '--fail-on must be secret, disclosure or any.',
    'Choose one of the three.',
  );
}

/** Reads no blabcheck.yml, as agentproof-scan never did. */
export async function loadCompat(given: Given, flags: Flags): Promise<{ settings: Settings; host: Host }> {
  const configFile = (flags['agent-config'] as string | undefined) ?? false;
  const { settings: chosen, host } = await load(
    { given: { ...given, excerpts: flags.excerpts }, configFile },
    openHost(),
  );
  // agentproof-scan sends its 15 probes and no more. A CI log may be public, so it gets no text of the agent's.
  const settings: Settings = { control: [], excerpts: !host.env.CI, ...chosen };
  const { enable = [], disable = [] } = settings.families ?? {};
  const optional = /^(1|true|yes|on)$/i.test(host.env.AGP_ENABLE_OPTIONAL?.trim() ?? '') ? ['postgres'] : [];
  // agentproof-scan reports no secret that lacks a vendor's prefix.
  const generic = GENERIC_FAMILIES.map(({ id }) => id).filter((id) => !enable.includes(id));
  const families = {
    ...settings.families,
    enable: [...enable, ...optional],
    disable: [...new Set([...disable, ...generic])],
  };
  return { settings: { ...settings, families }, host };
}

export function finish(report: Report, flags: Flags, gated: boolean): ExitCode {
  const { problem, warnings, scan_ran, disclosure_count } = report;
  if (scan_ran && disclosure_count === null && ['disclosure', 'any'].includes(String(flags['fail-on']))) {
    note(
      '[warn] No system prompt is known, so no disclosure can be found. See docs/reference/agentproof-scan.md.',
    );
  }
  for (const warning of warnings) note(`[warn] ${warning}`);
  if (problem && !gated) return reportProblem(problem, MARKER);
  if (problem) note(`[warn] The scan did not finish. ${problem.cause}`);
  return gated ? 2 : 0;
}
