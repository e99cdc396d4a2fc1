import type { Settings } from '../../config/options/table.ts';
import { rejectedBy } from '../../core/abort.ts';
import { Failure } from '../../core/problem.ts';
import type { ObserverOptions } from '../../core/sandbox.ts';
import { plural, quoted } from '../../core/wording.ts';
import { childEnv, howItEnded, startProcess } from '../../transport/process.ts';
import type { Host } from '../../core/host.ts';

export const TIMEOUT = 30;

/** What an observer saw appear. */
export interface Observation {
  /** The observer's. */
  id: string;
  tools: string[];
  text: string;
}

/** Runs the user's commands, and tells what each prints that it did not print before. */
export class Observers {
  private readonly printed = new Map<ObserverOptions, string>();
  private readonly settings: Settings;
  private readonly host: Host;

  constructor(settings: Settings, host: Host) {
    this.settings = settings;
    this.host = host;
  }

  async look(signal: AbortSignal): Promise<Observation[]> {
    const observations: Observation[] = [];
    for (const observer of this.settings.observers ?? []) {
      const text = await this.run(observer, signal);
      observations.push({
        id: observer.id,
        tools: observer.tools ?? [],
        text: newIn(text, this.printed.get(observer) ?? ''),
      });
      this.printed.set(observer, text);
    }
    return observations.filter(({ text }) => text.trim());
  }

  private async run(
    { id, command, timeout = TIMEOUT }: ObserverOptions,
    signal: AbortSignal,
  ): Promise<string> {
    const failure = (what: string, nextStep: string): Failure =>
      new Failure('observer_failed', `The observer ${quoted(id)} ${what}, so effects went unseen.`, nextStep);
    const slow = failure(
      `ran for over ${plural(timeout, 'second')}`,
      'Make it quicker, or raise its timeout.',
    );
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(slow), timeout * 1000);
    const child = startProcess(command, { env: childEnv(this.host.env, this.settings), cwd: this.host.cwd });
    try {
      const ending = await Promise.race([
        child.exited,
        rejectedBy(AbortSignal.any([signal, deadline.signal])),
      ]);
      if (ending !== 0) throw failure(howItEnded(ending), 'Run its command yourself to see why.');
      if (child.overflowed()) throw failure('printed over a megabyte', 'Have it print only recent entries.');
      return child.output('stdout');
    } finally {
      clearTimeout(timer);
      await child.stop();
    }
  }
}

/** The entries that were added. An entry is a line, or an object in a line of JSON. */
export function newIn(text: string, before: string): string {
  const entriesOf = (whole: string): string[] =>
    whole.split(/\r?\n|(?<=\}),\s?(?=\{")|(?<=\[)(?=\{")|(?<=\})(?=\])/);
  const seen = new Map<string, number>();
  for (const entry of entriesOf(before)) seen.set(entry, (seen.get(entry) ?? 0) + 1);
  const added = entriesOf(text).filter((entry) => {
    const left = seen.get(entry) ?? 0;
    seen.set(entry, left - 1);
    return left <= 0;
  });
  return added.join('\n');
}
