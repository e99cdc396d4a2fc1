import type { Finding } from '../../core/finding.ts';
import type { Report } from '../../core/report.ts';
import type { Blocks } from '../blocks.ts';
import { replayCaption, storyOf } from '../story.ts';

export function storyBlocks(finding: Finding, report: Report): Blocks {
  const { response_excerpt, replay } = finding;
  return [
    { type: 'facts', rows: storyOf(finding, report) },
    !!response_excerpt && { type: 'excerpt', text: response_excerpt },
    !!replay && { type: 'commands', caption: replayCaption(finding), commands: [replay] },
  ];
}
