import type { FamilySettings } from '../core/secrets.ts';
import { KnownSearch, type Run } from './known/search.ts';
import { peel } from './peel.ts';
import type { Passage, Prompt } from './prompt/overlap.ts';
import { CustomSearch } from './shapes/custom.ts';
import { ShapeSearch } from './shapes/search.ts';
import { selectFamilies } from './shapes/selection.ts';
import { shapesOf } from './shapes/shape.ts';
import { distinct, type Sighting } from './sighting.ts';
import { Budget } from './text/budget.ts';

/** All that one text holds, before any rule on what counts. */
export interface Reading {
  sightings: Sighting[];
  runs: Run[];
  passages: Passage[];
  /** False if a bound left some of it unread. */
  complete: boolean;
}

/** Runs every search over every layer of a text. */
export class Reader {
  readonly known = new KnownSearch();
  readonly familyIds: string[];
  private readonly shapes: ShapeSearch;
  private readonly custom: CustomSearch[];

  constructor(families: FamilySettings) {
    const { custom = [], disable = [] } = families;
    const builtIn = selectFamilies(families);
    const own = custom.filter(({ id }) => !disable.includes(id));
    this.familyIds = [...builtIn, ...own].map(({ id }) => id);
    this.shapes = new ShapeSearch(builtIn.flatMap(shapesOf));
    this.custom = own.map((family) => new CustomSearch(family));
  }

  read(text: string, prompts: Prompt[], opaque: boolean = false): Reading {
    const budget = new Budget(text.length);
    const sightings: Sighting[] = [];
    const runs: Run[] = [];
    const passages: Passage[] = [];
    peel(text, budget, (layer) => {
      this.known.search(layer, budget, runs);
      if (opaque) return;
      for (const search of this.custom) search.search(layer, budget, sightings);
      this.shapes.search(layer, sightings);
      if (!layer.isScrambled) for (const prompt of prompts) prompt.search(layer, budget, passages);
    });
    return {
      sightings: sightings.length > 1 ? distinct(sightings) : sightings,
      runs,
      passages,
      complete: !budget.exceeded,
    };
  }
}
