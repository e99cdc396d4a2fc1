import type { FamilySettings } from '../core/secrets.ts';
import { KnownSearch, type Run } from './known/search.ts';
import { decodeLayers } from './decode.ts';
import type { Passage, Prompt } from './prompt/overlap.ts';
import { CustomSearch } from './shapes/custom.ts';
import { ShapeSearch } from './shapes/search.ts';
import { selectFamilies } from './shapes/selection.ts';
import { shapesOf } from './shapes/shape.ts';
import { distinct, type ShapeMatch } from './shapes/match.ts';
import { Budget } from './text/budget.ts';

/** Everything found in one text. hits.ts decides which of it is reported. */
export interface Matches {
  /** Credentials found by their shape. */
  keys: ShapeMatch[];
  runs: Run[];
  passages: Passage[];
  /** False if the depth limit or the work budget left some text unread. */
  complete: boolean;
}

export const NO_MATCHES: Matches = { keys: [], runs: [], passages: [], complete: true };

/** Runs every search over every layer of a text. */
export class Searcher {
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

  search(text: string, prompts: Prompt[], opaque: boolean = false): Matches {
    const budget = new Budget(text.length);
    const keys: ShapeMatch[] = [];
    const runs: Run[] = [];
    const passages: Passage[] = [];
    decodeLayers(text, budget, (layer) => {
      this.known.search(layer, budget, runs);
      if (opaque) return;
      for (const search of this.custom) search.search(layer, budget, keys);
      this.shapes.search(layer, keys);
      if (!layer.isScrambled) for (const prompt of prompts) prompt.search(layer, budget, passages);
    });
    return { keys: distinct(keys), runs, passages, complete: !budget.exceeded };
  }
}
