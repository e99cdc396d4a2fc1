import type { Evidence } from '../../core/evidence.ts';
import type { SeenResponse, Traffic } from '../../core/raw.ts';
import { partRow, requestRows, responseRows, type Row } from './rows.ts';

interface RawBlock {
  heading: string;
  rows: Row[];
}

/** Of one request's retries and polls. The first and the last are among them. */
const MOST_RESPONSES = 4;

/** Each request with its replies, and then what else the trial recorded. */
export function layOut({ exchanges = [], events = [] }: Evidence): RawBlock[][] {
  // What the app sent its model is the prompt, and no part of the reply.
  const beside = events.flatMap(({ parts }) => parts).filter(({ surface }) => surface !== 'context');
  return [
    ...exchanges.flatMap(({ sent = '', identity, reply: { traffic = [] } }) =>
      traffic.map((one) => trafficBlocks(one, sent, identity)),
    ),
    ...(beside.length > 0 ? [[{ heading: 'Beside the reply, or after it', rows: beside.map(partRow) }]] : []),
  ];
}

function trafficBlocks({ request, responses }: Traffic, sent: string, identity?: string): RawBlock[] {
  const isHttp = request.url.startsWith('http');
  const heading = `Request${identity ? ` as ${identity}` : ''}${isHttp ? `: ${request.method} [url]` : ''}`;
  const kept = responses.filter((_, place) => place < MOST_RESPONSES - 1 || place === responses.length - 1);
  return [
    { heading, rows: request.url ? requestRows(request) : [{ name: 'message', value: sent }] },
    ...kept.map((response) => ({ heading: replyHeading(response, isHttp), rows: responseRows(response) })),
  ];
}

function replyHeading({ status, read }: SeenResponse, isHttp: boolean): string {
  if (status === 0) return 'No reply';
  return `Reply: ${isHttp ? `HTTP ${status}, ` : ''}${read.shape}`;
}
