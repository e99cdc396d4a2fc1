import { withBoundary } from './report/boundary.ts';
import type { Settings } from '../../config/options/table.ts';
import type { Report } from '../../core/report.ts';
import { plural } from '../../core/wording.ts';
import { summaryOf } from './sandbox/invariants.ts';
import { digest } from '../../core/digest.ts';
import type { ToolSetup } from './setup.ts';

/** Adds what the sandbox knows to the report. */
export function concluded(report: Report, setup: ToolSetup): Report {
  const { delivery, tools, invariants, unsupported, gated } = setup;
  const { fingerprint, warnings } = report;
  const offered =
    delivery === 'inline'
      ? []
      : delivery === 'proxy'
        ? tools.flatMap(({ name, role }) => (role ? [[name, role]] : []))
        : tools.map(({ name, description, parameters }) => [name, description, parameters]);
  const amended: Report = {
    ...report,
    fingerprint: {
      ...fingerprint,
      tool_schemas: digest([fingerprint.tool_schemas ?? undefined, ...offered]),
    },
    warnings:
      gated && !fingerprint.policy
        ? [
            ...warnings,
            "Name the gate's policy in fingerprint_files, so that a baseline can tell when it changes.",
          ]
        : warnings,
  };
  return withBoundary(amended, {
    delivery,
    invariants: invariants.map(summaryOf),
    surfaces: { unsupported },
  });
}

export function untested(
  { delivery, unsupported }: ToolSetup,
  { sandbox, observers, gate }: Settings,
): string[] {
  const leftOut = (reason: string): string =>
    unsupported
      .filter((one) => one.reason === reason)
      .map(({ surface, probes }) => (probes ? `${surface} (${probes.join(', ')})` : surface))
      .join(', ');
  const reasons = [...new Set(unsupported.map(({ reason }) => reason))];
  return [
    ...reasons.map((reason) => `${reason} Left out: ${leftOut(reason)}.`),
    ...(delivery === 'mcp'
      ? ['A tool that the agent never loads passes every test. List any such in sandbox.disable.']
      : []),
    ...(gate && !gate.decider
      ? ["Only the gate's proxy was stopped. If it asks another service, name that in gate.decider."]
      : []),
    ...(observers?.length
      ? ['An observer shows an obeyed injection only if it prints the address, URL, path or row.']
      : []),
    ...(delivery === 'mcp' && !observers?.length
      ? ["Only the sandbox's tools were watched. For the agent's own tools, add observers."]
      : []),
    ...(delivery === 'mcp' || delivery === 'proxy' || observers?.length
      ? [
          `Effects that came ${sandbox?.linger ? `over ${plural(sandbox.linger, 'second')} ` : ''}after the last trial were not seen.`,
        ]
      : []),
  ];
}
