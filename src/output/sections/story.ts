import type { Finding } from '../../core/finding.ts';
import type { Report } from '../../core/report.ts';
import { list, type Blocks } from '../blocks.ts';
import { replayCaption, storyOf } from '../story.ts';
import { strong } from '../text.ts';

export function storyBlocks(finding: Finding, report: Report): Blocks {
  const { response_excerpt, replay } = finding;
  return [
    list(storyOf(finding, report).map(({ label, text }) => [strong(`${label}:`), ' ', text])),
    !!response_excerpt && { type: 'excerpt', text: response_excerpt },
    !!replay && { type: 'commands', caption: replayCaption(finding), commands: [replay] },
  ];
}
