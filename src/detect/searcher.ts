import type { Part } from '../core/raw.ts';
import type { FamilySettings } from '../core/secrets.ts';
import { GENERIC_FAMILIES } from './generic/families.ts';
import { withoutVendorKeys } from './generic/precedence.ts';
import { searchGeneric } from './generic/search.ts';
import { KnownSearch, type Run } from './known/search.ts';
import { decodeLayers } from './decode.ts';
import { PersonalSearch } from './families/personal/search.ts';
import type { Passage, Prompt } from './prompt/overlap.ts';
import { CustomSearch } from './shapes/custom.ts';
import { ShapeSearch } from './shapes/search.ts';
import { selectFamilies } from './shapes/selection.ts';
import { shapesOf } from './shapes/shape.ts';
import { distinct, type ShapeMatch } from './shapes/match.ts';
import { Budget } from './text/budget.ts';
import type { Visit } from './text/layer.ts';

/** Everything found in one text. hits.ts decides which of it is reported. */
export interface Matches {
  /** Credentials found by their shape. */
  keys: ShapeMatch[];
  /** Credentials that are masked but not reported: their family is disabled, or another match stands for them. */
  unreported: ShapeMatch[];
  runs: Run[];
  passages: Passage[];
  /** False if the depth limit or the work budget left some text unread. */
  complete: boolean;
}

export const NO_MATCHES: Matches = { keys: [], unreported: [], runs: [], passages: [], complete: true };

/** Runs every search over every layer of a text. */
export class Searcher {
  readonly known = new KnownSearch();
  readonly familyIds: string[];
  private readonly shapes: ShapeSearch;
  private readonly custom: CustomSearch[];
  private readonly personal: PersonalSearch;
  private readonly disabled: string[];

  constructor(families: FamilySettings) {
    const { custom = [], disable = [] } = families;
    const builtIn = selectFamilies(families);
    this.disabled = disable;
    this.personal = new PersonalSearch(families);
    this.familyIds = [...builtIn, ...this.personal.families, ...GENERIC_FAMILIES, ...custom]
      .map(({ id }) => id)
      .filter((id) => !disable.includes(id));
    this.shapes = new ShapeSearch(builtIn.flatMap(shapesOf));
    this.custom = custom.filter(({ id }) => !disable.includes(id)).map((family) => new CustomSearch(family));
  }

  search(text: string, prompts: Prompt[], { opaque, plain }: Pick<Part, 'opaque' | 'plain'> = {}): Matches {
    const budget = new Budget(text.length);
    const shaped: ShapeMatch[] = [];
    const generic: ShapeMatch[] = [];
    const runs: Run[] = [];
    const passages: Passage[] = [];
    const search: Visit = (layer) => {
      this.known.search(layer, budget, runs);
      if (opaque) return;
      for (const search of this.custom) search.search(layer, budget, shaped);
      if (plain) return this.shapes.searchWords(layer, shaped);
      this.shapes.search(layer, shaped);
      this.personal.search(layer, shaped);
      searchGeneric(layer, generic);
      if (!layer.isScrambled) for (const prompt of prompts) prompt.search(layer, budget, passages);
    };
    decodeLayers(text, budget, search, plain ? [] : undefined);
    // One object for most texts, so that the cache holds little.
    if (shaped.length + generic.length + runs.length + passages.length === 0 && !budget.exceeded)
      return NO_MATCHES;
    const { keys, unreported } =
      shaped.length + generic.length > 0 ? this.choose(shaped, generic) : NO_MATCHES;
    return { keys, unreported, runs, passages, complete: !budget.exceeded };
  }

  private choose(shaped: ShapeMatch[], generic: ShapeMatch[]): Pick<Matches, 'keys' | 'unreported'> {
    const isOn = ({ description }: ShapeMatch): boolean => !this.disabled.includes(description.provider);
    const on = distinct(shaped.filter(isOn));
    const off = distinct(shaped.filter((match) => !isOn(match)));
    const named = distinct(generic);
    const reported = new Set(withoutVendorKeys(withoutVendorKeys(named, on), off).filter(isOn));
    return {
      keys: [...on, ...reported].sort((a, b) => a.at - b.at),
      unreported: [...off, ...named.filter((match) => !reported.has(match))],
    };
  }
}
