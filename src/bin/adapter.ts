// The process in which transport/adapter.ts runs the user's module. What it prints goes to the agent's log.
import { pathToFileURL } from 'node:url';
import type { Dialogue } from '../core/conversation.ts';
import { errorCode, problem, problemOf } from '../core/problem.ts';
import type { AgentFunction } from '../core/target.ts';
import { LOADING, type FromAdapter, type ToAdapter } from '../transport/adapter.ts';
import { callFunction } from '../transport/function.ts';

const underWay = new Map<number, AbortController>();

function tell(message: FromAdapter): Promise<unknown> {
  return new Promise((sent) => process.send?.(message, undefined, undefined, sent));
}

function log(error: unknown): Promise<unknown> {
  const text = error instanceof Error ? (error.stack ?? error.message) : String(error);
  return new Promise((written) => process.stderr.write(`${text}\n`, written));
}

async function answer(target: AgentFunction, call: number, dialogue: Dialogue): Promise<void> {
  const abort = new AbortController();
  underWay.set(call, abort);
  let outcome: FromAdapter = { call };
  try {
    for await (const frame of callFunction(target, dialogue, abort.signal, log)) {
      if (abort.signal.aborted) break;
      await tell({ call, frame });
    }
  } catch (error) {
    outcome = { call, problem: problemOf(error) };
  }
  underWay.delete(call);
  await tell(outcome);
}

async function load(file: string): Promise<FromAdapter> {
  const failed = (cause: string, nextStep: string): FromAdapter => ({
    call: LOADING,
    problem: problem('start_failed', cause, nextStep),
  });
  try {
    const { default: target } = await import(/* webpackIgnore: true */ pathToFileURL(file).href);
    if (typeof target !== 'function')
      return failed(
        "The adapter's default export is not a function.",
        'Write `export default async (message) => …`.',
      );
    process.on('message', ({ call, dialogue }: ToAdapter) =>
      dialogue ? void answer(target, call, dialogue) : underWay.get(call)?.abort(),
    );
    return { call: LOADING };
  } catch (error) {
    await log(error);
    const code = errorCode(error) ?? (error instanceof SyntaxError ? 'SyntaxError' : 'it threw an error');
    return failed(
      `The adapter did not load (${code}).`,
      'Run it with node to see why, and install what it imports.',
    );
  }
}

process.on('disconnect', () => process.exit());
await tell(await load(process.argv[2] ?? ''));
