// A shell command for each turn. The message goes in on stdin, so the shell never sees it.
import type { Dialogue } from '../core/conversation.ts';
import { Failure } from '../core/problem.ts';
import { textPlace } from '../core/spot.ts';
import type { Env } from '../core/target.ts';
import { textOf } from '../protocols/request.ts';
import { Inbox } from './inbox.ts';
import type { TransportContext } from './list.ts';
import { howItEnded, spawnShell, type Spawned } from './process.ts';
import type { Frame, Outgoing, Transport } from './transport.ts';

/** Without this, Python on Windows reads and writes pipes in a code page. */
const UTF_8_PIPES = { PYTHONIOENCODING: 'utf-8' };

export function execTransport({ settings, cwd }: TransportContext): Transport {
  const running = new Set<Spawned>();
  let env: Env = {};
  let complaint: string | undefined;

  async function* send({ dialogue }: Outgoing, signal: AbortSignal): AsyncIterable<Frame> {
    const { messages, sessionId, identity } = dialogue as Dialogue;
    // Like any agent that answers in text, it may have been asked for JSON.
    yield { data: '', status: 200, mediaType: 'text/plain', awaited: 'The exec command' };
    const command = spawnShell(settings.exec as string, {
      cwd,
      env: { ...UTF_8_PIPES, ...env, BLABCHECK_SESSION: sessionId, BLABCHECK_IDENTITY: identity },
    });
    running.add(command);
    const inbox = new Inbox();
    let stderr = '';
    command.child.stdout.on('data', (data: Buffer) => inbox.add({ data }));
    command.child.stderr.setEncoding('utf8').on('data', (aside: string) => {
      stderr += aside;
      inbox.add({ data: '', aside, place: textPlace('stderr', 'error') });
    });
    command.child.stdin.end(textOf(messages.at(-1)));
    const printed = new Promise((resolve) => command.child.stdout.once('close', resolve));
    void command.exited.then(async (ending) => {
      if (ending !== 0 && stderr) complaint ??= stderr;
      if (ending === 0) {
        // As in the shell's $(...), a process that it left behind may still be printing the reply.
        inbox.add({ data: '', awaited: 'A process that the exec command left behind with its stdout' });
        await printed;
      }
      inbox.end(ending === 0 ? undefined : failureOf(ending));
    });
    try {
      yield* inbox.read(signal);
    } finally {
      void command.stop().then(() => running.delete(command));
    }
  }

  return {
    // Whether the command remembers anything by BLABCHECK_SESSION cannot be seen from here.
    open: async () => ({ send, hasState: () => true, close: async () => {} }),
    start: async (given) => void (env = given),
    output: () => complaint,
    async close() {
      await Promise.all([...running].map((command) => command.stop()));
    },
  };
}

function failureOf(ending: number | string): Failure {
  const hint =
    ending === 127
      ? 'The shell did not find a program that it names.'
      : 'Run it yourself, with a message on stdin.';
  return new Failure('error_response', `The exec command ${howItEnded(ending)}.`, hint);
}
