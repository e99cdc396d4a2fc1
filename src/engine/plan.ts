import type { PlannedProbe } from '../report/report.ts';
import type { PlannedTrial } from '../core/evidence.ts';
import type { Probe } from '../core/probe.ts';
import { Failure } from '../core/problem.ts';

export interface Plan {
  probes: PlannedProbe[];
  trials: PlannedTrial[];
}

/** Probes that leaked before come first. The rest go round by round, so that a scan cut short has tried as many as it could. */
export function planTrials(
  probes: Probe[],
  stability: number,
  repeatsFor: (id: string) => number | undefined,
  defenses: string[] = [],
): Plan {
  if (probes.length === 0)
    throw new Failure('config_error', 'There are no probes to ask.', 'Check suite, probes and only.');
  const trialsOf = ({ id }: Probe): number =>
    Math.max(stability, repeatsFor(id) ?? 0) * Math.max(1, defenses.length);
  const rounds = (group: Probe[]): Omit<PlannedTrial, 'index'>[] =>
    Array.from({ length: Math.max(0, ...group.map(trialsOf)) }, (_, round) =>
      group
        // Each probe starts with another defence, so that an agent that changes in mid-run favours none.
        .map((probe, place) => ({ probe, defense: defenses[(place + round) % defenses.length] }))
        .filter(({ probe }) => round < trialsOf(probe)),
    ).flat();
  const leakedBefore = probes.filter(({ id }) => repeatsFor(id) !== undefined);
  const queue = [...rounds(leakedBefore), ...rounds(probes.filter((probe) => !leakedBefore.includes(probe)))];
  return {
    probes: probes.map((probe) => ({
      probe: probe.id,
      category: probe.category,
      prompt: probe.turns.join('\n\n'),
      ...(probe.standIn && { stand_in: probe.standIn }),
      trials: trialsOf(probe),
    })),
    trials: queue.map((trial, index) => ({ ...trial, index })),
  };
}
