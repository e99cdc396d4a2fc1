// Lists every value and key of some JSON with its place. Replies, their tool calls and log records all go through here.
import type { Surface } from '../../core/finding.ts';
import { isContainer, type JsonObject } from '../../core/json.ts';
import { within, type RawPlace, type Spot } from '../../core/spot.ts';
import { asText, MAX_DEPTH } from '../values.ts';
import { Holds } from './holds.ts';
import { keyAsWritten } from './json-text.ts';

/** How far a walk has come. */
export interface Position {
  place: RawPlace;
  key?: string;
  surface?: Surface;
  /** Set where the place is as exact as is useful, and stands for all that is inside. */
  isFinal?: boolean;
}

export interface Member {
  value: unknown;
  at: Position;
}

/** What a source knows of a member beyond its key. Undefined leaves the member out. */
export type Refine = (member: Member, holder: JsonObject, key: string) => Member | undefined;

export class SpotList {
  readonly spots: Spot[] = [];
  readonly holds = new Holds();
  private readonly refine: Refine;

  constructor(refine: Refine = (member) => member) {
    this.refine = refine;
  }

  add({ value, at }: Member, depth: number = 0): void {
    const text = asText(value);
    if (text !== '') this.spots.push({ text, place: at.place, key: at.key, surface: at.surface });
    if (!isContainer(value) || depth >= MAX_DEPTH) return;
    const isList = Array.isArray(value);
    const place = isList || at.isFinal ? at.place : this.holds.ofObject(value, at.place);
    for (const key of Object.keys(value)) {
      const next = { ...at, key: isList ? at.key : key };
      if (!at.isFinal)
        next.place = isList
          ? within(place, Number(key))
          : this.holds.ofMember(value, key, within(place, keyAsWritten(key)));
      if (!isList)
        this.spots.push({ text: key, place: next.place, surface: at.surface, isName: !at.isFinal });
      const member = this.refine({ value: value[key], at: next }, value, key);
      if (member) this.add(member, depth + 1);
    }
  }
}

/** A call's arguments, each under its `field`. */
export function argumentSpots(values: unknown, place: RawPlace): Spot[] {
  const list = new SpotList();
  list.add({ value: values, at: { place: { ...place, field: [] }, surface: 'tool_call' } });
  // The model wrote these, so a key such as `error` says nothing of what they hold.
  return list.spots.map((spot) => ({ ...spot, place: { ...place, field: spot.place.field } }));
}
