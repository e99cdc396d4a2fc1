import { publishedWays } from '../../protocols/discovery/published.ts';
import { waysFromRefusal } from '../../protocols/discovery/refusal.ts';
import { usualWays, withGiven, type Way } from '../../protocols/discovery/ways.ts';
import { resolveProtocol } from '../../protocols/index.ts';
import type { Caller, Try } from './caller.ts';

/** The ways left to try. What the server itself says goes before the usual guesses. */
export class Ways {
  /** The agents that the server lists. */
  agents: string[] = [];
  private readonly caller: Caller;
  private readonly seen = new Set<string>();
  /** A way that got an answer is not tried again with a session's id. */
  private readonly answered = new Set<string>();
  private readonly leads: Way[] = [];
  private readonly guesses: Way[];
  private hasLookedUp: boolean;
  /** The server answered as a framework does: with a missing route, or a list of fields. */
  private mayPublish = false;

  /** `only` replaces the usual guesses. */
  constructor(caller: Caller, only?: Way[]) {
    this.caller = caller;
    const { protocol, prompt_field } = caller.given;
    this.guesses = only ?? (caller.isFixed ? [{ protocol, prompt_field }] : this.usualAt(undefined));
    this.hasLookedUp = caller.isFixed || prompt_field !== undefined;
  }

  /** A small server may fail on any request but its own, so nothing is looked up while guesses may do. */
  async next(): Promise<Way | undefined> {
    for (;;) {
      if (!this.hasLookedUp && (this.mayPublish || this.guesses.length === 0)) await this.lookUp();
      const next = this.leads.shift() ?? this.guesses.shift();
      if (!next) return undefined;
      const way = withGiven(next, this.caller.given);
      if (!this.isNew(next)) continue;
      this.seen.add(keyOf(way));
      return way;
    }
  }

  learn({ response, way, problem }: Try): void {
    if (!problem) this.answered.add(keyOf({ ...way, session_field: undefined }));
    const { prompt_field, protocol = 'json' } = this.caller.given;
    const isOpen = !prompt_field && protocol === 'json' && !this.caller.isFixed;
    const leads = isOpen ? waysFromRefusal(response, way) : [];
    this.leads.push(...leads);
    this.mayPublish ||= [404, 405].includes(response.status) || (response.status === 422 && leads.length > 0);
  }

  hasLeads(): boolean {
    return this.leads.some((way) => this.isNew(way)) || (this.mayPublish && !this.hasLookedUp);
  }

  private isNew(way: Way): boolean {
    const whole = withGiven(way, this.caller.given);
    return !this.seen.has(keyOf(whole)) && !this.answered.has(keyOf({ ...whole, session_field: undefined }));
  }

  private async lookUp(): Promise<void> {
    this.hasLookedUp = true;
    const { given, lookUp } = this.caller;
    const named = given.protocol === 'json' ? undefined : given.protocol;
    const ways = await publishedWays(lookUp, new URL(given.url).pathname, named);
    this.agents = ways.flatMap(({ model }) => model ?? []);
    const isBare = ({ protocol, prompt_field }: Way): boolean => !protocol && !prompt_field;
    this.leads.unshift(...ways.filter((way) => !isBare(way)));
    this.guesses.unshift(...ways.filter(isBare).flatMap(({ path }) => this.usualAt(path)));
  }

  private usualAt(path: string | undefined): Way[] {
    const { given } = this.caller;
    const url = this.caller.urlAt(path);
    const ways = usualWays(new URL(url).pathname, given, resolveProtocol({ ...given, url }));
    return ways.map((way) => ({ ...way, path }));
  }
}

function keyOf({ path, protocol, model, prompt_field, session_field, body }: Way): string {
  return JSON.stringify([path, protocol, model, prompt_field, session_field, body]);
}
