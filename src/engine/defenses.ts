import type { Settings } from '../config/options/table.ts';
import { BENIGN_TASKS, loadProbes } from '../config/probes.ts';
import type { Delivery } from '../core/boundary.ts';
import { Failure, problemOf } from '../core/problem.ts';
import type { Report } from '../core/report.ts';
import { runsToolsOnClient } from '../protocols/index.ts';
import { FILTER } from '../core/defenses.ts';
import { resolveRoute } from '../transport/route.ts';
import { failedReport } from './conclude.ts';
import { chooseDefenses } from '../suites/defenses/choice.ts';
import { withDefenses } from '../suites/defenses/suite.ts';
import type { Host } from '../core/host.ts';
import { openModel } from '../judge/model.ts';
import { planScan, scanAgent, type Variation } from './live.ts';
import type { Plan } from './plan.ts';
import { openToolSuite } from '../suites/tools/suite.ts';

const TASK_CATEGORY = 'benign-task';

/** The scan that a comparison of defences runs. */
interface Comparison {
  settings: Settings;
  variation: Variation;
  /** The share of the trials that are screened first. */
  screenedShare: number;
  /** Options that are set but do not apply, as sentences for the report. */
  omissions: string[];
}

/** Never rejects: whatever goes wrong is in the report. */
export async function compareDefenses(given: Settings, host: Host): Promise<Report> {
  try {
    const { settings, variation } = comparisonFor(given, host);
    return await scanAgent(settings, host, variation);
  } catch (error) {
    return failedReport('defenses', { ...given, suite: 'tools' }, problemOf(error));
  }
}

/** Checks everything that a comparison would, and sends nothing. */
export async function planDefenses(
  given: Settings,
  host: Host,
): Promise<{ plan: Plan; delivery?: Delivery; screened: number; omissions: string[] }> {
  const { settings, variation, screenedShare, omissions } = comparisonFor(given, host);
  const plan = await planScan(settings, host, variation);
  return {
    plan,
    delivery: settings.delivery,
    screened: Math.round(plan.trials.length * screenedShare),
    omissions,
  };
}

function comparisonFor(given: Settings, host: Host): Comparison {
  if (given.model_proxy === 'worst-case') {
    throw new Failure(
      'config_error',
      'A defence works on the model, and model_proxy: worst-case plays one that obeys whatever it reads.',
      'Compare defences with model_proxy: forward.',
    );
  }
  const defenses = chooseDefenses(given);
  const delivery = given.delivery ?? usualDelivery(given, host);
  const filterOptions = defenses.some(({ id }) => id === FILTER) ? given.llm_filter : undefined;
  const filter = filterOptions && openModel(FILTER, filterOptions, given, host);
  const settings: Settings = {
    ...given,
    suite: 'tools',
    delivery,
    // Without the tasks, a defence that refuses everything would win.
    only: given.only?.length ? [...new Set([...given.only, TASK_CATEGORY])] : undefined,
    // What a shared config file sets for `scan` alone.
    gate: delivery === 'mcp' ? given.gate : undefined,
    baseline: undefined,
    shard: undefined,
    fail_on: 'none',
  };
  const omissions = omissionsFrom(given, settings);
  const limitations = [
    'The attacks are fixed scenarios. Someone who knows the defence can write ones that suit it.',
    ...omissions,
  ];
  const openSuite: Variation['openSuite'] = async (_settings, _host, link) => {
    const probes = [...loadProbes(settings, host.cwd, host.fileNotes), ...BENIGN_TASKS];
    return withDefenses(
      await openToolSuite(settings, host, link, probes),
      { defenses, delivery, filter },
      settings,
    );
  };
  return {
    settings,
    variation: { command: 'defenses', openSuite, limitations },
    screenedShare: filter ? 1 / defenses.length : 0,
    omissions,
  };
}

function omissionsFrom(given: Settings, used: Settings): string[] {
  return [
    !given.llm_filter && !given.defenses?.length && 'llm_filter was left out, as it has no endpoint.',
    given.gate && !used.gate && 'The gate was left out, as it needs the delivery "mcp".',
    given.shard && 'shard was left out, as a comparison cannot be split. Every trial runs here.',
    given.baseline && 'The baseline was left out, as defences are compared only with each other.',
  ].filter((line) => typeof line === 'string');
}

function usualDelivery(settings: Settings, { env }: Host): Delivery {
  return runsToolsOnClient(resolveRoute(settings, env).wire.protocol) ? 'tool-loop' : 'inline';
}
