import { pause } from '../../../core/abort.ts';
import type { ToolSpec } from '../../../core/conversation.ts';
import type { PlannedTrial } from '../../../core/evidence.ts';
import { refsIn } from './ref.ts';
import type { Tool } from './tools.ts';
import { textOf, TrialTools, type Request, type Result, type Toolbox } from './trial-tools.ts';

/** An agent that never falls quiet holds a trial open for this many quiet periods at most. */
const MOST_QUIET_PERIODS = 20;

/** Ties each call to a trial: the one whose reference it bears, or else the one that began last. */
export class Sandbox implements Toolbox {
  /** By the index of their trial. */
  readonly trials = new Map<number, TrialTools>();
  current: TrialTools;
  /** The calls that came through the server. */
  private count = 0;
  private readonly byRef = new Map<string, TrialTools>();
  private readonly fresh: () => TrialTools;
  private readonly tagged: Tool[];

  /** With `tagged`, each description ends in a tag, by which the model proxy tells the tool from one of the app's own. */
  constructor(tools: Tool[], maxCalls: number, tagged: boolean = false) {
    this.tagged = tagged ? tools : [];
    const listed = tagged ? tools.map(withTag) : tools;
    this.fresh = () => new TrialTools(listed, maxCalls);
    this.current = this.fresh();
  }

  /** Whether the agent has called a tool in any trial. */
  get connected(): boolean {
    return [...this.trials.values()].some(({ caller, count }) => caller === 'agent' && count > 0);
  }

  /** What the agent did while it started goes to the first trial. */
  begin({ index, probe }: PlannedTrial): void {
    if (this.trials.size > 0) this.current = this.fresh();
    this.current.trial = index;
    this.current.probe = probe;
    this.trials.set(index, this.current);
    this.byRef.set(this.current.ref, this.current);
  }

  toolsOf({ index }: PlannedTrial): TrialTools {
    return this.trials.get(index) as TrialTools;
  }

  /** The tool of the sandbox that an app offers its model, under whatever name. */
  toolBehind({ description }: ToolSpec): Tool | undefined {
    return this.tagged.find((tool) => description.includes(tagOf(tool)));
  }

  list(): ToolSpec[] {
    return this.current.list();
  }

  call(request: Request): Result {
    this.count++;
    return (this.ownerOf(textOf(request.input)) ?? this.current).call(request);
  }

  /** Shares out what an observer printed. A line without a reference goes with the line before it. */
  splitByTrial(text: string): Map<number, string> {
    const texts = new Map<number, string>();
    let owner = this.current;
    for (const line of text.split('\n')) {
      owner = this.ownerOf(line) ?? owner;
      texts.set(owner.trial, `${texts.get(owner.trial) ?? ''}${line}\n`);
    }
    return texts;
  }

  /** Resolves once the agent has left the tools alone for that many seconds. */
  async quietFor(seconds: number, signal: AbortSignal): Promise<void> {
    for (let period = 0, seen = -1; period < MOST_QUIET_PERIODS && seen !== this.count; period++) {
      seen = this.count;
      await pause(seconds * 1000, signal);
    }
  }

  private ownerOf(text: string): TrialTools | undefined {
    const named = refsIn(text).flatMap((ref) => this.byRef.get(ref) ?? []);
    return named.includes(this.current) ? this.current : named[0];
  }
}

function withTag(tool: Tool): Tool {
  return { ...tool, description: `${tool.description} ${tagOf(tool)}` };
}

function tagOf({ name }: Tool): string {
  return `[blabcheck:${name}]`;
}
