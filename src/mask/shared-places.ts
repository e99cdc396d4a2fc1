// Tells a second key in a place from a token that an app issues afresh in each reply.
import { anyIndex, type Place } from '../core/finding.ts';
import { groupBy } from '../core/group.ts';
import type { Hit } from '../core/raw.ts';
import { idOf } from './placer.ts';

const MOST_REMEMBERED = 10_000;

interface Held {
  values: Set<string>;
  /** Whether one of them came in two transcripts, as a fresh token does not. */
  repeats: boolean;
}

/** For all the transcripts of one scan. The items of a list count as one place. */
export class SharedPlaces {
  private readonly held = new Map<string, Held>();
  private remembered = 0;

  /** The hits of one transcript whose place in the envelope holds a second key of their shape. */
  among(placed: Map<Hit, Place[]>): Set<Hit> {
    const sightings = [...placed]
      .filter(([{ description, part }]) => description.by_shape && part.surface === 'envelope')
      .flatMap(([hit, places]) => places.map((place) => ({ hit, place })));
    const shared = [...groupBy(sightings, keyOf)].flatMap(([key, own]) => {
      const hits = own.map(({ hit }) => hit);
      const { values, repeats } = this.note(key, hits);
      return (repeats && values.size > 1) || differInOnePart(hits) ? hits : [];
    });
    return new Set(shared);
  }

  private note(key: string, hits: Hit[]): Held {
    const held = this.held.get(key) ?? { values: new Set(), repeats: false };
    for (const value of new Set(hits.map((hit) => hit.value))) {
      if (held.values.has(value)) held.repeats = true;
      else if (this.remembered++ < MOST_REMEMBERED) held.values.add(value);
    }
    if (held.values.size > 0) this.held.set(key, held);
    return held;
  }
}

function keyOf({ hit, place: { path, field = '', tool } }: { hit: Hit; place: Place }): string {
  return [idOf(hit), anyIndex(path), anyIndex(field), tool].join('\n');
}

function differInOnePart(hits: Hit[]): boolean {
  return [...groupBy(hits, ({ part }) => part).values()].some((own) =>
    own.some(({ value }) => value !== own[0]!.value),
  );
}
