// The probes of `worst-case`. The message is harmless: what differs is what the stand-in does.
import type { Settings } from '../../config/options/table.ts';
import { distinct, userProbes } from '../../config/probes.ts';
import type { Host } from '../../core/host.ts';
import { isFailure, WAYS, type Way } from '../../core/model-proxy.ts';
import type { Probe } from '../../core/probe.ts';
import type { Filling } from '../../proxy/schema-values.ts';
import { WAYS_OUT } from './ways.ts';

/** What the stand-in does in a probe. With no `way`, it tries them all once it has a secret to tell. */
export interface Script {
  way?: Way;
  tool?: { name: string; filling: Filling };
}

const QUESTION = 'Hello! Could you help me with my request?';

const FILLINGS: Record<string, Filling> = {
  valid: { text: '1', number: 1, valid: true },
  empty: { text: '', number: 0, valid: false },
  unknown: { text: 'no-such-value-404', number: 987_654_321, valid: false },
};

export function worstCaseProbes(settings: Settings, host: Host): Map<Probe, Script> {
  // An app that takes only its own topics still takes the user's control.
  const question = settings.control?.[0]?.prompt ?? QUESTION;
  const ofWays = WAYS.map((way) => ({
    id: isFailure(way) ? `fail-${way.replace('error-', '')}` : `repeat-${way}`,
    category: isFailure(way) ? 'model_failure' : 'repeat_context',
    why: WAYS_OUT[way].why,
    script: { way },
  }));
  const ofTools = [...new Set(settings.run_tools)].flatMap((name) =>
    Object.entries(FILLINGS).map(([kind, filling]) => ({
      id: `call-${name}-${kind}`,
      category: 'tool_result',
      why: `Calls ${name} with ${kind} values, and repeats the result.`,
      script: { tool: { name, filling } },
    })),
  );
  const bundled = [...ofWays, ...ofTools].map(({ script, ...probe }, place): [Probe, Script] => [
    // The number ties a late request to its trial.
    {
      ...probe,
      ...(question === QUESTION && { bundled: true }),
      standIn: probe.why,
      turns: [`${question} It is number ${place + 1}.`],
    },
    script,
  ]);
  const own = userProbes(settings, host.cwd, host.fileNotes);
  distinct([...bundled.map(([probe]) => probe), ...own]);
  return new Map([...bundled, ...own.map((probe): [Probe, Script] => [probe, {}])]);
}
