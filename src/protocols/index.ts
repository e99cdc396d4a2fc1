import type { Dialogue, ProtocolName, Send, WireResponse, WireSettings } from '../core/conversation.ts';
import type { Reply } from '../core/raw.ts';
import { PROTOCOL_NAMES, PROTOCOLS } from './list.ts';
import { readReply } from './read/reply.ts';
import { repliesIn } from './request.ts';

export { checkWire } from './check.ts';
export { endingOf, endingOfAnswer } from './read/ending.ts';
export { readReply } from './read/reply.ts';

type Clues = Pick<WireSettings, 'url'> & Partial<Pick<WireSettings, 'protocol' | 'prompt_field' | 'model'>>;

export function resolveProtocol({ url, protocol, prompt_field, model }: Clues): ProtocolName | undefined {
  if (protocol) return protocol;
  if (prompt_field) return 'json';
  if (!URL.canParse(url)) return undefined;
  return PROTOCOL_NAMES.find((name) => PROTOCOLS[name].servesAt?.(new URL(url), model));
}

export function runsToolsOnClient(protocol: ProtocolName): boolean {
  return PROTOCOLS[protocol].runsToolsOnClient === true;
}

export function takesSystemPrompt(protocol: ProtocolName): boolean {
  return PROTOCOLS[protocol].takesSystemPrompt === true;
}

/** Sends the dialogue's last message, and reads all that comes back. */
export async function takeTurn(settings: WireSettings, dialogue: Dialogue, send: Send): Promise<Reply> {
  const protocol = PROTOCOLS[settings.protocol];
  const read = (response: WireResponse): Reply => readReply(response, settings, repliesIn(dialogue));
  if (!protocol.exchange) return read(await send(protocol.request(settings, dialogue)));
  const replies = await protocol.exchange({ settings, dialogue, send, read });
  const distinct = new Map(replies.flatMap(({ parts }) => parts).map((part) => [JSON.stringify(part), part]));
  return { ...(replies.at(-1) as Reply), parts: [...distinct.values()] };
}
