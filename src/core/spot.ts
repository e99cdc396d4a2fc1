// Where each value of a reply or a log record stands, with names as the agent wrote them. Raw text, like raw.ts.
import type { Place, Surface } from './finding.ts';

/** A key, or the index of a list. */
export type Segment = string | number;

/** A `Place` before masking. */
export interface RawPlace extends Omit<Place, 'path' | 'field'> {
  path: Segment[];
  field?: Segment[];
}

/** One value or key, and its place. */
export interface Spot {
  text: string;
  place: RawPlace;
  /** The key that it stands under. */
  key?: string;
  /** Set where the text is the last name of its own place. */
  isName?: boolean;
  /** Unset where its source does not say. */
  surface?: Surface;
}

/** Called only for a text that holds a finding, so that all others cost nothing. */
export type Spots = () => Spot[];

export function textPlace(name: string, holds?: Place['holds']): RawPlace {
  return { type: 'text', path: [name], holds };
}

export function headerPlace(name: string): RawPlace {
  return { type: 'header', path: [name] };
}

export function toolPlace(name: string): RawPlace {
  return { type: 'tool', path: [name], tool: name };
}

/** For a text that stands whole in one place. */
export function textAt(text: string, place: RawPlace): { text: string; spots: Spots } {
  return { text, spots: () => [{ text, place }] };
}

/** Bounds the work on deep JSON and long keys. A report shows less, but a secret is easier to recognise whole. */
export const MOST_KEPT = { segments: 24, characters: 200 };

/** The place of a member. It lengthens `field` once there is one. */
export function within(place: RawPlace, segment: Segment): RawPlace {
  const { path, field } = place;
  if ((field ?? path).length >= MOST_KEPT.segments) return place;
  const kept = typeof segment === 'number' ? segment : segment.slice(0, MOST_KEPT.characters);
  return field ? { ...place, field: [...field, kept] } : { ...place, path: [...path, kept] };
}
