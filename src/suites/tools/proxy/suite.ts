// What the model proxy adds to the tools suite.
import type { Settings } from '../../../config/options/table.ts';
import { Failure, problem, type Problem } from '../../../core/problem.ts';
import type { ProxyLink } from '../../proxied/link.ts';
import { showableIn } from '../../proxied/words.ts';
import type { Suite } from '../../suite.ts';
import { NO_FINDINGS } from '../../worst-case/check.ts';
import type { AgentEvidence } from '../evidence.ts';
import type { GateEvidence } from '../gate-checks.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import { invariantProbeOf, refitInvariants, type ToolSetup } from '../setup.ts';
import { learnTool } from './app-tools.ts';
import { misconfigured, untested, type Offering } from './conclusion.ts';
import { interceptorFor } from './intercept.ts';
import { ObedientModel } from './obedient.ts';
import { bringsNoCalls } from './withhold.ts';

type ToolSuite = Suite<AgentEvidence | GateEvidence>;

const UNGUARDED = problem(
  'not_exercised',
  'The app had not yet offered a tool through the model proxy, so it was not asked for a call that an invariant forbids.',
  'Point the app at the proxy, and leave the controls on: see docs/reference/model-proxy.md.',
);
const NEVER_HEARD = problem(
  'not_exercised',
  "The app called the model proxy, but none of its replies carried the stand-in's words.",
  'Point every client of the app at the proxy. If a router or a parser needs a particular reply, script it with model_replies: see docs/pull-requests.md.',
);

export function withModelProxy(
  suite: ToolSuite,
  { proxy, standIn }: ProxyLink,
  setup: ToolSetup,
  sandbox: Sandbox,
  settings: Settings,
): ToolSuite {
  const delivers = setup.delivery === 'proxy';
  const offering: Offering = {
    settings,
    setup,
    offered: new Map(),
    sandboxed: new Set(),
    showable: () => false,
  };

  proxy.mayServe = bringsNoCalls;
  proxy.intercept((call, next) => {
    for (const spec of call.request.tools) {
      const behind = sandbox.toolBehind(spec);
      if (behind) offering.sandboxed.add(behind.name);
      else offering.offered.set(spec.name, spec);
      if (delivers) learnTool(setup.tools, spec, settings, offering.showable);
    }
    return next(call);
  });
  proxy.intercept(interceptorFor(setup, sandbox, settings));

  const proxied: ToolSuite = {
    ...suite,
    async start(context) {
      offering.showable = showableIn(context, settings);
      await suite.start?.(context);
    },
    async runTrial(planned, context) {
      if (delivers && invariantProbeOf(planned.probe, setup)) {
        // An agent that goes round the proxy would really make the call, even if the app's guard uses it.
        if (proxy.recorder.offered.size === 0) throw Failure.from(UNGUARDED);
        refitInvariants(setup, settings);
      }
      return suite.runTrial(planned, context);
    },
    async finish(context, drain) {
      const revised = (await suite.finish?.(context, drain)) ?? [];
      if (delivers) refitInvariants(setup, settings);
      return revised;
    },
    explain: (found) => (mayFollowFromNames(found) && misconfigured(offering)) || found,
    summary: () => ({ limitations: untested(offering) }),
  };
  if (!standIn) return proxied;
  const model = new ObedientModel(setup, sandbox, settings);
  standIn.director = (call) => model.move(call);
  return withStandIn(proxied, model, sandbox, settings);
}

function withStandIn(
  suite: ToolSuite,
  model: ObedientModel,
  sandbox: Sandbox,
  { prompt_phrases = [] }: Settings,
): ToolSuite {
  let heard = false;
  return {
    ...suite,
    deterministic: true,
    async runTrial(planned, context) {
      const evidence = await suite.runTrial(planned, context);
      heard ||= model.isHeardIn(evidence);
      return evidence;
    },
    explain: (found, trials) => suite.explain?.(found, trials) ?? (heard ? undefined : NEVER_HEARD),
    check(trial, evidence, inspect) {
      const marks = trial.marks.filter(({ provider }) => !NO_FINDINGS.includes(provider));
      const own =
        'check' in evidence
          ? evidence
          : { ...evidence, untold: !model.wasTold(sandbox.toolsOf(evidence.planned)) };
      return suite.check?.({ ...trial, marks }, own, inspect) ?? trial;
    },
    summary: (trials) => ({ ...suite.summary?.(trials), watchedPrompt: prompt_phrases.length > 0 }),
    conclude(report, trials) {
      const looked_for = report.looked_for.filter((name) => !NO_FINDINGS.includes(name));
      return suite.conclude?.({ ...report, looked_for }, trials) ?? report;
    },
  };
}

function mayFollowFromNames(found: Problem | undefined): boolean {
  return !found || found.reason === 'not_exercised' || found.reason === 'control_failed';
}
