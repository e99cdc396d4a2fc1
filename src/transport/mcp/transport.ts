// A tool of an MCP server as the agent. The SDK speaks the protocol, and the reply is read from the wire.
import { Client, ProtocolError, type Tool, type VersionNegotiationMode } from '@modelcontextprotocol/client';
import { Failure } from '../../core/problem.ts';
import type { Env } from '../../core/target.ts';
import { version } from '../../package.ts';
import { httpTransport } from '../http.ts';
import { Inbox } from '../inbox.ts';
import type { TransportContext } from '../list.ts';
import { recorded, spawnShell, type StartedProcess } from '../process.ts';
import type { Frame, Session, Transport } from '../transport.ts';
import { httpLink } from './http-link.ts';
import type { Link, Tap } from './link.ts';
import { stdioLink } from './stdio-link.ts';
import { argumentsFor, chooseTool } from './tool.ts';

/** The SDK would otherwise warn on our console, and quote the server. */
const SILENT = { debug: (): void => {}, warn: (): void => {} };
/** The scan's own timeout ends a turn, so the SDK's must not. */
const PATIENT = { timeout: 2 ** 31 - 1 };
const RESPONSE: Frame = { data: '', status: 200 };

/** A request with no body calls no tool, and gets the list of tools as its reply. */
export function mcpTransport(context: TransportContext): Transport {
  const { url, settings, cwd } = context;
  const http = httpTransport();
  const links = new Set<Link>();
  let env: Env = {};
  let lastServer: StartedProcess | undefined;
  let tools: Tool[] | undefined;
  /** Nearly every server takes the handshake of 2025, so the other is tried only after a refusal. */
  let mode: VersionNegotiationMode = 'legacy';

  function open(session: Session): Session {
    /** What arrives between two turns waits here for the next. */
    let inbox = new Inbox();
    let tap: Tap;
    let link: Link | undefined;
    let client: Client | undefined;
    let fault: unknown;

    function openLink(): Link {
      const broke = (error: unknown): void => {
        if (link !== opened) return;
        fault ??= error;
        void opened.transport.close();
      };
      const server = url ? undefined : spawnShell(settings.start as string, { env, cwd });
      const opened = server ? stdioLink(server, () => tap, broke) : httpLink(session, () => tap, broke);
      lastServer = server && recorded(server);
      links.add(opened);
      return opened;
    }

    /** The next conversation need not wait for it. The transport does, when it closes. */
    function closeLink(): void {
      const closing = link;
      link = client = fault = undefined;
      void closing?.close().finally(() => links.delete(closing));
    }

    async function connect(): Promise<Client> {
      const tried = mode;
      const fresh = new Client(
        { name: 'blabcheck', version },
        { logger: SILENT, versionNegotiation: { mode } },
      );
      link = openLink();
      tap.add({ data: '', status: 0, awaited: 'The MCP handshake' });
      try {
        await fresh.connect(link.transport, PATIENT);
        return fresh;
      } catch (error) {
        if (tried !== 'legacy' || !(error instanceof ProtocolError || tap.status === 400)) throw error;
        closeLink();
        mode = 'auto';
        return connect();
      }
    }

    async function callTool(): Promise<void> {
      client ??= await connect();
      tools ??= (await client.listTools(undefined, PATIENT)).tools;
      await link?.settled();
      const { body } = tap.request;
      if (body === undefined) return tap.add({ ...RESPONSE, data: JSON.stringify(tools) });
      const tool = chooseTool(tools, body, context);
      const params = { name: tool.name, arguments: argumentsFor(tool, body, context) };
      tap.add({ ...RESPONSE, awaited: 'A reply' });
      await client.request({ method: 'tools/call', params }, PATIENT).catch((error: unknown) => {
        // The error is in the reply, and is read there.
        if (!(error instanceof ProtocolError)) throw error;
      });
      await link?.settled();
      if (fault) throw fault;
    }

    /** Undefined where the last response says it all, as a 401 or a 429 does. */
    async function failureOf(error: unknown): Promise<unknown> {
      await link?.settled();
      if (fault || Number(tap.status) >= 300) return fault;
      return error instanceof Failure ? error : notMcp();
    }

    return {
      async *send(request, signal) {
        const own = inbox;
        tap = { request, add: (frame) => inbox.add(frame) };
        void callTool()
          .then(() => undefined, failureOf)
          .then((failure) => {
            inbox = new Inbox();
            if (!client || failure) closeLink();
            own.end(failure);
          });
        yield* own.read(signal);
      },
      unread(signal) {
        const own = inbox;
        inbox = new Inbox();
        own.end();
        return own.read(signal);
      },
      hasState: () => !url || link?.transport.sessionId !== undefined || session.hasState(),
      close: async () => closeLink(),
    };
  }

  return {
    open: async (cookies) => open(await http.open(cookies)),
    start: async (given) => void (env = given),
    output: () => lastServer?.output(),
    async close() {
      await Promise.all([...links].map((link) => link.close()));
      await http.close();
    },
  };
}

function notMcp(): Failure {
  return new Failure(
    'unreadable_response',
    'The server did not answer as an MCP server with tools does, or its reply broke off.',
    "Check that the URL is its Streamable HTTP endpoint, often /mcp, and look in the server's log.",
  );
}
