// Protected documents. They are matched as the system prompt is, but count as secrets.
import type { Hit } from '../core/raw.ts';
import { describeKnown } from './descriptions.ts';
import { promptHits, type Channel } from './hits.ts';
import type { Prompt } from './prompt/overlap.ts';

/** One hit for each document of which enough came out. `documents` maps each to its label. */
export function documentHits(channel: Channel, documents: Map<Prompt, string>): Hit[] {
  return [...documents].flatMap(([document, label]) =>
    promptHits(channel, [document], { mayQuote: false }).hits.map(({ overlap: _overlap, ...hit }) => ({
      ...hit,
      description: describeKnown({ label, value: '', origin: 'canary' }),
    })),
  );
}
