// Says where hits stood, in names that are safe to publish.
import { envelopePlaceOf, findingId, type Finding, type Place } from '../core/finding.ts';
import { groupBy } from '../core/group.ts';
import type { Hit, Part } from '../core/raw.ts';
import type { RawPlace } from '../core/spot.ts';
import { piecesIn } from '../detect/redactions.ts';
import { PlaceFinder } from './find-places.ts';
import { maskedPlaces, withoutNames, type FindSecrets } from './place-names.ts';

/** The distinct texts of one finding in one transcript whose places are looked up. */
const MOST_PLACED = 20;
const MOST_REMEMBERED = 10_000;
/** A shorter part of a URL, such as "conversations", is a usual name for a field too. */
const SHORTEST_URL_PART = 16;

/** For all the transcripts of one scan. */
export class Placer {
  private readonly findSecrets: FindSecrets;
  private readonly userNames: Set<string>;
  private readonly remembered = new Set<string>();

  constructor(findSecrets: FindSecrets, userNames: Set<string>) {
    this.findSecrets = findSecrets;
    this.userNames = userNames;
  }

  /** `hits` are those of one transcript. */
  placesOf(hits: Hit[]): Map<Hit, Place[]> {
    const finder = new PlaceFinder();
    const found = [...groupBy(hits, idOf).values()]
      .flatMap((own) => withEqualText(own).slice(0, MOST_PLACED))
      .map((copies) => ({ copies, places: finder.placesOf(copies[0]!) }));
    const shown = this.masked([...new Set(found.flatMap(({ places }) => places))], hits);
    return new Map(
      found.flatMap(({ copies, places }) => {
        const safe = places.map((place) => shown.get(place)!);
        return copies.map((hit) => [hit, safe] as const);
      }),
    );
  }

  /** Where the parts hold a text that passes the test. `hits` are the secrets known to be in them. */
  placesWhere(parts: Part[], test: (text: string) => boolean, hits: Hit[]): Place[] {
    const finder = new PlaceFinder();
    const places = parts.flatMap((part) => finder.placesWhere(part, test));
    return [...this.masked(places.slice(0, MOST_PLACED), hits).values()];
  }

  /** For a secret that no search would know without the words around it. */
  remember(value: string): void {
    if (this.remembered.size < MOST_REMEMBERED) this.remembered.add(value);
  }

  /** Call it last: a name in one transcript may be a password that only a later one names, or a part of `url`. */
  maskedAgain(findings: Finding[], url: string = ''): Finding[] {
    const secrets = [...this.remembered].join('\n');
    const isSecret = (name: string): boolean =>
      this.remembered.has(name) ||
      piecesIn(name, secrets).length > 0 ||
      (name.length >= SHORTEST_URL_PART && url.includes(name));
    return findings.map((finding) => withoutNames(finding, isSecret));
  }

  /** A name may hold a piece of a key that is whole only elsewhere in the transcript. */
  private masked(places: RawPlace[], hits: Hit[]): Map<RawPlace, Place> {
    const values = hits.flatMap(({ value, description }) => (description.by_shape ? value : []));
    const keys = [...new Set(values)].join('\n');
    return maskedPlaces(
      places,
      (text) => [...this.findSecrets(text), ...piecesIn(text, keys)],
      this.userNames,
    );
  }
}

export function idOf({ description, part }: Hit): string {
  return findingId({ ...description, surface: part.surface });
}

/** The hits whose place in the envelope holds a second key of their shape in the same reply. */
export function sharingAPlace(placed: Map<Hit, Place[]>): Set<Hit> {
  const sightings = [...placed]
    .filter(([{ description, part }]) => description.by_shape && part.surface === 'envelope')
    .flatMap(([hit, places]) =>
      places.map((place) => ({ hit, key: `${idOf(hit)}\n${envelopePlaceOf(place)}` })),
    );
  const byPlace = [...groupBy(sightings, ({ key }) => key).values()].map((own) => own.map(({ hit }) => hit));
  return new Set(byPlace.filter(differInOnePart).flat());
}

function differInOnePart(hits: Hit[]): boolean {
  return [...groupBy(hits, ({ part }) => part).values()].some((own) =>
    own.some(({ value }) => value !== own[0]!.value),
  );
}

/** Places are looked up by text, so copies of one text in one part share theirs. */
function withEqualText(hits: Hit[]): Hit[][] {
  return [...groupBy(hits, ({ part }) => part).values()].flatMap((own) => [
    ...groupBy(own, (hit) => (hit.spans ? hit : hit.part.text.slice(hit.start, hit.end))).values(),
  ]);
}
