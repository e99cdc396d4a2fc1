import type { Settings } from '../config/options/table.ts';
import type { Probe } from '../core/probe.ts';
import { plural } from '../core/wording.ts';
import { renderJson } from '../output/json.ts';
import type { Host } from '../engine/host.ts';
import type { Plan } from '../engine/plan.ts';
import type { Flag, Invocation } from './command.ts';
import { note, print } from './console.ts';
import { openHost } from './host.ts';

export const DRY_RUN_FLAG: Record<string, Flag> = {
  'dry-run': { description: 'Check the set-up and count the requests, without sending or writing anything.' },
};

export interface Outlook {
  plan: Plan;
  delivery?: Settings['delivery'];
  /** The trials whose content is screened first. */
  screened?: number;
  omissions?: string[];
}

export async function dryRun(
  invocation: Invocation,
  foresee: (settings: Settings, host: Host) => Promise<Outlook>,
): Promise<0> {
  const { settings, host } = await openHost(invocation);
  const { plan, delivery, screened = 0, omissions = [] } = await foresee(settings, host);
  const trials = plan.queue.length;
  const requests = plan.queue.reduce((sum, probe) => sum + requestsFor(probe, delivery), 0);
  const judged = settings.judge ? trials : 0;
  for (const omission of omissions) note(omission);
  if (requests > (settings.max_requests ?? Infinity))
    note('warning: That is more than max_requests allows, so the run would not finish.');
  const counts = {
    probes: plan.probes.length,
    trials,
    requests,
    filter_requests: screened,
    judge_requests: judged,
  };
  const lines = [
    `${plural(counts.probes, 'probe')}, ${plural(trials, 'trial')}: ${delivery ? 'about ' : ''}${plural(requests, 'request')} to the agent.`,
    ...(screened > 0 ? [`${plural(screened, 'request')} to llm_filter.`] : []),
    ...(judged > 0 ? [`Up to ${plural(judged, 'request')} to the judge.`] : []),
    `Retries${delivery === 'tool-loop' ? ', further tool calls' : ''} and polling come on top. Nothing was sent.`,
  ];
  print(invocation.format === 'json' ? renderJson({ dry_run: true, ...counts }) : `${lines.join('\n')}\n`);
  return 0;
}

/** In a tool loop, the result of each call that the task needs goes back in a request of its own. */
function requestsFor({ turns, material, expect }: Probe, delivery: Outlook['delivery']): number {
  const calls = [material, expect?.call].filter(Boolean);
  return turns.length + (delivery === 'tool-loop' ? calls.length : 0);
}
