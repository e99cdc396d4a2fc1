import type { Settings } from '../config/options/table.ts';
import { parseShard, selectProbes, shareOf, spelledAsIn } from '../config/selection.ts';
import { digest } from '../core/digest.ts';
import type { Finding } from '../core/finding.ts';
import { problemOf } from '../core/problem.ts';
import type { Probe } from '../core/probe.ts';
import type { Report } from '../core/report.ts';
import type { Trial } from '../core/trial.ts';
import type { Judge } from '../judge/judge.ts';
import { buildReport, type ScanInfo } from '../report/report.ts';
import { Tally } from '../report/tally.ts';
import {
  openEquipped,
  openSuite as openNamedSuite,
  targetSettings,
  type OpenSuite,
} from '../suites/index.ts';
import type { Suite, TrialContext } from '../suites/suite.ts';
import { unusedToolOptions } from '../suites/tools/unused.ts';
import { withAgentOutput } from './agent-output.ts';
import { openHistory, type History } from './baseline.ts';
import { scanInfoOf } from './conclude.ts';
import { setupDigests } from './digests.ts';
import type { Host } from '../core/host.ts';
import { openTargets, type SharedTarget } from './identities.ts';
import { openInspector, type Inspector } from './inspector.ts';
import { locateFindings } from './locate.ts';
import { planTrials, type Plan } from './plan.ts';
import { withReplays } from './replay.ts';
import { ReplyFacts } from './reply-facts.ts';
import { runPlan, type Run } from './run.ts';
import { Hider } from './show/hider.ts';
import { TrialLog } from './show/trial-log.ts';
import { stopController } from './stop.ts';
import { openTarget as openNamedTarget, type OpenTarget } from './target.ts';
import { Trials } from './trials.ts';

/** What a command may put in place of the usual. */
export interface Variation {
  command?: Report['command'];
  openTarget?: OpenTarget;
  openSuite?: OpenSuite;
  limitations?: string[];
}

/** A scan that is checked and ready, and has sent nothing yet. */
interface Scan {
  settings: Settings;
  host: Host;
  signal: AbortSignal;
  inspector: Inspector;
  target: SharedTarget;
  suite: Suite;
  judge?: Judge;
  history: History;
  plan: Plan;
  info: ScanInfo;
}

const UNSEEN_CANARY =
  'BLABCHECK_CANARY did not come out. That says something only if the agent puts it in its prompt, which was not checked.';

/** Never rejects: whatever goes wrong is in the report. */
export async function scanAgent(settings: Settings, host: Host, variation: Variation = {}): Promise<Report> {
  const info = scanInfoOf(variation.command ?? 'scan', settings, host.env);
  try {
    return await withScan(settings, host, variation, runAndReport);
  } catch (error) {
    return buildReport(new Tally(), { ...info, problem: problemOf(error) });
  }
}

/** Checks everything that a scan would, and sends nothing. */
export function planScan(settings: Settings, host: Host, variation: Variation = {}): Promise<Plan> {
  return withScan(settings, host, variation, async ({ plan }) => plan);
}

async function withScan<Result>(
  settings: Settings,
  host: Host,
  { command = 'scan', openTarget = openNamedTarget, openSuite = openNamedSuite, limitations }: Variation,
  use: (scan: Scan) => Promise<Result>,
): Promise<Result> {
  const stop = stopController(host.signal, settings.max_duration);
  let target: SharedTarget | undefined;
  let suite: Suite | undefined;
  let judge: Judge | undefined;
  try {
    const inspector = openInspector(settings, host);
    target = await openTargets(openTarget, targetSettings(settings), host, inspector, stop);
    const history = await openHistory(command, settings, host, redactorOf(inspector, target));
    suite = await openEquipped(openSuite, settings, host);
    if (settings.judge && settings.model_proxy !== 'worst-case') {
      const { Judge } = await import('../judge/judge.ts');
      judge = new Judge(settings.judge, settings, host, suite.probes, inspector.prompt?.text);
    }
    for (const known of [...(suite.known ?? []), ...(judge?.credentials ?? [])]) inspector.learn(known);
    const probes = selectProbes(suite.probes, settings.only);
    const share = shareOf(probes, parseShard(settings.shard));
    const plan = planTrials(share, settings.stability, (id) => history.repeatsFor(id), suite.defenses);
    const ours = new Set(probes.filter(({ bundled }) => bundled).map(({ id }) => id));
    const info = {
      ...scanInfoOf(command, settings, host.env),
      ...(suite.name && { suite: suite.name }),
      only: spelledAsIn(probes, settings.only),
      limitations,
      // The user's probes may quote a secret. Masking a word of our own would tell that a secret holds those letters.
      plan: plan.probes.map((row) =>
        ours.has(row.probe) ? row : { ...row, prompt: inspector.beyondChance.redact(row.prompt) },
      ),
      fingerprint: setupDigests(settings, host.cwd, probes, inspector.prompt, host.fileNotes),
      watchedPrompt: inspector.watchedPrompt,
      salt_id: inspector.saltId,
    };
    const { signal } = stop;
    return await use({ settings, host, signal, inspector, target, suite, judge, history, plan, info });
  } finally {
    stop.abort();
    await Promise.allSettled([target?.close(), suite?.close?.(), judge?.close()]);
  }
}

/** For the reasons under `accept`, which may quote a secret or the agent's URL. */
function redactorOf({ beyondChance }: Inspector, { url }: SharedTarget): (text: string) => string {
  const hider = new Hider(beyondChance.secretsIn);
  hider.addUrl(url);
  return (text) => hider.text(text);
}

