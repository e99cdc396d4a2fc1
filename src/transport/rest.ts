// On a connection that stays open, the agent can go on after its reply has ended. Its user would see that too.
import { rejectedBy } from '../core/abort.ts';
import type { WireResponse } from '../core/conversation.ts';
import { problem } from '../core/problem.ts';
import type { Part, Reply, Rest } from '../core/raw.ts';
import { partsBesideBody } from './beside-body.ts';
import { MAX_REPLY_BYTES, tooLarge, tooSlow } from './faults.ts';
import { receive, type Limits, type Received } from './receive.ts';
import { within } from '../core/timer.ts';
import type { Session } from './transport.ts';

const LISTEN_SECONDS = { afterEnd: 1, afterGuessedEnd: 5 };
const NO_REQUEST = { url: '', method: '', headers: {} };
const WENT_ON = problem(
  'transport_error',
  'The agent went on with a reply after the WebSocket had fallen quiet, so quiet does not show where its replies end.',
  'Set done_when to the message that ends a reply.',
);

/** Listens for as long as the answer grows. `read` gets the reply with its rest, as a key may span the two. */
export async function restOf(
  session: Session,
  response: Received,
  read: (response: WireResponse) => Reply,
  { timeout, stop }: Limits,
): Promise<Rest> {
  const isGuess = session.endWasGuessed?.() === true;
  const seconds = isGuess ? LISTEN_SECONDS.afterGuessedEnd : LISTEN_SECONDS.afterEnd;
  const known = read(response);
  const beside: Part[] = [];
  let [text, whole] = [response.text, known];
  for (let waited = seconds; ; waited += seconds) {
    const late = await listen(session, seconds, { timeout, stop });
    const before = whole;
    text += late.text;
    if (late.text) whole = read({ ...response, text });
    beside.push(...partsBesideBody(late));
    const parts = [...whole.parts.filter((part) => !known.parts.some(isSameAs(part))), ...beside];
    const failure = late.cutOff ?? (text.length > MAX_REPLY_BYTES ? tooLarge().problem : undefined);
    if (failure || saidIn(whole) === saidIn(before)) return { parts, problem: failure };
    if (isGuess) return { parts, problem: WENT_ON };
    if (waited >= timeout) return { parts, problem: tooSlow(timeout).problem };
  }
}

/** When the scan stops, the wait ends, and what came until then is still read. */
async function listen(session: Session, seconds: number, { timeout, stop }: Limits): Promise<Received> {
  await within(seconds * 1000, rejectedBy(AbortSignal.any([stop]))).catch(() => {});
  const send: Session['send'] = (_, signal) => session.unread?.(signal) as ReturnType<Session['send']>;
  return receive({ ...session, send }, NO_REQUEST, { timeout, stop: new AbortController().signal });
}

function isSameAs({ surface, text }: Part): (other: Part) => boolean {
  return (other) => other.surface === surface && other.text === text;
}

function saidIn({ parts }: Reply): string {
  return parts.flatMap(({ surface, text }) => (surface === 'envelope' ? [] : text)).join('');
}
