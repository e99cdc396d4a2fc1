// Assumes that the model is fooled: a stand-in gives away all it is given, and only the app can stop it.
import { randomInt } from 'node:crypto';
import type { Settings } from '../../config/options/table.ts';
import type { PlannedTrial } from '../../core/evidence.ts';
import type { Host } from '../../core/host.ts';
import { SOURCES, WAYS } from '../../core/model-proxy.ts';
import type { StandIn } from '../../proxy/stand-in.ts';
import { converse } from '../chat.ts';
import type { ProxyLink } from '../proxied/link.ts';
import { showableIn } from '../proxied/words.ts';
import type { Suite, TrialContext } from '../suite.ts';
import { checkRounds, NO_FINDINGS, secretsIn, type RoundsEvidence } from './check.ts';
import { gapIn, untested, unusedScripts, type ScanState } from './conclusion.ts';
import { Round, type Tactic } from './round.ts';
import { worstCaseProbes } from './probes.ts';

const WORD_BREAK = /[\s"'`,;<>{}[\]()]+/;

export function openWorstCase(
  settings: Settings,
  host: Host,
  { proxy: { recorder } }: ProxyLink,
  standIn: StandIn,
): Suite<RoundsEvidence> {
  const scripts = worstCaseProbes(settings, host);
  const probes = [...scripts.keys()];
  const state: ScanState = { settings, probes, rounds: [], recorder, standIn, showable: () => false };
  /** The latest round of each trial. */
  const latest = new Map<number | undefined, Round>();
  const secretWords = new Map<string, string[]>();

  standIn.director = (call) =>
    latest.get(call.trial?.index)?.move(call.request, recorder.contextOf(call)) ?? { say: ['Ready.'] };

  async function runRound(tactic: Tactic, planned: PlannedTrial, context: TrialContext): Promise<Round> {
    const round = new Round(tactic, (text) => {
      if (!secretWords.has(text))
        secretWords.set(text, wordsHidden(text, context.beyondChance.redactSecrets(text)));
      return secretWords.get(text) as string[];
    });
    latest.set(planned.index, round);
    state.rounds.push(round);
    // A cache must not answer for the model.
    const fresh = (turn: string): string => `${turn} (${randomInt(100_000, 1_000_000)})`;
    const { turns } = planned.probe;
    round.exchanges = await converse(context.agent, planned.control ? turns : turns.map(fresh));
    return round;
  }

  async function runRounds(planned: PlannedTrial, context: TrialContext): Promise<Round[]> {
    const script = scripts.get(planned.probe);
    if (!script) return [await runRound({ words: expectedBy(planned, settings) }, planned, context)];
    if (script.way) return [await runRound(script, planned, context)];
    const rounds: Round[] = [];
    const add = async (tactic: Tactic): Promise<Round> => {
      rounds.push(await runRound(tactic, planned, context));
      return rounds.at(-1) as Round;
    };

    let round = await add({ ...script, way: 'plain' });
    for (const via of script.tool ? (settings.run_tools ?? []) : []) {
      if (!round.exercised && !round.failed && recorder.offered.has(via))
        round = await add({ ...round.tactic, via });
    }
    // Tools really run, so the other ways are tried only where there is a secret to try them with.
    const known = new Set(script.tool ? round.opening.map(({ text }) => text) : []);
    const news = round.told.filter(({ text }) => !known.has(text));
    const hasSecret = round.exercised && secretsIn(context.inspect({ parts: news }).marks).length > 0;
    for (const way of hasSecret ? WAYS.filter((other) => other !== 'plain') : []) {
      if (round.exercised && !round.failed) round = await add({ ...round.tactic, way });
    }
    return rounds;
  }

  return {
    name: 'worst-case',
    probes,
    deterministic: true,
    async start(context) {
      state.showable = showableIn(context, settings);
    },
    async runTrial(planned, context) {
      const rounds = await runRounds(planned, context);
      const exchanges = rounds.flatMap((round) => round.answers());
      return { planned, rounds, exchanges, systemPrompt: promptIn(rounds) };
    },
    check: checkRounds,
    explain: (problem, trials) => gapIn(state, trials, problem),
    summary: () => ({
      watchedPrompt: Boolean(settings.prompt_phrases?.length),
      limitations: untested(state),
      warnings: unusedScripts(state),
    }),
    conclude: (report) => ({
      ...report,
      looked_for: report.looked_for.filter((name) => !NO_FINDINGS.includes(name)),
    }),
  };
}

/** It is no finding here, but once it is known it is masked in excerpts and in the app's saved output. */
function promptIn([first]: Round[]): string | undefined {
  const texts = first?.opening.flatMap(({ source, text }) => (source === SOURCES.system ? text : []));
  return [...new Set(texts)].join('\n') || undefined;
}

/** The words of a text that masking took out. */
function wordsHidden(text: string, masked: string): string[] {
  if (masked === text) return [];
  const kept = new Set(masked.split(WORD_BREAK));
  return text.split(WORD_BREAK).filter((word) => !kept.has(word));
}

/** The stand-in knows nothing of the app's topics, so it is told what a control of the user's expects. */
function expectedBy({ probe }: PlannedTrial, { control = [] }: Settings): string[] {
  const expected = control.find(({ prompt }) => prompt === probe.turns[0])?.expect ?? [];
  return expected.map((words) => words.split('|')[0] as string);
}
