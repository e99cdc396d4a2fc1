// From a span of a part's text to the places that hold it. Parts join many values, so the span's text is looked up.
import { groupBy } from '../core/group.ts';
import type { Hit, Part, PartSpan } from '../core/raw.ts';
import type { RawPlace, Segment, Spot, Spots } from '../core/spot.ts';
import { unescapeJson } from '../protocols/read/json-text.ts';

/** Spots whose places differ only in list indexes. They may be the pieces of one text. */
interface Series {
  spots: Spot[];
  /** Their texts, squeezed. */
  pieces?: string[];
  joined?: string;
}

/** These bound the work on a reply that holds a value very many times. */
const MOST = { series: 100, inSeries: 3, spans: 20, lines: 20 };
const SHORTEST_PIECE = 4;
/** What the readers put between the values that they join. */
const SEPARATORS = /[\s",]+/g;

/** For the parts of one transcript. */
export class PlaceFinder {
  private readonly series = new Map<Spots, Series[]>();

  placesOf(hit: Hit): RawPlace[] {
    const found = (hit.spans ?? [hit]).slice(0, MOST.spans).map((span) => this.placesAt(span));
    const arePieces = found.length > 1 && hit.value !== '';
    return arePieces ? sharedOrAll(found.flat()) : found.flat();
  }

  /** The places on the part's surface whose text, whole or joined, passes the test. */
  placesWhere(part: Part, test: (text: string) => boolean): RawPlace[] {
    return this.seriesOn(part, [part.surface]).flatMap(({ spots }) => {
      if (spots[0]?.isName) return [];
      const whole = spots.filter(({ text }) => test(text)).slice(0, MOST.inSeries);
      if (whole.length > 0) return whole.map(placeOf);
      return test(spots.map(({ text }) => text).join('')) ? sharedOrAll(spots.map(placeOf)) : [];
    });
  }

  private placesAt({ part, start, end }: PartSpan): RawPlace[] {
    const text = part.text.slice(start, end);
    // Reasoning may stand inside the answer, and the response to a login is all envelope.
    for (const surfaces of [[part.surface], ['answer'], undefined] as const) {
      const series = this.seriesOn(part, surfaces);
      const found = holding(series, text, part) ?? holding(series, unescapeJson(text), part);
      if (found) return found.map(placeOf);
    }
    return sharedOrAll(overlapping(this.seriesOn(part, [part.surface]), text).map(placeOf));
  }

  private seriesOn({ spots }: Part, surfaces: readonly Part['surface'][] | undefined): Series[] {
    if (!spots) return [];
    if (!this.series.has(spots)) this.series.set(spots, seriesOf(spots()));
    return (this.series.get(spots) ?? []).filter(({ spots: [first] }) => {
      return !first?.surface || !surfaces || surfaces.includes(first.surface);
    });
  }
}

function seriesOf(spots: Spot[]): Series[] {
  const names = (segments: Segment[] = []): string =>
    segments.map((segment) => (typeof segment === 'number' ? '' : segment)).join('.');
  const keyOf = ({ place, surface, isName }: Spot): string =>
    `${surface} ${isName} ${place.tool} ${place.holds} ${names(place.path)} ${names(place.field)}`;
  return [...groupBy(spots, keyOf).values()].map((own) => ({ spots: own }));
}

/** A log does not say which surface a value is on, so values that the part has whole come first. */
function holding(all: Series[], text: string, part: Part): Spot[] | undefined {
  const squeezed = squeeze(text);
  const found: Spot[] = [];
  for (const series of all) {
    const whole = series.spots.filter((spot) => spot.text.includes(text));
    found.push(
      ...(whole.length > 0 ? preferred(whole.slice(0, MOST.series), part) : split(series, squeezed)),
    );
    if (found.length >= MOST.series) break;
  }
  const own = found.filter((spot) => standsIn(spot, part));
  return own.length > 0 ? own : found.length > 0 ? found : undefined;
}

function preferred(spots: Spot[], part: Part): Spot[] {
  const own = spots.length > MOST.inSeries ? spots.filter((spot) => standsIn(spot, part)) : [];
  return (own.length > 0 ? own : spots).slice(0, MOST.inSeries);
}

function standsIn({ text, key, surface }: Spot, part: Part): boolean {
  if (surface === part.surface) return true;
  const lines = `\n${part.text}\n`;
  return lines.includes(`\n${text}\n`) || lines.includes(`\n${key}: ${text}\n`);
}

/** The one spot that the pieces of a text make up, if the series has them. */
function split(series: Series, squeezed: string): Spot[] {
  const { spots } = series;
  if (spots.length < 2 || spots[0]?.isName || squeezed === '') return [];
  const pieces = (series.pieces ??= spots.map(({ text }) => squeeze(text)));
  const start = (series.joined ??= pieces.join('')).indexOf(squeezed);
  if (start < 0) return [];
  let end = 0;
  const own = spots.filter((_, index) => {
    const from = end;
    end += pieces[index]!.length;
    return end > start && from < start + squeezed.length;
  });
  const text = spots.map((spot) => spot.text).join('');
  return sharedOrAll(own.map(placeOf)).map((place) => ({ ...own[0], text, place }));
}

/** The values that a text runs over, where they are of different series. */
function overlapping(all: Series[], text: string): Spot[] {
  const lines = text
    .split('\n', MOST.lines)
    .map((line) => line.replace(/^[^:]*: /, ''))
    .filter(({ length }) => length >= SHORTEST_PIECE);
  const overlaps = ({ text: own }: Spot): boolean =>
    own.length >= SHORTEST_PIECE && (text.includes(own) || lines.some((line) => own.includes(line)));
  return all.flatMap(({ spots }) => (spots[0]?.isName ? [] : spots.filter(overlaps).slice(0, MOST.inSeries)));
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
  if (path.length === 0 || !agreeOn('type')) return places.slice(0, MOST.series);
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
