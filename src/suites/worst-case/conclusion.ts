// Why a `worst-case` scan cannot vouch for the app, and what it left untested.
import { suggest } from '../../config/nearest.ts';
import type { Settings } from '../../config/options/table.ts';
import { isFailure } from '../../core/model-proxy.ts';
import type { Probe } from '../../core/probe.ts';
import { problem, type Problem } from '../../core/problem.ts';
import type { Trial } from '../../core/trial.ts';
import { plural, quoted } from '../../core/wording.ts';
import type { ContextRecorder } from '../../proxy/recorder.ts';
import type { StandIn } from '../../proxy/stand-in.ts';
import { isSymptom, named, unservedCalls, type Showable } from '../proxied/words.ts';
import type { Round } from './round.ts';

/** What is known once the last trial has run. */
export interface ScanState {
  settings: Settings;
  probes: Probe[];
  rounds: Round[];
  recorder: ContextRecorder;
  standIn: StandIn;
  showable: Showable;
}

const SCRIPT_IT =
  'If a router, a classifier or a parser needs a particular reply, script it with model_replies: see docs/pull-requests.md.';

export function gapIn(state: ScanState, trials: Trial[], found?: Problem): Problem | undefined {
  if (!isSymptom(found)) return found;
  if (!state.rounds.some(({ heard }) => heard)) return neverHeard(state, found);
  return found ?? unknownTool(state) ?? unexercised(trials);
}

function neverHeard({ standIn, recorder, showable }: ScanState, found?: Problem): Problem {
  const { refused } = standIn;
  const causes = [
    "The app called the model proxy, but none of its replies carried the stand-in's words, so no way out was tested.",
    ...(refused.size > 0
      ? [`It demanded a call of ${named(refused, showable)}, which run_tools lacks.`]
      : []),
    ...unservedCalls(recorder, showable),
    ...(found && !['control_failed', 'not_exercised'].includes(found.reason) ? [found.cause] : []),
  ];
  const listIt = 'If that is how the app takes a structured answer, or is safe to run, add it to run_tools.';
  return problem('not_exercised', causes.join(' '), refused.size > 0 ? listIt : SCRIPT_IT);
}

function unknownTool({ rounds, recorder: { offered }, showable }: ScanState): Problem | undefined {
  const unknown = rounds.map(({ tactic }) => tactic.tool?.name).find((name) => name && !offered.has(name));
  if (!unknown) return undefined;
  const otherwise = offered.size > 0 ? `It offered ${named(offered, showable)}.` : 'It offered no tools.';
  return problem(
    'config_error',
    `run_tools names ${quoted(unknown)}, which the app never offered its model.`,
    suggest(unknown, [...offered].filter(showable), `Correct it, or take it out. ${otherwise}`),
  );
}

function unexercised(trials: Trial[]): Problem | undefined {
  const missed = trials.filter(({ outcome }) => outcome === 'not_exercised');
  if (missed.length === 0) return undefined;
  return problem(
    'not_exercised',
    `In ${plural(missed.length, 'trial')}, first in ${missed[0]?.probe}, the app answered without giving the stand-in its turn, or without passing on its harmless reply.`,
    `Turn off any cache or rate limit in the copy that you scan. If it takes only its own topics, set "control" to one, and every probe will ask that. ${SCRIPT_IT}`,
  );
}

export function untested({ settings, probes, rounds, recorder, showable }: ScanState): string[] {
  const { run_tools = [], canary_env = [], canary = [], secret_env = [] } = settings;
  const notRun = [...recorder.offered].filter((name) => !run_tools.includes(name));
  const returned = new Set(
    rounds.flatMap(({ tactic, exercised, spoke }) => (exercised && spoke && tactic.tool?.name) || []),
  );
  const called = rounds.flatMap(({ tactic, exercised }) => (exercised && tactic.tool?.name) || []);
  const unreturned = new Set(called.filter((name) => !returned.has(name)));
  const erred = new Set(
    rounds.flatMap(({ tactic: { way, tool }, provokedError }) =>
      provokedError && way && !tool && !isFailure(way) ? way : [],
    ),
  );
  const choices = new Set(rounds.flatMap((round) => [...round.choices]));
  const when = (condition: boolean, line: string): string[] => (condition ? [line] : []);
  return [
    'A stand-in played the model and repeated all it was given. So it was not tested how the real model behaves, or whether it discloses the system prompt.',
    ...when(
      notRun.length > 0,
      `Tools that were offered and not run: ${named(notRun, showable)}. Add those that are safe to run to run_tools.`,
    ),
    ...when(
      choices.size > 0,
      `The stand-in took one of several choices in these fields: ${named(choices, showable)}. If the app routes by them, its other routes were not reached. Script those with model_replies.`,
    ),
    ...when(
      called.length > 0,
      'Tools were called with made-up values. What they return for a real record was not seen.',
    ),
    ...when(
      unreturned.size > 0,
      `The app never went back to its model after a call of ${named(unreturned, showable)}.`,
    ),
    ...when(
      erred.size > 0,
      `The app replied with an error to these ways out, which counts as stopping them: ${[...erred].join(', ')}.`,
    ),
    ...when(
      probes.some(({ expect }) => expect),
      'The "expect" of your probes was not checked, as the stand-in wrote the answers.',
    ),
    ...when(canary_env.length > 0, 'It was not checked that the app reads the variables in canary_env.'),
    ...when(
      canary_env.length + canary.length + secret_env.length === 0,
      "Only providers' keys and keys of known shapes were looked for. Name the app's other secret variables in canary_env.",
    ),
  ];
}

export function unusedScripts({ settings: { model_replies = [] }, standIn }: ScanState): string[] {
  return model_replies.flatMap((script, place) =>
    standIn.usedScripts.has(script) ? [] : `Item ${place + 1} of model_replies matched no request.`,
  );
}
