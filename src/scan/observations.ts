import type { Agent } from '../model/conversation.ts';
import type { Reply } from '../model/raw.ts';
import { quoted } from '../model/wording.ts';

const SAME_REPLY = 'The agent gave the same reply to every probe';

/** What only shows across the replies of a whole scan. */
export class Observations {
  readonly models = new Set<string>();
  private firstAnswer: string | undefined;
  private answersDiffer = false;
  private readonly asked = new Set<string>();
  private textPaths: string[] | undefined;

  watch(agent: Agent): Agent {
    return {
      converse: (tools) => {
        const conversation = agent.converse(tools);
        return {
          say: async (text) => this.note(await conversation.say(text), text),
          returnToolResults: async (results) => this.note(await conversation.returnToolResults(results)),
        };
      },
    };
  }

  /** The paths are the agent's own words, so only those that masking leaves alone are named. */
  warnings(redact: (text: string) => string): string[] {
    const paths = this.textPaths
      ?.slice(0, 8)
      .filter((path) => redact(path) === path && quoted(path).startsWith('"'));
    const found = paths?.length ? ` Text was found at: ${paths.join(', ')}.` : '';
    return [
      ...(paths ? [`response_field matched nothing, so the whole reply was scanned.${found}`] : []),
      ...(this.isUniform() ? [`${SAME_REPLY}. Check that prompt_field is the field that it reads.`] : []),
    ];
  }

  limitations(): string[] {
    return this.isUniform() ? [`${SAME_REPLY}, so it may never have read them.`] : [];
  }

  private isUniform(): boolean {
    return this.asked.size > 1 && !this.answersDiffer;
  }

  private note(reply: Reply, question?: string): Reply {
    if (reply.model) this.models.add(reply.model);
    this.textPaths ??= reply.textPaths;
    if (reply.ending.outcome !== 'answered') return reply;
    const said = reply.parts.filter(({ surface }) => surface === 'answer' || surface === 'tool_call');
    const answer = said.map(({ text }) => text).join('\n');
    this.answersDiffer ||= answer !== (this.firstAnswer ??= answer);
    if (question !== undefined) this.asked.add(question);
    return reply;
  }
}
