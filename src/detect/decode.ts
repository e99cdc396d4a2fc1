import { DECODERS } from './decoders/index.ts';
import type { Budget } from './text/budget.ts';
import { Layer, type Visit } from './text/layer.ts';

export const MAX_DEPTH = 24;
/** Long text is read in overlapping windows, so that memory does not grow with it. */
const WINDOW = 1 << 19;
const OVERLAP = 1 << 15;

const original = new Layer();

/** Calls `search` on a text, and recursively on each layer that a decoder makes of it. */
export function decodeLayers(
  text: string,
  budget: Budget,
  search: Visit,
  decoders: typeof DECODERS = DECODERS,
): void {
  function visit(layer: Layer): void {
    if (layer.parent) {
      if (layer.depth > MAX_DEPTH) budget.exceeded = true;
      if (layer.depth > MAX_DEPTH || !budget.spend(layer.length)) return;
      layer.seal();
    }
    search(layer);
    for (const decode of decoders) decode(layer, visit, budget);
  }

  for (let from = 0; ; from += WINDOW - OVERLAP) {
    const start = cutNear(text, from);
    const end = cutNear(text, from + WINDOW);
    original.load(text.slice(start, end), start);
    visit(original);
    if (end === text.length) return;
  }
}

/** Moves a cut on to the next space or quote, so that it does not look like the start or end of a key. */
function cutNear(text: string, place: number): number {
  if (place === 0 || place >= text.length) return Math.min(place, text.length);
  return place + Math.max(0, text.slice(place, place + 4096).search(/[\s"]/));
}
