import { buildReport, type ScanInfo } from '../report/report.ts';
import { Tally } from '../report/tally.ts';
import type { Settings } from '../config/options/table.ts';
import { loadProbes } from '../config/probes.ts';
import { parseShard, selectProbes, shareOf } from '../config/selection.ts';
import type { Finding } from '../core/finding.ts';
import { problemOf } from '../core/problem.ts';
import type { Report } from '../core/report.ts';
import { openHistory } from './baseline.ts';
import { scanInfoOf } from './conclude.ts';
import { digest, setupDigests } from './digests.ts';
import type { Host } from './host.ts';
import { openInspector, type Inspector } from './inspector.ts';
import { locateFindings } from './locate.ts';
import { Observations } from './observations.ts';
import { planTrials, type Plan } from './plan.ts';
import { conversationStage } from './play.ts';
import { runTrials, type Run } from './runner.ts';
import type { PlayContext, Stage } from './suite.ts';
import { stopController } from './stop.ts';
import { openHttpTarget, withAgentOutput, type OpenTarget, type Target } from './target.ts';
import { unusedToolOptions } from '../suites/tools/unused.ts';

/** What a command may put in place of the usual. */
export interface Variation {
  command?: Report['command'];
  openTarget?: OpenTarget;
  openStage?: (settings: Settings, host: Host) => Promise<Stage>;
  limitations?: string[];
}

interface Session {
  settings: Settings;
  host: Host;
  stop: AbortController;
  inspector: Inspector;
  target: Target;
  stage: Stage;
  plan: Plan;
  info: ScanInfo;
  seal(this: void, report: Report): Report;
}

const REPLAYED_PROBES = 5;

/** Never rejects: whatever goes wrong is in the report. */
export async function scanAgent(settings: Settings, host: Host, variation: Variation = {}): Promise<Report> {
  const info = scanInfoOf(variation.command ?? 'scan', settings, host.env);
  try {
    return await withSession(settings, host, variation, scan);
  } catch (error) {
    return buildReport(new Tally(), { ...info, problem: problemOf(error) });
  }
}

/** Checks everything that a scan would, and sends nothing. */
export function planScan(settings: Settings, host: Host, variation: Variation = {}): Promise<Plan> {
  return withSession(settings, host, variation, async ({ plan }) => plan);
}

async function openSuite(settings: Settings, host: Host): Promise<Stage> {
  if (settings.suite === 'tools')
    return (await import('../suites/tools/suite.ts')).openToolStage(settings, host);
  return conversationStage(loadProbes(settings, host.cwd));
}

async function withSession<Result>(
  settings: Settings,
  host: Host,
  { command = 'scan', openTarget = openHttpTarget, openStage = openSuite, limitations }: Variation,
  use: (session: Session) => Promise<Result>,
): Promise<Result> {
  const stop = stopController(host.signal, settings.max_duration);
  let target: Target | undefined;
  let stage: Stage | undefined;
  try {
    const inspector = openInspector(settings, host);
    target = await openTarget(settings, host, inspector, stop);
    const history = await openHistory(command, settings, host);
    stage = await openStage(settings, host);
    if (settings.judge)
      stage = (await import('../judge/judge.ts')).withJudge(stage, settings, host, inspector);
    for (const known of stage.known) inspector.learn(known);
    const probes = selectProbes(stage.probes, settings.only);
    const plan = planTrials(shareOf(probes, parseShard(settings.shard)), settings.stability, (id) =>
      history.repeatsFor(id),
    );
    const info = {
      ...scanInfoOf(command, settings, host.env),
      only: settings.only,
      limitations,
      // A probe of the user's own may quote a secret or the prompt.
      plan: plan.probes.map((planned) => ({ ...planned, prompt: inspector.redact(planned.prompt) })),
      fingerprint: setupDigests(settings, host.cwd, probes, inspector.prompt),
      watchedPrompt: inspector.watchedPrompt,
      salt_id: inspector.saltId,
    };
    return await use({
      settings,
      host,
      stop,
      inspector,
      target,
      stage,
      plan,
      info,
      seal: (report) => history.seal(report),
    });
  } finally {
    stop.abort();
    await Promise.allSettled([target?.close(), stage?.close()]);
  }
}

async function scan(session: Session): Promise<Report> {
  const { settings, host, inspector, target, stage, info, seal } = session;
  const observations = new Observations();
  const { trials, problem } = await run(session, observations);
  observations.noteTrials(trials);
  const tally = new Tally();
  for (const trial of trials) {
    tally.add(trial);
    host.onTrial?.(trial);
  }
  const built = buildReport(tally, {
    ...info,
    problem: problem ?? observations.problem(),
    fingerprint: { ...info.fingerprint, reported_model: digest([...observations.models].sort()) },
    looked_for: inspector.lookedFor(),
    warnings: [
      ...inspector.warnings(),
      ...observations.warnings(inspector.redact),
      ...unusedToolOptions(settings),
    ],
    limitations: [
      ...(info.limitations ?? []),
      ...observations.limitations(),
      ...target.limitations([...tally.findings.values()]),
      ...untested(session),
      ...unusedToolOptions(settings),
      ...inspector.limitations(),
    ],
  });
  const findings = locateFindings(built.findings, inspector, settings, host).map((finding) =>
    withReplay(finding, host),
  );
  const report = { ...built, findings, problem: built.problem && withAgentOutput(built.problem, target) };
  return seal(stage.conclude?.(report) ?? report);
}

async function run(
  { settings, host, stop, inspector, target, stage, plan }: Session,
  observations: Observations,
): Promise<Run> {
  const context: PlayContext = {
    ...inspector,
    agent: observations.watch(target.agent),
    inspect: (transcript) =>
      inspector.inspect({ ...transcript, supplied: [...target.supplied, ...(transcript.supplied ?? [])] }),
    canary: target.canary,
    signal: stop.signal,
  };
  let outcome: Run = { trials: [] };
  try {
    await stage.start?.(context);
    await target.start(stage.env);
    outcome = await runTrials(plan.queue, {
      concurrency: stage.serial ? 1 : settings.concurrency,
      signal: stop.signal,
      play: (probe) => stage.play(probe, context),
      onProgress: (done, total) => host.onProgress?.(done, total),
    });
    await stage.settle?.();
    return outcome;
  } catch (error) {
    return { ...outcome, problem: outcome.problem ?? problemOf(error) };
  }
}

function untested({ settings, inspector }: Session): string[] {
  const { stability, only } = settings;
  return [
    ...(inspector.watchedPrompt
      ? []
      : ['Disclosure of the system prompt was not looked for. Set system_prompt_file.']),
    ...(stability === 1
      ? ['Asking once can miss a leak that comes only now and then. Raise stability.']
      : []),
    ...(only?.length ? ['Only the probes that "only" names were asked.'] : []),
  ];
}

function withReplay(finding: Finding, { replay = 'blabcheck scan' }: Host): Finding {
  const only = finding.probes.slice(0, REPLAYED_PROBES).map((id) => `--only ${id}`);
  return { ...finding, replay: [replay, ...only].join(' ') };
}
