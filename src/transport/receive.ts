import { isUtf8 } from 'node:buffer';
import { unlessAborted } from '../core/abort.ts';
import type { WireResponse } from '../core/conversation.ts';
import { decodeText, encodingOfHead, UTF_8, type Decoded } from '../core/text.ts';
import { faultOf, MAX_REPLY_BYTES, tooLarge, tooSlow } from './faults.ts';
import { nextTurn } from './next-turn.ts';
import type { Frame, HeaderValues, Outgoing, Session } from './transport.ts';

export interface Received extends WireResponse, Decoded {
  headers: HeaderValues;
  /** Other text that reached the caller, to be scanned as envelope. */
  asides: string[];
  /** Whether `cutOff` may be gone at the next try. */
  transient?: boolean;
}

export interface Limits {
  /** Seconds for one reply. */
  timeout: number;
  /** Aborted with a Failure when the scan stops. */
  stop: AbortSignal;
}

export const NOTHING: Received = { status: 0, headers: {}, text: '', encoding: UTF_8, asides: [] };

/** A source that never waits would keep the timeout from firing. */
const FRAMES_PER_TURN = 1000;
/** Their standards make these UTF-8, so one stray byte does not put the rest in doubt. */
const UTF_8_TYPES = /json$|^text\/event-stream$/;

/** Sends one request and reads its reply. Never rejects: what came before a fault is kept. */
export async function receive(session: Session, request: Outgoing, limits: Limits): Promise<Received> {
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(tooSlow(limits.timeout)), limits.timeout * 1000);
  const signal = AbortSignal.any([limits.stop, deadline.signal]);
  const frames: Frame[] = [];
  try {
    await unlessAborted(collect(session.send(request, signal), frames, signal), signal);
    return assemble(frames);
  } catch (error) {
    return { ...assemble(frames), ...faultOf(signal.aborted ? signal.reason : error) };
  } finally {
    clearTimeout(timer);
  }
}

async function collect(source: AsyncIterable<Frame>, frames: Frame[], signal: AbortSignal): Promise<void> {
  let size = 0;
  let count = 0;
  for await (const frame of source) {
    // Blank frames count toward no limit, so an endless run of them must not be kept.
    if (count++ === 0 || frame.data.length > 0 || frame.aside) frames.push(frame);
    size += frame.data.length;
    if (size > MAX_REPLY_BYTES) throw tooLarge();
    if (count % FRAMES_PER_TURN === 0) await nextTurn();
    signal.throwIfAborted();
  }
}

function assemble(frames: Frame[]): Received {
  const [first] = frames;
  if (!first) return NOTHING;
  const { status = 0, headers = {}, mediaType } = first;
  const { asides, ...body } = bodyOf(frames, first);
  asides.push(...frames.flatMap(({ aside }) => aside ?? []));
  return { status, headers, mediaType, asides, ...body };
}

function bodyOf(frames: Frame[], { mediaType = '', charset }: Frame): Decoded & { asides: string[] } {
  const chunks = frames.map(({ data }) => data);
  if (chunks.every((chunk) => typeof chunk === 'string'))
    return { text: chunks.join(''), encoding: UTF_8, asides: [] };
  const buffers = chunks.map((chunk) => (typeof chunk === 'string' ? Buffer.from(chunk) : chunk));
  const bytes = Buffer.concat(buffers).subarray(0, MAX_REPLY_BYTES);
  // Zero bytes are left for core/text.ts to judge, as they may mean UTF-16.
  const mayBeUtf8 = !bytes.includes(0);
  const implied = mayBeUtf8 && UTF_8_TYPES.test(mediaType) ? UTF_8 : undefined;
  // A reply may be cut short in the middle of a character.
  const { text, encoding } = decodeText(bytes, encodingOfHead(bytes, charset ?? implied));
  // fetch() reads UTF-8 whatever is declared, so a wrong charset must not hide what its caller would see.
  const fetched = encoding !== UTF_8 && mayBeUtf8 && isUtf8(bytes) ? decodeText(bytes, UTF_8).text : text;
  return { text, encoding, asides: fetched === text ? [] : [fetched] };
}
