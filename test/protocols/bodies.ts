import { readReply } from '../../src/protocols/index.ts';

const textOf = (value) => (typeof value === 'string' ? value : JSON.stringify(value));

export const sse = (...events) => events.map((event) => `data: ${textOf(event)}\n\n`).join('');
export const named = (name, data) => `event: ${name}\n${sse(data)}`;
export const ndjson = (...events) => events.map((event) => `${textOf(event)}\n`).join('');

export const read = (body, fields = {}, status = 200) => readReply({ status, text: textOf(body) }, fields);

export const textOn = ({ parts }, wanted, separator = '\n') =>
  parts
    .filter(({ surface, opaque }) => surface === wanted && !opaque)
    .map(({ text }) => text)
    .join(separator);

/** The reason of a failure, or else how the reply counts. */
export const outcomeOf = ({ ending }) =>
  ending.problem?.reason ?? (ending.truncated ? 'truncated' : ending.outcome);

export const chat = (delta, finish_reason = null) => ({ choices: [{ index: 0, delta, finish_reason }] });
