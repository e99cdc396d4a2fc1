import type { RE2JS } from 're2js';
import type { Description } from '../../core/finding.ts';
import { Failure } from '../../core/problem.ts';
import type { CustomFamily } from '../../core/secrets.ts';
import { quoted } from '../../core/wording.ts';
import { describeCustom } from '../descriptions.ts';
import { libraries } from '../../core/libraries.ts';
import type { ShapeMatch } from './match.ts';
import type { Budget } from '../text/budget.ts';
import type { Layer } from '../text/layer.ts';

const LONGEST_PATTERN = 1000;
const LARGEST_PROGRAM = 2000;
/** RE2 may read to the end of its input for each match, so it gets slices, which keeps total time linear. */
const SLICE = 4096;
const OVERLAP = 1024;

/** A family of the user's own. Its pattern runs on RE2, which cannot backtrack. */
export class CustomSearch {
  private readonly pattern: RE2JS;
  private readonly description: Description;

  constructor(family: CustomFamily) {
    this.pattern = compile(family);
    this.description = describeCustom(family);
  }

  search(layer: Layer, budget: Budget, found: ShapeMatch[]): void {
    let from = 0;
    while (from < layer.length) {
      const slice = layer.text.slice(from, from + SLICE);
      const matcher = this.pattern.matcher(slice);
      let next = from + slice.length === layer.length ? slice.length : SLICE - OVERLAP;
      const limit = next;
      while (matcher.find() && matcher.start() < limit) {
        if (!budget.spend(4 * slice.length)) return;
        const value = slice.slice(matcher.start(), matcher.end());
        next = Math.max(next, matcher.end());
        if (value === '') continue;
        const place = layer.locate(from + matcher.start(), from + matcher.end());
        found.push({ ...place, description: this.description, value, secrets: [value], fit: Infinity });
      }
      from += next;
    }
  }
}

function compile({ id, pattern }: CustomFamily): RE2JS {
  const refuse = (fault: string, nextStep: string): Failure =>
    new Failure('config_error', `The pattern of the custom family ${quoted(id)} ${fault}.`, nextStep);
  const tooLarge = refuse('is too large', 'Shorten it, or lower its repeat counts.');
  if (pattern.length > LONGEST_PATTERN) throw tooLarge;
  let compiled: RE2JS;
  try {
    compiled = libraries.re2js().RE2JS.compile(pattern);
  } catch {
    throw refuse(
      'is not valid RE2',
      'Check its brackets and escapes. RE2 has no look-around or back-references.',
    );
  }
  if (compiled.programSize() > LARGEST_PROGRAM) throw tooLarge;
  if (compiled.matcher('').find()) throw refuse('matches empty text', 'Use + or {n,} in place of * and ?.');
  return compiled;
}
