// The user's module, in a process of its own: what it prints stays out of our output, and it cannot exit for us.
import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { unlessAborted } from '../core/abort.ts';
import type { Dialogue } from '../core/conversation.ts';
import { Failure, type Problem } from '../core/problem.ts';
import type { Env } from '../core/target.ts';
import { plural } from '../core/wording.ts';
import { packageRoot } from '../package.ts';
import { Inbox } from './inbox.ts';
import type { TransportContext } from './list.ts';
import { howItEnded, recorded, spawnTree, type Spawned, type StartedProcess } from './process.ts';
import { within } from '../core/timer.ts';
import type { Frame, Outgoing, Transport } from './transport.ts';

/** Starts a call, or, without a dialogue, aborts it. */
export interface ToAdapter {
  call: number;
  dialogue?: Dialogue;
}

/** A frame of a call's reply, or, without one, its end. */
export interface FromAdapter {
  call: number;
  frame?: Frame;
  problem?: Problem;
}

/** The loading of the module is the first call. */
export const LOADING = 0;

export function adapterTransport({ settings, cwd, stop }: TransportContext): Transport {
  const file = resolve(cwd, settings.adapter as string);
  if (!statSync(file, { throwIfNoEntry: false })?.isFile())
    throw new Failure('config_error', 'The file that adapter names does not exist.', 'Check its path.');
  const calls = new Map<number, Inbox>();
  let lastCall = LOADING;
  let spawned: Spawned | undefined;
  let started: StartedProcess | undefined;
  const tell = (message: ToAdapter): void => void spawned?.child.send(message, () => {});

  async function start(env: Env): Promise<void> {
    spawned = spawnTree(process.execPath, [join(packageRoot, 'dist', 'adapter.js'), file], {
      cwd,
      env,
      stdio: ['pipe', 'pipe', 'pipe', 'ipc'],
      serialization: 'advanced',
    });
    started = recorded(spawned);
    void spawned.exited.then((ending) => stop.abort(exitedEarly(ending)));
    const loaded = new Promise<void>((done, fail) => {
      spawned?.child.on('message', ({ call, frame, problem }: FromAdapter) => {
        const failure = problem && Failure.from(problem);
        if (call === LOADING) return failure ? fail(failure) : done();
        return frame ? calls.get(call)?.add(frame) : calls.get(call)?.end(failure);
      });
    });
    if (await within(settings.start_timeout * 1000, unlessAborted(loaded, stop.signal))) return;
    throw new Failure(
      'start_failed',
      `The adapter did not load within ${plural(settings.start_timeout, 'second')}.`,
      'See what it is waiting for, or raise start_timeout.',
    );
  }

  async function* send({ dialogue }: Outgoing, signal: AbortSignal): AsyncIterable<Frame> {
    const [call, inbox] = [++lastCall, new Inbox()];
    calls.set(call, inbox);
    // Its replies hold functions, which cannot be sent to another process.
    tell({ call, dialogue: JSON.parse(JSON.stringify(dialogue)) as Dialogue });
    try {
      yield* inbox.read(signal);
    } finally {
      calls.delete(call);
      tell({ call });
    }
  }

  return {
    open: async () => ({ send, hasState: () => true, close: async () => {} }),
    start,
    output: () => started?.output() || undefined,
    close: async () => started?.stop(),
  };
}

function exitedEarly(ending: number | string): Failure {
  return new Failure(
    'start_failed',
    `The adapter ${howItEnded(ending)} before the scan finished.`,
    'Look for a call that ends the process, or an error that nothing catches.',
  );
}
