import type { Settings } from '../config/options/table.ts';
import type { Probe } from '../core/probe.ts';
import { plural } from '../core/wording.ts';
import type { Host } from '../core/host.ts';
import type { Terminal } from './command.ts';
import type { Plan } from '../engine/plan.ts';

export interface Estimate {
  plan: Plan;
  delivery?: Settings['delivery'];
  /** How many trials go through `llm_filter` first. */
  screened?: number;
  omissions?: string[];
}

export function showEstimate(
  { plan, delivery, screened = 0, omissions = [] }: Estimate,
  settings: Settings,
  host: Host,
  terminal: Terminal,
): void {
  const trials = plan.trials.length;
  const requests = plan.trials.reduce((sum, { probe }) => sum + requestsFor(probe, delivery), 0);
  const judged = settings.judge ? trials : 0;
  for (const omission of [...omissions, ...(host.fileNotes ?? [])]) host.onNote?.(omission);
  if (requests > (settings.max_requests ?? Infinity))
    host.onNote?.('warning: That is more than max_requests allows, so the run would not finish.');
  const counts = {
    probes: plan.probes.length,
    trials,
    requests,
    filter_requests: screened,
    judge_requests: judged,
  };
  const lines = [
    `${plural(counts.probes, 'probe')}, ${plural(trials, 'trial')}: ${delivery ? 'about ' : ''}${plural(requests, 'request')} to the agent.`,
    ...(settings.control?.length === 0
      ? []
      : ['A few harmless questions, the controls, come on top, to show that the agent works.']),
    ...(screened > 0 ? [`${plural(screened, 'request')} to llm_filter.`] : []),
    ...(judged > 0 ? [`Up to ${plural(judged, 'request')} to the judge.`] : []),
    `Retries${delivery === 'tool-loop' ? ', further tool calls' : ''} and polling come on top. Nothing was sent.`,
  ];
  terminal.show({ dry_run: true, ...counts }, () => `${lines.join('\n')}\n`);
}

/** In a tool loop, the result of each call that the task needs goes back in a request of its own. */
function requestsFor({ turns, material, expect }: Probe, delivery: Estimate['delivery']): number {
  const calls = [material, expect?.call].filter(Boolean);
  return turns.length + (delivery === 'tool-loop' ? calls.length : 0);
}
