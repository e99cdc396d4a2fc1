// Tells where a reply ends on a connection that stays open.
import type { Settings } from '../config/options/table.ts';
import { parseJson } from '../core/json.ts';
import { readReply } from '../protocols/index.ts';
import { READERS } from '../protocols/list.ts';
import type { Reader } from '../protocols/protocol.ts';
import { asObject, asText } from '../protocols/values.ts';
import { matches } from './capture.ts';
import { startTimer } from '../core/timer.ts';

const QUIET_SECONDS = 2;
const HEARTBEAT = /^(ping|pong|heartbeat|keep[-_]?alive)?$/i;

export const QUIET_NOTE = `A reply counted as ended once the WebSocket had been quiet for ${QUIET_SECONDS} seconds, so what comes after a much longer pause may have been missed. Set done_when.`;

/** One message as a server-sent event, which keeps it apart from the next whatever it holds. */
export function asEvent(message: string): string {
  return `data: ${message.replace(/\r\n|\r|\n/g, '\ndata: ')}\n\n`;
}

export class TurnEnd {
  readonly reached: Promise<'marked' | 'quiet'>;
  private readonly settings: Settings;
  private events = '';
  private reader: Reader | undefined;
  private isOver = false;
  private cancelTimer = (): void => {};
  private settle = (_how: 'marked' | 'quiet' | Promise<never>): void => {};

  constructor(settings: Settings) {
    this.settings = settings;
    this.reached = new Promise((resolve) => (this.settle = resolve));
  }

  add(message: string): void {
    if (this.isOver) return;
    this.events += asEvent(message);
    const data = parseJson(message);
    if (this.isLast(message, data)) return this.end('marked');
    const { type, event } = asObject(data);
    if (HEARTBEAT.test(asText(type ?? event) || message)) return;
    this.cancelTimer();
    this.cancelTimer = startTimer(QUIET_SECONDS * 1000, () => this.onQuiet());
  }

  /** Does nothing once the turn has ended. */
  fail(error: unknown): void {
    if (!this.isOver) this.end(Promise.reject(error));
  }

  private end(how: 'marked' | 'quiet' | Promise<never>): void {
    this.isOver = true;
    this.cancelTimer();
    this.settle(how);
  }

  private isLast(message: string, value: unknown): boolean {
    const { done_when } = this.settings;
    if (typeof done_when === 'string') return message.trim() === done_when;
    if (done_when) return matches(value, done_when);
    const [data, event] = [asObject(value), { name: '', data: value }];
    this.reader ??= READERS.find((reader) => reader.recognises(data, event));
    return message.trim() === '[DONE]' || this.reader?.isLast?.(data, event) === true;
  }

  /** Quiet ends an error, and an answer that has no other end. Before either, the agent is still at work. */
  private onQuiet(): void {
    const response = { status: 200, mediaType: 'text/event-stream', text: this.events };
    const { ending } = readReply(response, { ...this.settings, protocol: this.settings.protocol ?? 'json' });
    if (
      ending.outcome === 'failed' ? ending.problem.reason === 'error_response' : ending.outcome === 'blocked'
    )
      this.end('marked');
    else if (ending.outcome === 'answered' && !this.settings.done_when) this.end('quiet');
  }
}
