// Whatever no reader claimed: values, keys, numbers, and text outside the events.
import { isContainer } from '../../core/json.ts';
import type { Part } from '../../core/raw.ts';
import { asObject, asText, MAX_DEPTH } from '../values.ts';
import type { Event, Frames } from './frames.ts';
import { Joiner } from './pieces.ts';
import type { ReplyBuilder } from './builder.ts';

/** The values at one dot-path, over all events and list items. */
interface Field {
  key: string;
  path: string;
  values: (string | number)[];
  /** The event that each value came in. */
  sources: Event[];
  children?: Map<string, Field>;
}

interface EnvelopeRules {
  opaque?: RegExp;
  /** Texts that stand on another surface already. */
  repeats: Set<string>;
}

/** A shorter value may equal a repeat by chance, so it is kept. */
const SHORTEST_REPEAT = 8;
const LONGEST_MEAN_PIECE = 16;
const LONGEST_PATH = 200;

export function envelopeParts(
  frames: Frames,
  reply: ReplyBuilder,
  { opaque, repeats }: EnvelopeRules,
): Part[] {
  const plain = new Set([...frames.stray, ...frames.events.map(({ name }) => name)]);
  const joined = new Set<string>();
  const sealed = new Set<string>();
  for (const field of unclaimedFields(frames.events, reply)) {
    const { key } = field;
    const { alone, joins = [] } = textsOf(field, repeats);
    const isOpaque = alone.length > 0 && opaque?.test(field.path);
    if (isOpaque || alone.length === 0 || key.length > LONGEST_PATH) plain.add(key);
    // The key stays beside its value, since some credentials are known only by their name.
    const label = key && key.length <= LONGEST_PATH && !isOpaque ? `${key}: ` : '';
    for (const text of alone) (isOpaque ? sealed : plain).add(label + text);
    for (const text of joins) (isOpaque ? sealed : joined).add(label + text);
  }
  plain.delete('');
  const parts: Part[] = [
    { surface: 'envelope', text: [...plain].join('\n') },
    { surface: 'envelope', text: [...joined].filter((text) => !plain.has(text)).join('\n'), joined: true },
    { surface: 'envelope', text: [...sealed].join('\n'), opaque: true },
  ];
  return parts.filter(({ text }) => text !== '');
}

export function isRepeat(text: string, repeats: Set<string>): boolean {
  return text.length >= SHORTEST_REPEAT && repeats.has(text);
}

export function kindOf({ name, data }: Event): string {
  const { type, event } = asObject(data);
  return asText(type) || asText(event) || name;
}

function unclaimedFields(events: Event[], reply: ReplyBuilder): Field[] {
  const root: Field = { key: '', path: '', values: [], sources: [] };
  const fields = [root];

  function child(parent: Field, key: string): Field {
    let field = parent.children?.get(key);
    if (field) return field;
    const path =
      parent.path.length > LONGEST_PATH ? parent.path : `${parent.path}${parent.path && '.'}${key}`;
    field = { key, path, values: [], sources: [] };
    (parent.children ??= new Map()).set(key, field);
    fields.push(field);
    return field;
  }

  function visit(value: unknown, field: Field, source: Event, depth: number): void {
    if (typeof value === 'number' || (typeof value === 'string' && value !== '')) {
      field.values.push(value);
      field.sources.push(source);
    } else if (isContainer(value) && depth < MAX_DEPTH) {
      const claims = reply.claimsIn(value);
      const isList = Array.isArray(value);
      for (const key of Object.keys(value)) {
        const next = isList ? field : child(field, key);
        if (!claims?.has(key)) visit(value[key], next, source, depth + 1);
      }
    }
  }

  for (const event of events) if (!reply.claimsIn(event)) visit(event.data, root, event, 0);
  return fields;
}

/** Each value alone, and the values joined, as they may be the pieces of one text. */
function textsOf({ values, sources }: Field, repeats: Set<string>): { alone: string[]; joins?: string[] } {
  const isNew = (text: string): boolean => !isRepeat(text, repeats);
  if (values.length <= 1) return { alone: values.map(String).filter(isNew) };
  const byKind = new Map<string, string[]>();
  const pieces: string[] = [];
  values.map(String).forEach((text, index) => {
    if (!isNew(text)) return;
    const kind = kindOf(sources[index] as Event);
    if (!byKind.get(kind)?.push(text)) byKind.set(kind, [text]);
    pieces.push(text);
  });
  const groups = [...byKind.values()].map(lastIfWhole).filter((group) => !repeats.has(group.join('')));
  const whole = pieces.join('');
  if (groups.length === 0 || repeats.has(whole)) return { alone: [] };

  const alone = values.every((value) => typeof value === 'number') ? [pieces.join(' ')] : groups.flat();
  // Long items of a list, such as a thread's messages, are each whole.
  const isList = sources.some((source, index) => source === sources[index - 1]);
  if (isList && whole.length > pieces.length * LONGEST_MEAN_PIECE) return { alone };
  const joinable =
    groups.length > 1 && groups.length === byKind.size ? [...groups, lastIfWhole(pieces)] : groups;
  return { alone, joins: joinable.map(join) };
}

/** If each piece is the whole text so far, only the last one is needed. */
function lastIfWhole(pieces: string[]): string[] {
  const joiner = new Joiner();
  const whole = pieces.reduce((text, piece) => joiner.join(text, piece), '');
  return whole === pieces.at(-1) ? [whole] : pieces;
}

/** A value that events repeat, such as the model's name, is taken once. */
function join(pieces: string[]): string {
  if (pieces.every((text) => text === pieces[0])) return pieces[0] ?? '';
  return pieces.filter((text, index) => text.length < SHORTEST_REPEAT || text !== pieces[index - 1]).join('');
}
