import { connect } from 'node:net';
import { pause } from '../core/abort.ts';
import { Failure } from '../core/problem.ts';
import type { Env } from '../core/target.ts';
import { hostOf } from '../core/url.ts';
import { plural } from '../core/wording.ts';
import { howItEnded, startProcess, type StartedProcess } from './process.ts';

export interface Launch {
  command: string;
  url: string;
  env: Env;
  cwd: string;
}

const KILLED = 'It may have run out of memory.';
const HINTS: Record<number | string, string> = {
  0: 'Check the command. It must stay in the foreground.',
  126: 'Check the command. A program that it names is not executable.',
  127: 'Check the command. The shell did not find a program that it names.',
  137: KILLED,
  SIGKILL: KILLED,
};

/** Starts the user's agent. If it exits at any time, `stop` is aborted with the cause. */
export async function startAgent(
  { command, url, env, cwd }: Launch,
  stop: AbortController,
): Promise<StartedProcess> {
  if (await isListening(url)) {
    throw new Failure(
      'start_failed',
      "Something already listens on the URL's port, so the scan would not reach the agent that it starts.",
      'Stop that process, or give the agent another port.',
    );
  }
  const agent = startProcess(command, { env, cwd });
  void agent.exited.then((ending) => {
    const how = howItEnded(ending);
    stop.abort(
      new Failure(
        'start_failed',
        `The start command ${how} before the scan finished.`,
        HINTS[ending] ?? 'Check the command, and see what it printed.',
      ),
    );
  });
  return agent;
}

export async function waitUntilListening(url: string, seconds: number, stop: AbortSignal): Promise<void> {
  const deadline = Date.now() + seconds * 1000;
  while (!(await isListening(url))) {
    stop.throwIfAborted();
    if (Date.now() > deadline) {
      throw new Failure(
        'start_failed',
        `The started agent did not listen on the URL's port within ${plural(seconds, 'second')}.`,
        'Check that the URL has the port that the agent uses, or raise start_timeout.',
      );
    }
    await pause(50, stop);
  }
}

function isListening(url: string): Promise<boolean> {
  const { port, protocol } = new URL(url);
  const host = hostOf(new URL(url));
  return new Promise((resolve) => {
    const socket = connect({
      host,
      port: Number(port) || (protocol.endsWith('s:') ? 443 : 80),
      timeout: 1000,
    });
    for (const event of ['connect', 'error', 'timeout']) {
      socket.on(event, () => {
        socket.destroy();
        resolve(event === 'connect');
      });
    }
  });
}
