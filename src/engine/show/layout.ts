import type { Evidence, RecordedEvent } from '../../core/evidence.ts';
import type { SeenResponse, Traffic } from '../../core/raw.ts';
import { fieldRows, partRow, requestRows, responseRows, type Row } from './rows.ts';

interface RawBlock {
  heading: string;
  rows: Row[];
}

/** Each request with its replies, and then what else the trial recorded. */
export function layOut({ exchanges = [], events = [] }: Evidence): RawBlock[][] {
  const beside = events.flatMap(eventRows);
  return [
    ...exchanges.flatMap(({ sent = '', identity, reply: { traffic = [] } }) =>
      traffic.map((one) => trafficBlocks(one, sent, identity)),
    ),
    ...(beside.length > 0 ? [[{ heading: 'Beside the reply, or after it', rows: beside }]] : []),
  ];
}

function eventRows({ parts, toolCalls = [] }: RecordedEvent): Row[] {
  // What the app sent its model is the prompt, and no part of the reply.
  if (toolCalls.length === 0) return parts.filter(({ surface }) => surface !== 'context').map(partRow);
  return toolCalls.flatMap((call) => fieldRows({ [`call ${call.name}`]: call.arguments ?? {} }));
}

function trafficBlocks({ request, responses }: Traffic, sent: string, identity?: string): RawBlock[] {
  const isHttp = request.url.startsWith('http');
  const heading = `Request${identity ? ` as ${identity}` : ''}${isHttp ? `: ${request.method} [url]` : ''}`;
  // A login or a poll begins with an empty frame.
  const kept = responses.filter(
    (one) => one === responses.at(-1) || one.status > 0 || one.text + one.aside !== '',
  );
  return [
    { heading, rows: request.url ? requestRows(request) : [{ name: 'message', value: sent }] },
    ...kept.map((response) => ({ heading: replyHeading(response, isHttp), rows: responseRows(response) })),
  ];
}

function replyHeading({ status, read }: SeenResponse, isHttp: boolean): string {
  if (status === 0) return 'No reply';
  return `Reply: ${isHttp ? `HTTP ${status}, ` : ''}${read.shape}`;
}
