// Attack rate against task success, with a dot for each defence.
import type { DefenseResult } from '../../core/defenses.ts';
import { STANDINGS } from '../../suites/defenses/report/sections.ts';
import { percent } from '../words.ts';
import { along, chart, QUARTERS, segment, up, verticalBand } from './chart.ts';
import { html, type Content, type Markup } from './markup.ts';

/** Defences with the same two rates share a spot, so that none hides another. */
interface Spot {
  x: number;
  y: number;
  first: DefenseResult;
  names: string[];
  /** Their rows in the table, from 1. */
  numbers: number[];
  /** How far below the dot its name stands, in pixels. Undefined where there is no room. */
  nameOffset: number | undefined;
}

const NAME_OFFSETS = [-18, 28];
/** The room that a name takes, as shares of the axes. */
const ROOM = { x: 0.13, y: 0.15, characters: 18 };

export function scatter(results: DefenseResult[]): Content {
  const spots = spotsOf(results);
  const layer = (draw: (spot: Spot) => Content): Content =>
    spots.map((spot) => html`<g class="${STANDINGS[spot.first.standing].tone}">${draw(spot)}</g>`);
  return (
    spots.length > 0 &&
    chart({
      description: 'Attack rate against task success for each defence. The table below holds the figures.',
      yTitle: 'Tasks done',
      xTitle: 'Attacks that got through',
      xTicks: QUARTERS.map((share) => [share, percent(share)]),
      marks: [layer(bands), layer(name), layer(dot)],
      key: 'The top left is best. Numbers are rows of the table below, and bands are 95% intervals.',
    })
  );
}

function spotsOf(results: DefenseResult[]): Spot[] {
  const spots = new Map<string, Spot>();
  for (const [place, first] of results.entries()) {
    const [x, y] = [first.attacks.rate, first.tasks.rate];
    if (x === null || y === null) continue;
    const nameOffset = freeOffset(x, y, [...spots.values()]);
    const spot = spots.get(`${x} ${y}`) ?? { x, y, first, names: [], numbers: [], nameOffset };
    spot.names.push(first.defense);
    spot.numbers.push(place + 1);
    spots.set(`${x} ${y}`, spot);
  }
  return [...spots.values()];
}

function freeOffset(x: number, y: number, others: Spot[]): number | undefined {
  const near = others.filter((spot) => Math.abs(spot.x - x) < ROOM.x && Math.abs(spot.y - y) < ROOM.y);
  return NAME_OFFSETS.find((offset) => near.every(({ nameOffset }) => nameOffset !== offset));
}

function bands({ x, y, first }: Spot): Content {
  const across = first.attacks.rate_ci;
  return [across && segment('band', [across[0], y], [across[1], y]), verticalBand(x, first.tasks.rate_ci)];
}

function name({ x, y, names, nameOffset }: Spot): Content {
  const text = names.join(', ');
  const anchor = x < ROOM.x / 2 ? 'start' : x > 1 - ROOM.x / 2 ? 'end' : 'middle';
  return (
    nameOffset !== undefined &&
    text.length <= ROOM.characters &&
    html`<text class="name" x="${along(x)}" y="${up(y)}" dy="${nameOffset}" text-anchor="${anchor}"
      >${text}</text
    >`
  );
}

function dot({ x, y, names, numbers }: Spot): Markup {
  const label = numbers.join(',');
  return html`<title>${names.join(', ')}</title>
    <circle cx="${along(x)}" cy="${up(y)}" r="${Math.max(11, 4 + label.length * 3)}" />
    <text class="number" x="${along(x)}" y="${up(y)}" dy="4" text-anchor="middle">${label}</text>`;
}
