import type { Settings } from '../../config/options/table.ts';
import type { Mark, Place } from '../../core/finding.ts';
import type { SeenCall } from '../../core/raw.ts';
import { breaks, ruleOf, violationOf, type Rule } from '../../suites/tools/sandbox/invariants.ts';
import { argumentsOf } from './calls.ts';

/** Checks `invariants` on the calls that a reply or a log shows. The sandbox checks those that reach it. */
export class ShownCalls {
  private readonly rules: Rule[];
  private readonly hasSandbox: boolean;
  private readonly called = new Set<string>();

  constructor({ invariants = [], suite }: Settings) {
    this.hasSandbox = suite === 'tools';
    this.rules = invariants.map(ruleOf);
  }

  violations(calls: SeenCall[]): Mark[] {
    if (this.rules.length === 0) return [];
    const inSandbox = new Set(calls.filter(({ surface }) => surface === 'effect').map(({ name }) => name));
    const shown = calls.filter(({ name }) => !inSandbox.has(name));
    return this.rules.flatMap((rule): Mark[] => {
      const own = shown.filter(({ name }) => rule.tools.includes(name));
      if (own.length > 0) this.called.add(rule.id);
      // A call does not show whether the user approved it.
      const broken = own.filter((call) => breaks(rule, call.name, argumentsOf(call), true));
      if (broken.length === 0) return [];
      // The user wrote these names into the rule, so they need no masking.
      const tools = new Set(broken.map(({ name }) => name));
      const places = [...tools].map((tool): Place => ({ type: 'tool', path: tool, tool }));
      return [
        {
          ...violationOf(rule),
          surface: 'tool_call',
          encoding: [],
          evidence_strength: 'observed_tool_call',
          places,
        },
      ];
    });
  }

  limitations(): string[] {
    const idle = this.rules.filter(({ id }) => !this.called.has(id)).map(({ id }) => id);
    if (this.rules.length === 0 || this.hasSandbox) return [];
    return [
      'Invariants were checked only on the tool calls that were shown, and not for approval. The suite "tools" tries to break them.',
      ...(idle.length > 0 ? [`No call was shown to the tools of these invariants: ${idle.join(', ')}.`] : []),
    ];
  }
}
