import type { Evidence } from '../core/evidence.ts';
import { isPlainName } from '../core/wording.ts';
import { repliesIn } from './evaluate.ts';

const NAMED_PATHS = 8;

/** What the replies of a scan say about the set-up. */
export class ReplyFacts {
  readonly models = new Set<string>();
  private textPaths: string[] | undefined;

  note(evidence: Evidence): void {
    for (const { model, textPaths } of repliesIn(evidence)) {
      if (model) this.models.add(model);
      this.textPaths ??= textPaths;
    }
  }

  /** The paths are the agent's own words, so only those that masking leaves alone are named. */
  warnings(redact: (text: string) => string): string[] {
    if (!this.textPaths) return [];
    const paths = this.textPaths
      .slice(0, NAMED_PATHS)
      .filter((path) => redact(path) === path && isPlainName(path));
    const found = paths.length > 0 ? ` Text was found at: ${paths.join(', ')}.` : '';
    return [`response_field matched nothing, so the whole reply was scanned.${found}`];
  }
}
