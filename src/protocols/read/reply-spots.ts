// Where each value of a reply stands, and on which surface its reader put it.
import { valueAt } from '../../core/dot-path.ts';
import { groupBy } from '../../core/group.ts';
import { isContainer, type JsonObject } from '../../core/json.ts';
import { textPlace, type RawPlace, type Spot } from '../../core/spot.ts';
import { asText } from '../values.ts';
import { Call, type ReplyBuilder } from './builder.ts';
import { isRepeat, kindOf } from './envelope.ts';
import type { Event, Frames } from './frames.ts';
import { isModelRequest } from './holds.ts';
import { parseNested, unescapeJson } from './json-text.ts';
import { argumentSpots, SpotList, type Member } from './spots.ts';

interface Reading {
  builder: ReplyBuilder;
  /** Texts that stand on another surface already. */
  repeats: Set<string>;
  /** Whether the whole reply is an error. */
  hasFailed?: boolean;
}

interface CallPiece {
  text: string;
  place: RawPlace;
}

/** What server-sent events call an event that has no name. */
const UNNAMED = 'message';

export function replySpots(
  { format, events, stray }: Frames,
  { builder, repeats, hasFailed }: Reading,
): Spot[] {
  const calls = new Map<Call, CallPiece[]>();

  function refine({ value, at }: Member, holder: JsonObject, key: string): Member | undefined {
    const claims = builder.claimsIn(holder);
    const owner = claims?.has(key) ? claims.get(key) : 'envelope';
    if (owner === 'envelope') {
      if (at.surface === 'envelope' && isRepeat(asText(value), repeats)) return undefined;
      if (!isModelRequest(value, at.place)) return { value, at };
      return {
        value,
        at: { ...at, place: { ...at.place, holds: at.place.holds ?? 'model_request' }, isFinal: true },
      };
    }
    const place = { ...at.place, holds: undefined };
    if (!(owner instanceof Call)) return owner && { value, at: { ...at, place, surface: owner } };
    const piece = { text: isContainer(value) ? JSON.stringify(value) : asText(value), place };
    if (!calls.get(owner)?.push(piece)) calls.set(owner, [piece]);
    return undefined;
  }

  const list = new SpotList(refine);
  const holds = hasFailed ? 'error' : undefined;
  events.forEach((event, index) => {
    let place: RawPlace = { type: 'field', path: format === 'list' ? [index] : [], holds };
    if (format === 'stream') {
      const type = typeOf(event);
      place = list.holds.ofEvent(type, { type: 'event', path: [type], field: [], holds });
      list.spots.push({ text: event.name, place, surface: 'envelope', isName: true });
    } else if (format !== 'list' && !isContainer(event.data)) place = textPlace('body', holds);
    const member = refine({ value: event.data, at: { place, surface: 'envelope' } }, event, 'data');
    if (member) list.add(member);
  });
  return [
    ...list.spots,
    ...[...calls].flatMap(([call, pieces]) => callSpots(call, pieces)),
    ...stray.map((text): Spot => ({ text, place: textPlace('body', holds), surface: 'envelope' })),
  ];
}

/** LangGraph adds the ids of a subgraph to the name, and AWS has it in a header. */
function typeOf(event: Event): string {
  const [name = ''] = event.name.split('|');
  if (name && name !== UNNAMED) return name;
  const stated = ['event_type', 'headers.:event-type'].map((path) => asText(valueAt(event.data, path)));
  return kindOf(event) || stated.find(Boolean) || UNNAMED;
}

/** The pieces that came in events of one type make up the arguments, or else each restates them. */
function callSpots({ name }: Call, pieces: CallPiece[]): Spot[] {
  return [...groupBy(pieces, ({ place }) => place.path.join('.')).values()].flatMap((own) => {
    const { place, text: last } = own.at(-1) as CallPiece;
    const joined = own.map(({ text }) => text).join('');
    const values = [joined, last].map(parseNested).find(isContainer) ?? unescapeJson(joined);
    return argumentSpots(values, { ...place, tool: name || undefined });
  });
}
