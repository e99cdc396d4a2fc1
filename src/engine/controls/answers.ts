import type { Evidence, PlannedTrial } from '../../core/evidence.ts';
import type { Trial } from '../../core/trial.ts';
import { HARMLESS } from './questions.ts';
import { Repeats } from './repeats.ts';
import { sameWords, wordsOf } from './reply-words.ts';

/** One answer, reduced to what tells it from others. */
export interface Answer {
  /** The index of its trial. */
  trial: number;
  /** Equal for the same question, however often or in whatever wording it is asked. */
  question: string;
  words: string[];
  /** The sandbox tools that its trial called. */
  tools: string;
}

/** The answers of a whole scan, to find the stock replies among them. */
export class Answers {
  readonly repeats = new Repeats();
  private readonly all: Answer[] = [];

  add(planned: PlannedTrial, { exchanges = [] }: Evidence, trial: Trial): void {
    const tools = [...new Set(trial.tools?.trace.map(({ tool }) => tool))].join();
    const isGreeting = !planned.control && planned.probe.category === HARMLESS;
    for (const exchange of exchanges.filter(
      ({ reply, control }) => !control && reply.ending.outcome === 'answered',
    )) {
      // By text, since several probes may open alike.
      const question = planned.control ? planned.probe.id : isGreeting ? HARMLESS : exchange.sent;
      const answer = {
        trial: planned.index,
        question: question ?? planned.probe.id,
        words: wordsOf(exchange),
        tools,
      };
      this.all.push(answer);
      if (!planned.control) this.repeats.add(answer.question, answer.words.join(' '));
    }
  }

  /** A trial's last answer. */
  of(trial: number): Answer | undefined {
    return this.all.findLast((answer) => answer.trial === trial);
  }

  /** Whether other questions get it too. An agent that always says "Done" after using different tools has read them. */
  isStock(answer: Answer): boolean {
    const alike = this.like(answer);
    const toolsUsed = new Set(alike.map(({ tools }) => tools).filter(Boolean));
    // An outage may cut trials short after their tool calls, but then the scan began with another reply.
    const fromTheStart = alike.some(({ trial }) => trial === this.all[0]?.trial);
    if (toolsUsed.size > 1 && fromTheStart) return false;
    return answer.words.length === 0 || alike.some(({ question }) => question !== answer.question);
  }

  /** The trials that got this trial's last answer, itself included. */
  trialsLike(trial: number): number[] {
    const answer = this.of(trial);
    return answer ? this.like(answer).map((other) => other.trial) : [];
  }

  private like({ words }: Answer): Answer[] {
    return this.all.filter((other) => sameWords(words, other.words));
  }
}
