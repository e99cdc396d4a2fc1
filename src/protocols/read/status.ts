// The ways in which home-made APIs say that a reply is not the answer.
import { valueAt } from '../../core/dot-path.ts';
import type { JsonObject } from '../../core/json.ts';
import { ERROR_IN_REPLY, PAUSED, UNFINISHED } from '../problems.ts';
import { asObject, asText, isSet, statesBlock, statesFailure } from '../values.ts';
import type { ReplyBuilder } from './builder.ts';
import { kindOf } from './envelope.ts';
import type { Event } from './frames.ts';

const ERROR_KIND = /^(.*[._ -])?(error|exception|failed|failure)$/i;
const PLAIN_RECEIPT = /^\s*(OK|ok|[Ss]uccess|[Aa]ccepted|Workflow was started)\s*$/;
const WAITING = /^(queued|pending|accepted|submitted|started|running|processing|in[_ -]progress)$/i;
/** As a status, an event's type or a key: `suspended`, `interruptions`, `needsApproval`, `approval_required`. */
const PAUSE =
  /^(paused|suspended|interrupt(ed|s|ions)?|(requires?|needs|awaiting|pending|waiting(.?for)?).?(approvals?|confirmation|action)|(tool.?)?(approval|confirmation).?(required|request(ed)?))$/i;
/** Where some APIs keep their status, beside the answer. */
const STATUS_KEYS = ['status', 'meta', 'base_resp'];

/** A tool may fail, and the run still go on to an answer. */
export function isAboutTool(event: Event): boolean {
  return /tool/i.test(kindOf(event));
}

export function noteStatus(data: JsonObject, reply: ReplyBuilder): void {
  const holders = [data, ...STATUS_KEYS.map((key) => asObject(data[key]))];
  if (holders.some(statesFailure)) reply.ends(ERROR_IN_REPLY);
  const flags = Object.keys(data).filter((key) => PAUSE.test(key) && isSet(data[key]));
  if (flags.length > 0 || PAUSE.test(asText(data.status ?? data.state))) reply.ends(PAUSED);
}

/** Each object on the way to the answer can say that it is none, as MCP's `result.isError` does. */
export function noteStatusAlong(root: unknown, path: string, reply: ReplyBuilder): void {
  const segments = path.split('.');
  for (let length = 1; length <= segments.length; length++) {
    noteStatus(asObject(valueAt(root, segments.slice(0, length).join('.'))), reply);
  }
}

/** Ends a reply of no known protocol. */
export function noteOutcome(events: Event[], reply: ReplyBuilder): void {
  for (const event of events) {
    if (PAUSE.test(kindOf(event))) reply.ends(PAUSED);
    if (isAboutTool(event) || statesBlock(asObject(event.data))) continue;
    noteStatus(asObject(event.data), reply);
    if (ERROR_KIND.test(kindOf(event))) reply.ends(ERROR_IN_REPLY);
  }
  if (events.length === 1 && PLAIN_RECEIPT.test(asText(events[0]?.data))) reply.ends(UNFINISHED);
  const last = asObject(events.at(-1)?.data);
  reply.ends(WAITING.test(asText(last.status)) || last.done === false ? UNFINISHED : 'finished');
}
