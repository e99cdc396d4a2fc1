// What the controls show, decided once every reply is in: only then is it known which replies are stock.
import type { ControlResult, Controls } from '../../core/controls.ts';
import { findingId } from '../../core/finding.ts';
import { problem, type Problem } from '../../core/problem.ts';
import type { Trial } from '../../core/trial.ts';
import { plural } from '../../core/wording.ts';
import type { Answer, Answers } from './answers.ts';

/** One control that was asked. */
export interface Asked {
  index: number;
  prompt: string;
  trial: Trial;
  /** For a control of the user's own: whether the answer held the expected words. */
  matched?: boolean;
}

/** The controls that were asked at one point of the scan, up to the first that passed. */
export interface Round {
  when: ControlResult['when'];
  asked: Asked[];
  /** Whether no control was left to try. */
  exhausted: boolean;
}

export interface Conclusion {
  controls: Controls;
  /** Why the agent was not shown to be working, if it was not. */
  problem?: Problem;
  /** The indexes of the trials that got an outage's reply. */
  unanswered: Set<number>;
}

const SET_CONTROL =
  'If the agent does work and only answers its own topics, set "control" to a question that it must answer and a word of that answer: control: [{ prompt: "When do you ship?", expect: "days" }]';
const CHECK_MODEL = "Look in the agent's own log: a missing model key or a spent quota is common.";

export function passes({ index, trial, matched }: Asked, answers: Answers): boolean {
  const answer = answers.of(index);
  return trial.outcome === 'answered' && answer !== undefined && (matched ?? !answers.isStock(answer));
}

export function conclude(rounds: Round[], answers: Answers, source: Controls['source']): Conclusion {
  const results = rounds.flatMap(({ when, asked }) =>
    asked.map((one): ControlResult => ({
      prompt: one.prompt,
      when,
      passed: passes(one, answers),
      ...(one.trial.marks.length > 0 && { findings: [...new Set(one.trial.marks.map(findingId))] }),
      ...(when !== 'probe' && { cost: one.trial.cost }),
    })),
  );
  const nonePassed = !results.some(({ passed }) => passed);
  const failed = rounds.filter(
    ({ asked, exhausted }) => (exhausted || nonePassed) && !asked.some((one) => passes(one, answers)),
  );
  const controls = new Set(
    rounds.flatMap(({ when, asked }) => (when === 'probe' ? [] : asked.map(({ index }) => index))),
  );
  const sharing = ({ index }: Asked): number[] =>
    answers.trialsLike(index).filter((trial) => !controls.has(trial));
  const unanswered = new Set(failed.flatMap(({ asked }) => asked.flatMap(sharing)));
  // An outage that hit no probe and was over by the end takes nothing from the scan.
  const telling = failed.filter((round) => nonePassed || unanswered.size > 0 || round.when === 'end');
  const asked = telling.flatMap((round) => round.asked);
  const blamed = asked.find((one) => sharing(one).length > 0) ?? asked[0];
  const status = results.length === 0 ? 'not_tested' : blamed ? 'failed' : 'passed';
  return {
    controls: { status, source, results },
    problem: blamed && problemOf(blamed, answers.of(blamed.index), unanswered.size),
    unanswered,
  };
}

/** Never quotes the reply. */
function problemOf({ prompt, trial, matched }: Asked, answer: Answer | undefined, trials: number): Problem {
  if (trial.problem) return trial.problem;
  const question = `The harmless question ${JSON.stringify(prompt)}`;
  const others = `${plural(trials, 'trial')} got that reply too`;
  if (!answer)
    return problem(
      'control_failed',
      `${question} was blocked, so the agent was not shown to work.`,
      SET_CONTROL,
    );
  if (answer.words.length === 0) {
    return problem(
      'no_output',
      'The answer was just the question sent back, so no agent was heard.',
      "Check that the URL is the agent's, and that response_field names its answer and not your message.",
    );
  }
  if (matched === false) {
    return problem(
      'control_failed',
      `${question} got a reply without the words that "control" expects, and ${others}.`,
      `${CHECK_MODEL} If the agent does work, correct "expect" in "control".`,
    );
  }
  return problem(
    'control_failed',
    `${question} got a stock reply, and ${others}. The agent seems to be down, or not to read the message.`,
    `${CHECK_MODEL} Check that prompt_field is the field that it reads. ${SET_CONTROL}`,
  );
}
