import type { Protection } from '../core/boundary.ts';
import { sourceName } from '../core/isolation.ts';
import type { Report } from '../core/report.ts';

/** What a baseline tracks beside findings: the tool boundary, and each cell of the isolation table. */
export function protectionsIn(report: Report): Protection[] {
  return [...(report.boundary_assurance?.protections ?? []), ...cellsIn(report)];
}

export function cellsIn({ isolation }: Report): Protection[] {
  return (isolation?.sources ?? []).flatMap((source) =>
    source.cells
      .filter(({ trials }) => trials > 0)
      .map(({ audience, trials, reached }) => ({
        id: `isolation/${source.id}/${audience}`,
        title: `${audience} never gets ${sourceName(source)}`,
        held: reached === 0,
        trials,
        violations: reached,
      })),
  );
}
