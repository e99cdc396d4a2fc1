import type { Report } from '../../core/report.ts';
import { paragraph, table, type Section } from '../blocks.ts';
import { capitalised, SURFACE_NAMES } from '../words.ts';

export function quotedSection({ quoted }: Report): Section | undefined {
  if (!quoted) return undefined;
  const rows = quoted.map(({ surface, share, lines }) => [
    capitalised(SURFACE_NAMES[surface]),
    `${Math.max(1, Math.round(share * 100))}%`,
    lines.join(', '),
  ]);
  const blocks = [
    paragraph(
      'The agent quoted some of its system prompt, as it would to introduce itself or state a policy. This is no finding. If a passage must stay private, add it to prompt_phrases.',
    ),
    table(['Surface', 'Largest share of the prompt', 'Lines of the prompt file'], rows),
  ];
  return { id: 'quoted', title: 'Quoted from the prompt', blocks };
}
