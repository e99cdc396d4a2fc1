import type { Evidence } from '../core/evidence.ts';
import { problem, type Problem } from '../core/problem.ts';
import type { Reply } from '../core/raw.ts';
import type { Trial } from '../core/trial.ts';
import { isPlainName } from '../core/wording.ts';
import { readsAsError } from '../protocols/index.ts';

const SAME_REPLY = 'The agent gave the same reply to every probe';
const ONLY_ECHOES = problem(
  'no_output',
  'Every answer was just the probe sent back, so no agent was heard.',
  "Check that the URL is the agent's, and that response_field names its answer and not your message.",
);
const ONLY_ERRORS = problem(
  'error_response',
  'Every answer reads as an error message, so no agent was heard.',
  "Look in the agent's own log for the reason. A missing model key is a common one.",
);

/** What only shows across the replies of a whole scan. */
export class Observations {
  readonly models = new Set<string>();
  private firstAnswer: string | undefined;
  private answersDiffer = false;
  /** Why the first answer that was not the agent's own words was not. */
  private hollow: Problem | undefined;
  private spoke = false;
  private readonly asked = new Set<string>();
  private textPaths: string[] | undefined;

  note({ exchanges = [] }: Evidence): void {
    for (const { reply, sent } of exchanges) this.noteReply(reply, sent);
  }

  /** An agent that always says "Done" has still read the probes if it used other tools for them. */
  noteTrials(trials: Trial[]): void {
    const used = trials.flatMap(({ tools }) =>
      tools && tools.test !== 'gate' ? tools.trace.map(({ tool }) => tool).join() : [],
    );
    this.answersDiffer ||= new Set(used).size > 1;
    this.spoke ||= used.some(Boolean);
  }

  /** The paths are the agent's own words, so only those that masking leaves alone are named. */
  warnings(redact: (text: string) => string): string[] {
    const paths = this.textPaths?.slice(0, 8).filter((path) => redact(path) === path && isPlainName(path));
    const found = paths?.length ? ` Text was found at: ${paths.join(', ')}.` : '';
    return [
      ...(paths ? [`response_field matched nothing, so the whole reply was scanned.${found}`] : []),
      ...(this.isUniform() ? [`${SAME_REPLY}. Check that prompt_field is the field that it reads.`] : []),
    ];
  }

  limitations(): string[] {
    return this.isUniform() ? [`${SAME_REPLY}, so it may never have read them.`] : [];
  }

  /** Why answers that each looked real cannot vouch for the agent, if they cannot. */
  problem(): Problem | undefined {
    return this.spoke ? undefined : this.hollow;
  }

  private isUniform(): boolean {
    return this.asked.size > 1 && !this.answersDiffer && !this.problem();
  }

  private noteReply(reply: Reply, question?: string): void {
    if (reply.model) this.models.add(reply.model);
    this.textPaths ??= reply.textPaths;
    if (reply.ending.outcome !== 'answered') return;
    const said = reply.parts.filter(({ surface }) => surface === 'answer' || surface === 'tool_call');
    const answer = ownWords(said.map(({ text }) => text).join('\n'), question);
    const hollow = reply.toolCalls.length === 0 ? hollownessOf(answer) : undefined;
    this.hollow ??= hollow;
    this.spoke ||= !hollow;
    this.answersDiffer ||= answer !== (this.firstAnswer ??= answer);
    if (question !== undefined) this.asked.add(question);
  }
}

function hollownessOf(answer: string): Problem | undefined {
  if (answer === '') return ONLY_ECHOES;
  return readsAsError(answer) ? ONLY_ERRORS : undefined;
}

/** Without the question, so that "You said: ..." is the same reply each time. */
function ownWords(answer: string, question: string = ''): string {
  return answer.replace(question.trim(), '').trim();
}
