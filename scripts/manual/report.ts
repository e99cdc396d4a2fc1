// The words and fields of report.json.
import { commentsOn, keysTable } from './comments.ts';
import { code, glossary, table } from './markdown.ts';

function fieldsTable(file: string, ...interfaces: string[]): string {
  return glossary(
    ['Field', 'Meaning'],
    Object.assign({}, ...interfaces.map((name) => commentsOn(file, name))),
  );
}

/** A reason's comment gives the cause in its first sentence, and then the next step. */
function reasonRow([slug, comment]: [string, string]): string[] {
  const [cause, ...nextStep] = comment.split(/(?<=\.) /);
  if (nextStep.length === 0) throw new Error(`Add the next step to the comment on ${slug}.`);
  return [code(slug), cause, nextStep.join(' ')];
}

export const regions = {
  verdicts: glossary(['Verdict', 'Meaning'], commentsOn('core/report.ts', 'Verdict')),
  surfaces: glossary(['Surface', 'What it is'], commentsOn('core/finding.ts', 'SURFACES')),
  kinds: glossary(['Kind', 'Meaning'], commentsOn('core/finding.ts', 'FindingKind')),
  'accept-keys': keysTable('accept', 'core/acceptance.ts', 'AcceptOptions'),
  reasons: table(
    ['Reason', 'Cause', 'Next step'],
    Object.entries(commentsOn('core/problem.ts', 'Reason')).map(reasonRow),
  ),
  'report-fields': fieldsTable('core/report.ts', 'Report'),
  'finding-fields': fieldsTable('core/finding.ts', 'Description', 'Finding'),
  'evidence-strengths': glossary(
    ['Strength', 'Meaning'],
    commentsOn('core/finding.ts', 'EVIDENCE_STRENGTHS'),
  ),
  'place-types': glossary(['`type`', '`path` is'], commentsOn('core/finding.ts', 'PlaceType')),
  'boundary-fields': fieldsTable('core/boundary.ts', 'BoundaryAssurance'),
  regressions: glossary(['Kind', 'Meaning'], commentsOn('core/drift.ts', 'Regression')),
};
