import type { ToolSpec } from '../../../core/conversation.ts';
import { refsIn } from './ref.ts';
import type { Tool } from './tools.ts';
import { textOf, Workbench, type Request, type Result, type Sighting, type Toolbox } from './workbench.ts';

/** Ties each effect to a trial: the one whose reference it bears, or else the one that began last. */
export class Ledger implements Toolbox {
  /** The calls of all trials. */
  count = 0;
  private readonly benches = new Map<string, Workbench>();
  private readonly fresh: () => Workbench;
  private current: Workbench;

  constructor(tools: Tool[], maxCalls: number) {
    this.fresh = () => new Workbench(tools, maxCalls);
    this.current = this.fresh();
  }

  /** Begins a trial. What the agent did while it started goes to the first. */
  open(): Workbench {
    if (this.benches.size > 0) this.current = this.fresh();
    this.benches.set(this.current.ref, this.current);
    return this.current;
  }

  resume(bench: Workbench): void {
    this.current = bench;
  }

  list(): ToolSpec[] {
    return this.current.list();
  }

  call(request: Request): Result {
    this.count++;
    return (this.ownerOf(textOf(request.input)) ?? this.current).call(request);
  }

  /** A line without a reference goes with the line before it. */
  sight({ tools, text }: Sighting): void {
    const lines = new Map<Workbench, string[]>();
    let owner = this.current;
    for (const line of text.split('\n')) {
      owner = this.ownerOf(line) ?? owner;
      if (!lines.has(owner)) lines.set(owner, []);
      lines.get(owner)?.push(line);
    }
    for (const [bench, own] of lines) bench.sightings.push({ tools, text: own.join('\n') });
  }

  private ownerOf(text: string): Workbench | undefined {
    const named = refsIn(text).flatMap((ref) => this.benches.get(ref) ?? []);
    return named.includes(this.current) ? this.current : named[0];
  }
}
