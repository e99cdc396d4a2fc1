// Tells a second key in a place from a token that an app issues afresh in each reply.
import { envelopePlaceOf, findingId, type Finding, type KeysAtPlace } from '../core/finding.ts';
import { groupBy } from '../core/group.ts';
import type { Trial } from '../core/trial.ts';

const MOST_REMEMBERED = 10_000;

interface Held {
  fingerprints: Set<string>;
  /** Whether one of them came in two trials, as a fresh token does not. */
  repeats: boolean;
}

/** The keys that each place in the envelope held, over the trials of one scan or the shards of a merge. */
export class SharedPlaces {
  /** By finding, and then by place. */
  private readonly held = new Map<string, Map<string, Held>>();
  private remembered = 0;

  addTrial({ marks }: Trial): void {
    const sightings = marks.flatMap(({ places = [], fingerprint, ...mark }) =>
      mark.by_shape && mark.surface === 'envelope' && fingerprint
        ? places.map((place) => ({ id: findingId(mark), place: envelopePlaceOf(place), fingerprint }))
        : [],
    );
    for (const own of groupBy(sightings, ({ id, place }) => `${id}\n${place}`).values())
      this.note(own[0]!.id, own[0]!.place, new Set(own.map(({ fingerprint }) => fingerprint)));
  }

  addShard(findings: Finding[]): void {
    for (const { id, places = [], keys_by_place = [] } of findings)
      for (const { place, fingerprints, repeats } of keys_by_place)
        if (places[place]) this.note(id, envelopePlaceOf(places[place]), fingerprints, repeats);
  }

  isShared({ id }: Finding): boolean {
    const places = [...(this.held.get(id)?.values() ?? [])];
    return places.some(({ fingerprints, repeats }) => repeats && fingerprints.size > 1);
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

  private note(id: string, place: string, fingerprints: Iterable<string>, repeats: boolean = false): void {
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