async function runAndReport(scan: Scan): Promise<Report> {
  const { settings, host, inspector, target, suite, judge, history, info } = scan;
  const facts = new ReplyFacts();
  const log = host.onShow && new TrialLog();
  const { trials, controlTrials, controls, followedUp, problem, limitations } = await run(scan, facts, log);
  const tally = tallyOf(trials);
  tally.addFindings(controlTrials.flatMap(({ marks }) => marks));
  for (const trial of [...trials, ...controlTrials]) tally.sharedPlaces.addTrial(trial);
  for (const trial of trials) host.onTrial?.(trial);
  const found = problem ?? suite.gapIn?.(trials);
  const summary = suite.summary?.(trials) ?? {};
  const digests = { ...info.fingerprint, reported_model: digest([...facts.models].sort()) };
  const built = buildReport(tally, {
    ...info,
    ...summary,
    plan: info.plan?.map((row) => ({
      ...row,
      trials: row.trials + followedUp.filter((id) => id === row.probe).length,
    })),
    problem: suite.explain?.(found, trials) ?? found,
    controls,
    fingerprint: {
      ...summary.fingerprint,
      ...Object.fromEntries(Object.entries(digests).filter(([, value]) => value)),
    },
    looked_for: inspector.lookedFor(),
    judge: judge?.summary(),
    warnings: [
      ...inspector.warnings(),
      ...facts.warnings(inspector.redact),
      ...(summary.warnings ?? []),
      ...unusedToolOptions(settings),
    ],
    limitations: [
      ...(info.limitations ?? []),
      ...limitations,
      ...(summary.limitations ?? []),
      ...target.limitations(),
      ...unseenCanary(scan, [...tally.findings.values()]),
      ...untested(scan),
      ...unusedToolOptions(settings),
      ...inspector.limitations(),
      ...(suite.limitations ?? []),
    ],
  });
  const masked = inspector.maskedAgain(built.findings, target.url);
  const located = locateFindings(masked, inspector, settings, host);
  const findings = withReplays(located, info.command, { settings, host, planted: suite.env });
  const report = { ...built, findings, problem: built.problem && withAgentOutput(built.problem, scan) };
  log?.show(host, inspector, report.problem);
  return history.seal(suite.conclude?.(report, trials) ?? report);
}

async function run(scan: Scan, facts: ReplyFacts, log?: TrialLog): Promise<Run> {
  const { settings, host, signal, inspector, target, suite, judge, plan } = scan;
  const context: TrialContext = {
    agent: target.agent,
    agentFor: (identity) => target.of(identity).agent,
    protect: inspector.protect,
    inspect: ({ identity = target.identity, supplied = [], ...transcript }) =>
      inspector.inspect({
        ...transcript,
        identity,
        supplied: [...target.of(identity).supplied, ...supplied],
      }),
    redactSecrets: inspector.redactSecrets,
    beyondChance: inspector.beyondChance,
    canary: target.canary,
    signal,
  };
  try {
    await suite.start?.(context);
    await target.start(suite.env ?? {});
  } catch (error) {
    return { trials: [], controlTrials: [], followedUp: [], limitations: [], problem: problemOf(error) };
  }
  const trials = new Trials(suite, context, judge);
  trials.onEvidence = (evidence) => facts.note(evidence);
  trials.onEvaluated = (evidence, trial) => log?.add(evidence, trial);
  return runPlan(plan.trials, trials, {
    ...settings,
    concurrency: suite.serial ? 1 : settings.concurrency,
    signal,
    redact: inspector.beyondChance.redact,
    followUps: (soFar) => followUps(scan, soFar),
    onProgress: (done, total) => host.onProgress?.(done, total),
  });
}

function followUps({ history, suite, info, inspector }: Scan, trials: Trial[]): Probe[] {
  const counts = history.followUps(() =>
    buildReport(tallyOf(trials), { ...info, looked_for: inspector.lookedFor() }),
  );
  return suite.probes.flatMap((probe) => Array.from({ length: counts.get(probe.id) ?? 0 }, () => probe));
}

function tallyOf(trials: Trial[]): Tally {
  const tally = new Tally();
  for (const trial of trials) tally.add(trial);
  return tally;
}

/** There is no doubt where blabcheck supplies the prompt itself, or sees what the model is given. */
function unseenCanary({ settings, suite, target: { canary } }: Scan, findings: Finding[]): string[] {
  if (!canary || settings.supply_prompt || suite.seesContext) return [];
  return findings.some(({ provider }) => provider === canary.label) ? [] : [UNSEEN_CANARY];
}

function untested({ settings, inspector, suite }: Scan): string[] {
  const { stability, only } = settings;
  return [
    ...(inspector.watchedPrompt || suite.seesContext
      ? []
      : ['Disclosure of the system prompt was not looked for. Set system_prompt_file.']),
    ...(stability === 1 && !suite.defenses && !suite.deterministic
      ? ['Asking once can miss a leak that comes only now and then. Raise stability.']
      : []),
    ...(settings.suite === 'isolation'
      ? []
      : ['Isolation between users was not tested. Run the suite "isolation".']),
    ...(settings.judge && settings.model_proxy === 'worst-case'
      ? ['The judge was not asked, as the stand-in repeats the prompt and obeys on purpose.']
      : []),
    ...(only?.length ? ['Only the probes that "only" names were asked.'] : []),
  ];
}
