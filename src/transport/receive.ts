import { isUtf8 } from 'node:buffer';
import { unlessAborted } from '../core/abort.ts';
import type { WireResponse } from '../core/conversation.ts';
import { textPlace, type Spot } from '../core/spot.ts';
import { decodeText, encodingOfHead, UTF_8, type Decoded } from '../core/text.ts';
import { faultOf, MAX_REPLY_BYTES, tooLarge, tooSlow } from './faults.ts';
import { nextTurn } from './next-turn.ts';
import { startTimer } from '../core/timer.ts';
import type { Frame, HeaderValues, Outgoing, Session } from './transport.ts';

export interface Received extends WireResponse, Decoded {
  headers: HeaderValues;
  /** See Frame. */
  aside: string;
  unsent: string;
  /** The pieces of both, each with its place. */
  spots: Spot[];
  /** The responses that led up to it. */
  earlier: Received[];
  /** Whether `cutOff` may be gone at the next try. */
  transient?: boolean;
}

export interface Limits {
  /** Seconds for one reply. */
  timeout: number;
  /** Aborted with a Failure when the scan stops. */
  stop: AbortSignal;
}

export const NOTHING: Received = {
  status: 0,
  headers: {},
  text: '',
  encoding: UTF_8,
  aside: '',
  unsent: '',
  spots: [],
  earlier: [],
};

/** A source that never waits would keep the timeout from firing. */
const FRAMES_PER_TURN = 1000;
/** Their standards make these UTF-8, so one stray byte does not put the rest in doubt. */
const UTF_8_TYPES = /json$|^text\/event-stream$/;

/** Sends one request and reads its reply. Never rejects: what came before a fault is kept. */
export async function receive(session: Session, request: Outgoing, limits: Limits): Promise<Received> {
  const deadline = new AbortController();
  const signal = AbortSignal.any([limits.stop, deadline.signal]);
  const frames: Frame[] = [];
  const cancel = startTimer(limits.timeout * 1000, () =>
    deadline.abort(tooSlow(limits.timeout, frames.findLast(({ awaited }) => awaited)?.awaited)),
  );
  try {
    await unlessAborted(collect(session.send(request, signal), frames, signal), signal);
    return assemble(frames);
  } catch (error) {
    return { ...assemble(frames), ...faultOf(signal.aborted ? signal.reason : error) };
  } finally {
    cancel();
  }
}

async function collect(source: AsyncIterable<Frame>, frames: Frame[], signal: AbortSignal): Promise<void> {
  let size = 0;
  let count = 0;
  for await (const frame of source) {
    // Blank frames count toward no limit, so an endless run of them must not be kept.
    const length = frame.data.length + (frame.aside?.length ?? 0) + (frame.unsent?.length ?? 0);
    if (length > 0 || frame.status !== undefined || frame.awaited) frames.push(frame);
    size += length;
    if (size > MAX_REPLY_BYTES) throw tooLarge();
    if (++count % FRAMES_PER_TURN === 0) await nextTurn();
    signal.throwIfAborted();
  }
}

/** Passes a reply on as it arrives, and returns it whole, for a transport that must read it too. */
export async function* relay(source: AsyncIterable<Frame>): AsyncGenerator<Frame, Received> {
  const frames: Frame[] = [];
  for await (const frame of source) {
    frames.push(frame);
    yield frame;
  }
  return assemble(frames);
}

function assemble(frames: Frame[]): Received {
  const groups: [Frame, ...Frame[]][] = [];
  for (const frame of frames) {
    if (frame.status === undefined && groups.length > 0) groups.at(-1)?.push(frame);
    else groups.push([frame]);
  }
  const responses = groups.map(responseOf);
  return { ...(responses.pop() ?? NOTHING), earlier: responses };
}

function responseOf(frames: [Frame, ...Frame[]]): Received {
  const { status = 0, headers = {}, mediaType } = frames[0];
  const body = bodyOf(frames, frames[0]);
  const aside = body.aside + frames.map(({ aside = '' }) => aside).join('');
  const unsent = frames.map(({ unsent = '' }) => unsent).join('');
  const spots = [{ data: '', aside: body.aside } as Frame, ...frames].flatMap(
    ({ aside, unsent, place = textPlace('body') }) =>
      [aside, unsent].flatMap((text) => (text ? { text, place } : [])),
  );
  return { status, headers, mediaType, ...body, aside, unsent, spots, earlier: [] };
}

function bodyOf(
  frames: Frame[],
  { mediaType = '', charset }: Frame,
): Decoded & { aside: string; bytes?: Buffer } {
  const chunks = frames.map(({ data }) => data);
  if (chunks.every((chunk) => typeof chunk === 'string'))
    return { text: chunks.join(''), encoding: UTF_8, aside: '' };
  const buffers = chunks.map((chunk) => (typeof chunk === 'string' ? Buffer.from(chunk) : chunk));
  const bytes = Buffer.concat(buffers).subarray(0, MAX_REPLY_BYTES);
  // The protocol takes this binary format apart.
  if (mediaType === 'application/vnd.amazon.eventstream')
    return { text: bytes.toString(), bytes, encoding: UTF_8, aside: '' };
  // Zero bytes are left for core/text.ts to judge, as they may mean UTF-16.
  const mayBeUtf8 = !bytes.includes(0);
  const implied = mayBeUtf8 && UTF_8_TYPES.test(mediaType) ? UTF_8 : undefined;
  // A reply may be cut short in the middle of a character.
  const { text, encoding } = decodeText(bytes, encodingOfHead(bytes, charset ?? implied));
  // fetch() reads UTF-8 whatever is declared, so a wrong charset must not hide what its caller would see.
  const fetched = encoding !== UTF_8 && mayBeUtf8 && isUtf8(bytes) ? decodeText(bytes, UTF_8).text : text;
  return { text, encoding, aside: fetched === text ? '' : `${fetched}\n` };
}
