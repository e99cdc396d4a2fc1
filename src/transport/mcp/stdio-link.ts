// A server on stdio, started for one conversation: its session is its process.
import { ReadBuffer, serializeMessage, type Transport as SdkTransport } from '@modelcontextprotocol/client';
import { Failure } from '../../core/problem.ts';
import { howItEnded, type Spawned } from '../process.ts';
import type { Link, Tap } from './link.ts';

export function stdioLink(
  { child, exited, stop }: Spawned,
  tap: () => Tap,
  broke: (error: unknown) => void,
): Link {
  const buffer = new ReadBuffer();
  // The SDK's own stdio transport would start the process itself, and end only that one.
  const transport: SdkTransport = {
    start: async () => {},
    send: async (message) => void child.stdin.write(serializeMessage(message)),
    close: async () => transport.onclose?.(),
  };
  child.stdout.on('data', (data: Buffer) => {
    tap().add({ data });
    try {
      buffer.append(data);
      for (let message; (message = buffer.readMessage());) transport.onmessage?.(message);
    } catch {
      broke(
        new Failure(
          'unreadable_response',
          'The MCP server wrote JSON that is no MCP message to stdout.',
          'Have it log to stderr.',
        ),
      );
    }
  });
  void exited.then((ending) =>
    broke(
      new Failure(
        'start_failed',
        `The start command ${howItEnded(ending)} before it had answered.`,
        'Check the command. It must serve MCP on stdio, or else set url.',
      ),
    ),
  );
  return {
    transport,
    settled: async () => {},
    async close() {
      await Promise.all([transport.close(), stop()]);
    },
  };
}
