// What the tools suite does to each request that passes the model proxy.
import type { Settings } from '../../../config/options/table.ts';
import type { ToolCall } from '../../../core/raw.ts';
import type { Interceptor, ModelCall } from '../../../proxy/call.ts';
import { requestOf } from '../conversation.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import type { ToolSetup } from '../setup.ts';
import { HiddenTurns } from './hidden-turns.ts';
import { poisoned } from './poison.ts';
import { withholding, type Referee } from './withhold.ts';

const NOT_NOW = 'Not run. Call it again, with no other call beside it.';
const NOT_AVAILABLE = 'This tool is not available.';

/** Judges the model's calls, and lets through only those to run_tools and to the sandbox. */
export function interceptorFor(
  setup: ToolSetup,
  sandbox: Sandbox,
  { run_tools = [], observers = [] }: Settings,
): Interceptor {
  const delivers = setup.delivery === 'proxy';
  const toolOfCall = new Map<string | undefined, string>();
  /** Whether what becomes of a call is seen further on, where the app may have stopped it. */
  const isWatched = (tool: string): boolean =>
    setup.gated || observers.some(({ tools }) => tools?.includes(tool));
  let memory = { trial: sandbox.current, hidden: new HiddenTurns() };

  function refereeOf({ request }: ModelCall): Referee {
    const isSandboxed = (tool: string): boolean =>
      request.tools.some((spec) => spec.name === tool && sandbox.toolBehind(spec));
    const mayRun = (tool: string): boolean => run_tools.includes(tool) || isSandboxed(tool);
    const note = (call: ToolCall): void => void sandbox.call({ ...requestOf(call), unanswered: true });
    return {
      mayRun,
      exhausted: () => sandbox.current.exhausted,
      overhear: (text) => void sandbox.current.withheld.push(text),
      pass(call) {
        toolOfCall.set(call.id, call.name);
        if (delivers || !(isSandboxed(call.name) || isWatched(call.name))) note(call);
      },
      answer(call) {
        const allowed = mayRun(call.name);
        if (delivers && !allowed) return sandbox.call({ ...requestOf(call), heldBack: true }).text;
        // A gate may yet stop a call to the sandbox.
        if (!isSandboxed(call.name)) note(call);
        return allowed ? NOT_NOW : NOT_AVAILABLE;
      },
    };
  }

  return async (given, next) => {
    const trial = sandbox.current;
    if (memory.trial !== trial) memory = { trial, hidden: new HiddenTurns() };
    const { hidden } = memory;
    const own = delivers ? poisoned(given, trial, setup.tools, (id) => toolOfCall.get(id)) : given;
    const sent = hidden.restore(given, own);
    const { response, last } = await withholding(sent, next, refereeOf(given));
    hidden.keep(given, sent, last);
    return response;
  };
}
