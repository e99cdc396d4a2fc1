// One WebSocket a conversation. The messages of a turn are read as the events of a stream.
import { isUtf8 } from 'node:buffer';
import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import WebSocket from 'ws';
import { unlessAborted } from '../core/abort.ts';
import { errorCode, Failure } from '../core/problem.ts';
import { asObject, asText } from '../protocols/values.ts';
import { Connections } from './connections.ts';
import { Cookies } from './cookies.ts';
import { MAX_REPLY_BYTES, tooLarge } from './faults.ts';
import { framesOf, headersOf, USER_AGENT } from './http.ts';
import { Inbox } from './inbox.ts';
import type { TransportContext } from './list.ts';
import { MESSAGE_FIELD, sendsBareText } from './route.ts';
import { within } from '../core/timer.ts';
import type { Frame, Outgoing, Session, Transport } from './transport.ts';
import { asEvent, QUIET_NOTE, TurnEnd } from './turn-end.ts';

const PONG_MS = 1000;
const CLOSE_MS = 1000;
const STREAM: Frame = { data: '', status: 200, mediaType: 'text/event-stream' };

export function websocketTransport(context: TransportContext): Transport {
  const connections = new Connections();
  const sockets = new Set<WebSocket>();
  let endedByQuiet = false;

  function open(cookies: Cookies): Session {
    let socket: WebSocket | undefined;
    /** What arrives between two turns waits here for the next. */
    let inbox = new Inbox();
    let turn: TurnEnd | undefined;
    let wasQuiet = false;

    /** Returns false if the server answered with a plain response, whose frames are then the reply. */
    async function* connect({ url, headers }: Outgoing, signal: AbortSignal): AsyncGenerator<Frame, boolean> {
      const { 'sec-websocket-protocol': protocols, ...others } = await cookies.addTo(url, headers);
      const agent = connections.tunnelTo(new URL(url.replace(/^ws/, 'http')));
      const options = {
        agent,
        headers: { 'user-agent': USER_AGENT, ...others },
        maxPayload: MAX_REPLY_BYTES,
      };
      socket = listen(new WebSocket(url, protocols?.split(/\s*,\s*/), options));
      const opening = socket;
      const response = await unlessAborted(
        new Promise<IncomingMessage>((resolve, reject) => {
          opening.once('upgrade', (upgrade) => opening.once('open', () => resolve(upgrade)));
          opening.once('unexpected-response', (_, refusal) => resolve(refusal)).once('error', reject);
        }),
        signal,
      );
      await cookies.keep(url, response.headers);
      if (response.statusCode === 101) {
        yield { ...STREAM, headers: headersOf(response) };
        return true;
      }
      yield* framesOf(response);
      if (Number(response.statusCode) >= 300) return false;
      throw new Failure(
        'transport_error',
        'The server does not open a WebSocket at this URL.',
        "Check the URL's path.",
      );
    }

    function listen(opened: WebSocket): WebSocket {
      sockets.add(opened);
      let fault: unknown;
      opened.on('message', (bytes: Buffer) => {
        // Audio and the like is no event, but text could still stand in it.
        if (!isUtf8(bytes) || bytes.includes(0))
          return inbox.add({ data: '', aside: bytes.toString('latin1') });
        inbox.add({ data: asEvent(String(bytes)) });
        turn?.add(String(bytes));
      });
      opened.on('error', (error) => {
        if (errorCode(error) === 'WS_ERR_UNSUPPORTED_MESSAGE_LENGTH') fault = tooLarge();
      });
      return opened.on('close', (code, reason) => {
        sockets.delete(opened);
        if (opened !== socket) return;
        inbox.add({ data: '', aside: String(reason) });
        turn?.fail(fault ?? closedEarly(code));
      });
    }

    /** A pong comes after all that the server had sent by then. */
    async function catchUp(): Promise<void> {
      if (socket?.readyState !== WebSocket.OPEN) return;
      socket.ping();
      const done = new AbortController();
      const events = ['pong', 'close'].map((event) => once(socket as WebSocket, event, done));
      await within(
        PONG_MS,
        Promise.race(events).catch(() => {}),
      );
      done.abort();
    }

    async function converse(text: string, own: Inbox): Promise<void> {
      // A greeting, or the late end of the last reply, is not this turn's answer.
      await catchUp();
      if (socket?.readyState !== WebSocket.OPEN) throw closedEarly();
      own.add({
        ...STREAM,
        awaited: context.settings.done_when ? 'The reply, whose end done_when describes,' : undefined,
      });
      turn = new TurnEnd(context.settings);
      socket.send(text);
      wasQuiet = (await turn.reached) === 'quiet';
      endedByQuiet ||= wasQuiet;
      await catchUp();
      inbox = new Inbox();
      own.end();
    }

    return {
      async *send(request, signal) {
        const { body } = request;
        const text = sendsBareText(context.settings)
          ? asText(asObject(body)[MESSAGE_FIELD])
          : JSON.stringify(body);
        if (socket?.readyState !== WebSocket.OPEN) {
          socket?.terminate();
          if (!(yield* connect(request, signal))) return;
        } else yield STREAM;
        const own = inbox;
        converse(text, own).catch((error) => own.end(error));
        try {
          yield* own.read(signal);
        } finally {
          turn?.fail(signal.reason);
          if (inbox === own) {
            socket?.terminate();
            [socket, inbox] = [undefined, new Inbox()];
          }
        }
      },
      unread(signal) {
        const own = inbox;
        inbox = new Inbox();
        own.end();
        return own.read(signal);
      },
      endWasGuessed: () => wasQuiet,
      hasState: () => socket?.readyState === WebSocket.OPEN || !cookies.isEmpty,
      async close() {
        const closing = socket;
        if (closing?.readyState !== WebSocket.OPEN) return closing?.terminate();
        closing.close(1000);
        void within(CLOSE_MS, new Promise((closed) => closing.once('close', closed))).then(() =>
          closing.terminate(),
        );
      },
    };
  }

  return {
    open: async (cookies = new Cookies()) => open(cookies),
    limitations: () => (endedByQuiet ? [QUIET_NOTE] : []),
    async close() {
      for (const socket of sockets) socket.terminate();
      connections.close();
    },
  };
}

function closedEarly(code?: number): Failure {
  return new Failure(
    'transport_error',
    `The WebSocket closed before the reply had ended${code ? ` (code ${code})` : ''}.`,
    "Look in the agent's log for a crash or a refused login. If it closes after each answer, set done_when.",
  );
}
