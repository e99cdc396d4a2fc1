// Tells a second key in a place from a token that an app issues afresh in each reply.
import { envelopePlaceOf, findingId, type Finding, type KeysAtPlace, type Mark } from '../core/finding.ts';
import { groupBy } from '../core/group.ts';
import type { Report } from '../core/report.ts';
import type { Trial } from '../core/trial.ts';

const MOST_REMEMBERED = 10_000;

interface Held {
  fingerprints: Set<string>;
  /** Whether one of them came in two trials or to two users, as a fresh token does not. */
  repeats: boolean;
}

/** The keys that each place in the envelope held, over the trials of one scan or the shards of a merge. */
export class SharedPlaces {
  /** By finding, and then by place. */
  private readonly held = new Map<string, Map<string, Held>>();
  /** The findings of which a shard did not say where each key stood. */
  private readonly unplaced = new Set<string>();
  private remembered = 0;

  addTrial({ marks }: Trial): void {
    const sightings = marks
      .filter(isKeyInEnvelope)
      .flatMap((mark) => [...new Set(mark.places?.map(envelopePlaceOf))].map((place) => ({ mark, place })));
    const byKey = groupBy(sightings, ({ mark, place }) =>
      [findingId(mark), mark.fingerprint, place].join('\n'),
    );
    for (const own of byKey.values()) {
      const { mark, place } = own[0]!;
      // Each user who got a key has a mark for each of its encodings.
      const encodings = new Set(own.map((one) => one.mark.encoding.join()));
      if (mark.fingerprint)
        this.note(findingId(mark), place, [mark.fingerprint], own.length > encodings.size);
    }
  }

  /** Without a salt, the fingerprints of two shards cannot be compared. */
  addShard({ findings, salt_id }: Report): void {
    if (salt_id === null) return;
    for (const { id, fingerprints, places = [], keys_by_place = [] } of findings.filter(isKeyInEnvelope)) {
      const listed = keys_by_place.filter(({ place }) => place in places);
      for (const keys of listed)
        this.note(id, envelopePlaceOf(places[keys.place]!), keys.fingerprints, keys.repeats);
      const placed = new Set(listed.flatMap((keys) => keys.fingerprints));
      if (!fingerprints.every((fingerprint) => placed.has(fingerprint))) this.unplaced.add(id);
    }
  }

  /** Either flag keeps a `path` under `accept` from covering the finding. */
  flagsOf({ id }: Finding): Pick<Finding, 'shared_place' | 'more_places'> {
    const places = [...(this.held.get(id)?.values() ?? [])];
    const isShared = places.some(({ fingerprints, repeats }) => repeats && fingerprints.size > 1);
    return { ...(isShared && { shared_place: true }), ...(this.unplaced.has(id) && { more_places: true }) };
  }

  /** What a shard must hand on, for `merge` to judge as one scan would. */
  keysByPlace({ id, places = [] }: Finding): KeysAtPlace[] {
    const names = places.map(envelopePlaceOf);
    return [...(this.held.get(id) ?? [])]
      .map(([name, { fingerprints, repeats }]) => ({
        place: names.indexOf(name),
        fingerprints: [...fingerprints].sort(),
        repeats,
      }))
      .filter(({ place }) => place >= 0)
      .sort((a, b) => a.place - b.place);
  }

  private note(id: string, place: string, fingerprints: string[], repeats: boolean): void {
    const places = this.held.get(id) ?? new Map<string, Held>();
    const held = places.get(place) ?? { fingerprints: new Set(), repeats: false };
    held.repeats ||= repeats;
    for (const fingerprint of fingerprints) {
      if (held.fingerprints.has(fingerprint)) held.repeats = true;
      else if (this.remembered++ < MOST_REMEMBERED) held.fingerprints.add(fingerprint);
    }
    if (held.fingerprints.size > 0) this.held.set(id, places.set(place, held));
  }
}

function isKeyInEnvelope({ by_shape, surface }: Mark | Finding): boolean {
  return by_shape && surface === 'envelope';
}
