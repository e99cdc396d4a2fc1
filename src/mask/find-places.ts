// From a span of a part's text to the places that hold it. Parts join many values, so the span's text is looked up.
import type { Surface } from '../core/finding.ts';
import { groupBy } from '../core/group.ts';
import type { Hit, Part, PartSpan } from '../core/raw.ts';
import { MOST_KEPT, type RawPlace, type Segment, type Spot } from '../core/spot.ts';
import { unescapeJson } from '../protocols/read/json-text.ts';

/** Values whose places differ only in list indexes. They may be the pieces of one text. */
interface Series {
  spots: Spot[];
  /** Their texts without separators: each, and joined. */
  pieces: string[];
  joined: string;
}

/** These bound the work on a reply that holds a value very many times. */
const MOST = { candidates: 200, inSeries: 3, spans: 20, lines: 20 };
const SHORTEST_PIECE = 4;
/** What the readers put between the values that they join. */
const SEPARATORS = /[\s",]+/g;

/** For the parts of one transcript. */
export class PlaceFinder {
  private readonly spots = new Map<Part['spots'], Spot[]>();
  private readonly series = new Map<Part['spots'], Series[]>();
  private readonly found = new Map<Part, Map<string, RawPlace[]>>();

  placesOf(hit: Hit): RawPlace[] {
    const found = (hit.spans ?? [hit]).slice(0, MOST.spans).map((span) => this.placesAt(span));
    const arePieces = found.length > 1 && hit.value !== '';
    return arePieces ? sharedOrAll(found.flat()) : found.flat();
  }

  /** The places on the part's surface whose text, whole or joined, passes the test. */
  placesWhere(part: Part, test: (text: string) => boolean): RawPlace[] {
    const values = this.spotsOf(part).filter((spot) => !spot.isName && isOn(spot, part.surface));
    return inSeries(values).flatMap((spots) => {
      const whole = spots.filter(({ text }) => test(text)).slice(0, MOST.inSeries);
      if (whole.length > 0) return whole.map(placeOf);
      return test(joinedText(spots)) ? sharedOrAll(spots.map(placeOf)) : [];
    });
  }

  private placesAt({ part, start, end }: PartSpan): RawPlace[] {
    const text = part.text.slice(start, end);
    const known = this.found.get(part) ?? new Map<string, RawPlace[]>();
    const places = known.get(text) ?? this.lookUp(text, part);
    this.found.set(part, known.set(text, places));
    return places;
  }

  private lookUp(text: string, part: Part): RawPlace[] {
    // Reasoning may stand inside the answer, and the response to a login is all envelope.
    for (const surface of new Set([part.surface, 'answer', undefined] as const)) {
      for (const spelling of new Set([text, unescapeJson(text)])) {
        const found = this.holding(spelling, part, surface);
        if (found.length > 0) return found.map(placeOf);
      }
    }
    const spots = this.spotsOf(part).filter((spot) => isOn(spot, part.surface));
    return sharedOrAll(overlapping(spots, text).map(placeOf));
  }

  private holding(text: string, part: Part, surface: Surface | undefined): Spot[] {
    const spots = this.spotsOf(part);
    const whole = firstOfEach(
      spots.filter((spot) => spot.text.includes(text) && isOn(spot, surface)),
      part,
    );
    // A stream may send a text in pieces and whole as well.
    const mayBeSplit = whole.length === 0 || part.joined || whole.some(({ place }) => place.type === 'event');
    const series = mayBeSplit ? this.seriesOf(part).filter((one) => isOn(one.spots[0]!, surface)) : [];
    const squeezed = squeeze(text);
    return preferred([...whole, ...series.flatMap((one) => split(one, squeezed))], part);
  }

  private spotsOf({ spots }: Part): Spot[] {
    if (!this.spots.has(spots)) this.spots.set(spots, spots?.() ?? []);
    return this.spots.get(spots)!;
  }

  private seriesOf(part: Part): Series[] {
    if (!this.series.has(part.spots)) {
      const several = inSeries(this.spotsOf(part).filter(({ isName }) => !isName)).filter(
        ({ length }) => length > 1,
      );
      this.series.set(part.spots, several.map(toSeries));
    }
    return this.series.get(part.spots)!;
  }
}

function isOn(spot: Spot, surface: Surface | undefined): boolean {
  return !spot.surface || !surface || spot.surface === surface;
}

function inSeries(spots: Spot[]): Spot[][] {
  const names = (segments: Segment[] = []): string =>
    segments.map((segment) => (typeof segment === 'number' ? '' : segment)).join('.');
  const keyOf = ({ place, surface }: Spot): string =>
    `${surface} ${place.tool?.slice(0, MOST_KEPT.characters)} ${place.holds} ${names(place.path)} ${names(place.field)}`;
  return [...groupBy(spots, keyOf).values()];
}

function toSeries(spots: Spot[]): Series {
  const pieces = spots.map(({ text }) => squeeze(text));
  return { spots, pieces, joined: pieces.join('') };
}

/** So that a long list does not crowd out the other places. */
function firstOfEach(spots: Spot[], part: Part): Spot[] {
  if (spots.length <= MOST.inSeries) return spots;
  return inSeries(spots)
    .slice(0, MOST.candidates)
    .flatMap((own) => preferred(own, part).slice(0, MOST.inSeries));
}

/** A log does not say which surface a value is on, so values that the part has whole come first. */
function preferred(spots: Spot[], part: Part): Spot[] {
  if (spots.length < 2) return spots;
  const lines = `\n${part.text}\n`;
  const isInPart = ({ text, key, surface }: Spot): boolean =>
    surface === part.surface || lines.includes(`\n${text}\n`) || lines.includes(`\n${key}: ${text}\n`);
  const candidates = spots.slice(0, MOST.candidates);
  const own = candidates.filter(isInPart);
  return own.length > 0 ? own : candidates;
}

/** The spot that the pieces of a text make up, if the series has them. */
function split({ spots, pieces, joined }: Series, text: string): Spot[] {
  const start = text === '' ? -1 : joined.indexOf(text);
  if (start < 0) return [];
  let end = 0;
  const own = spots.filter((_, index) => {
    const from = end;
    end += pieces[index]!.length;
    return end > start && from < start + text.length;
  });
  return sharedOrAll(own.map(placeOf)).map((place) => ({ ...own[0], text: joinedText(spots), place }));
}

/** The values that a text runs over, where they are of different series. Failing that, the keys. */
function overlapping(spots: Spot[], text: string): Spot[] {
  const lines = text.split('\n', MOST.lines);
  const unlabelled = lines
    .map((line) => line.replace(/^[^:]*: /, ''))
    .filter(({ length }) => length >= SHORTEST_PIECE);
  const overlaps = (own: string): boolean =>
    text.includes(own) || unlabelled.some((line) => own.includes(line));
  const values = spots.filter(
    (spot) => !spot.isName && spot.text.length >= SHORTEST_PIECE && overlaps(spot.text),
  );
  return values.length > 0 ? values : spots.filter((spot) => spot.isName && lines.includes(spot.text));
}

function joinedText(spots: Spot[]): string {
  return spots.map(({ text }) => text).join('');
}

/** Where the value is a name, the place has a star for it. */
function placeOf({ place, isName }: Spot): RawPlace {
  if (!isName) return place;
  const key = place.field?.length ? 'field' : 'path';
  return { ...place, [key]: place[key]?.with(-1, '*') };
}

/** The innermost place that has all of these inside it. If that is the whole reply, the first few themselves. */
function sharedOrAll(places: RawPlace[]): RawPlace[] {
  const [first] = places;
  if (!first) return [];
  const agreeOn = (key: 'type' | 'tool' | 'holds'): boolean => places.every((one) => one[key] === first[key]);
  const path = commonStart(places.map((one) => one.path));
  if (path.length === 0 || !agreeOn('type')) return places.slice(0, MOST.spans);
  const field = path.length === first.path.length ? commonStart(places.map((one) => one.field ?? [])) : [];
  const [tool, holds] = [
    agreeOn('tool') ? first.tool : undefined,
    agreeOn('holds') ? first.holds : undefined,
  ];
  return [{ type: first.type, path, field, tool, holds }];
}

function commonStart([first = [], ...others]: Segment[][]): Segment[] {
  const length = first.findIndex((segment, at) => others.some((other) => other[at] !== segment));
  return length < 0 ? first : first.slice(0, length);
}

function squeeze(text: string): string {
  return text.replace(SEPARATORS, '');
}
