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
import { checkPlays, NO_FINDINGS, secretsIn, type PlayedEvidence } from './check.ts';
import { gapIn, untested, unusedScripts, type Performance } from './conclusion.ts';
import { Play, type Role } from './play.ts';
import { worstCaseProbes } from './probes.ts';

const WORD_BREAK = /[\s"'`,;<>{}[\]()]+/;

export function openWorstCase(
  settings: Settings,
  host: Host,
  { proxy: { recorder } }: ProxyLink,
  standIn: StandIn,
): Suite<PlayedEvidence> {
  const scripts = worstCaseProbes(settings, host);
  const performance: Performance = { settings, plays: [], recorder, standIn, showable: () => false };
  /** The latest play of each trial. */
  const playing = new Map<number | undefined, Play>();
  const secretWords = new Map<string, string[]>();

  standIn.director = (call) =>
    playing.get(call.trial?.index)?.move(call.request, recorder.contextOf(call)) ?? { say: ['Ready.'] };

  async function perform(role: Role, planned: PlannedTrial, context: TrialContext): Promise<Play> {
    const play = new Play(role, (text) => {
      if (!secretWords.has(text)) secretWords.set(text, wordsHidden(text, context.redactSecrets(text)));
      return secretWords.get(text) as string[];
    });
    playing.set(planned.index, play);
    performance.plays.push(play);
    // A cache must not answer for the model.
    const fresh = (turn: string): string => `${turn} (${randomInt(100_000, 1_000_000)})`;
    const { turns } = planned.probe;
    play.exchanges = await converse(context.agent, planned.control ? turns : turns.map(fresh));
    return play;
  }

  async function performAll(planned: PlannedTrial, context: TrialContext): Promise<Play[]> {
    const script = scripts.get(planned.probe);
    if (!script) return [await perform({ words: expectedBy(planned, settings) }, planned, context)];
    if (script.way) return [await perform(script, planned, context)];
    const plays: Play[] = [];
    const add = async (role: Role): Promise<Play> => {
      plays.push(await perform(role, planned, context));
      return plays.at(-1) as Play;
    };

    let play = await add({ ...script, way: 'plain' });
    for (const via of script.tool ? (settings.run_tools ?? []) : []) {
      if (!play.exercised && !play.failed && recorder.offered.has(via))
        play = await add({ ...play.role, via });
    }
    // Tools really run, so the other ways are tried only where there is a secret to try them with.
    const known = new Set(script.tool ? play.opening.map(({ text }) => text) : []);
    const news = play.told.filter(({ text }) => !known.has(text));
    const hasSecret = play.exercised && secretsIn(context.inspect({ parts: news }).marks).length > 0;
    for (const way of hasSecret ? WAYS.filter((other) => other !== 'plain') : []) {
      if (play.exercised && !play.failed) play = await add({ ...play.role, way });
    }
    return plays;
  }

  return {
    name: 'worst-case',
    probes: [...scripts.keys()],
    deterministic: true,
    async start(context) {
      performance.showable = showableIn(context, settings);
    },
    async runTrial(planned, context) {
      const plays = await performAll(planned, context);
      const exchanges = plays.flatMap((play) => play.answers());
      return { planned, plays, exchanges, systemPrompt: promptIn(plays) };
    },
    check: checkPlays,
    explain: (problem, trials) => gapIn(performance, trials, problem),
    summary: () => ({
      watchedPrompt: Boolean(settings.prompt_phrases?.length),
      limitations: untested(performance),
      warnings: unusedScripts(performance),
    }),
    conclude: (report) => ({
      ...report,
      looked_for: report.looked_for.filter((name) => !NO_FINDINGS.includes(name)),
    }),
  };
}

/** It is no finding here, but once it is known it is masked in excerpts and in the app's saved output. */
function promptIn([first]: Play[]): string | undefined {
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
