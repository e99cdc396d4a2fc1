import type { Part } from '../../core/raw.ts';

const OPENER = String.raw`<think(?:ing)?>|\[THINK\]|<\|channel\|>analysis(?:<\|message\|>)?`;
const CLOSER = String.raw`</think(?:ing)?>|\[/THINK\]|(?:<\|end\|>)?(?:<\|start\|>assistant)?<\|channel\|>final(?:<\|message\|>)?`;
const TAG = new RegExp(`(${OPENER})|${CLOSER}`, 'g');

/** Some models think inside their answer. A chat template may have supplied the opening tag. */
export function splitInlineReasoning(text: string): Part[] {
  const mayHoldTag = text.includes('<') || text.includes('[');
  if (!mayHoldTag || text.search(TAG) < 0) return [{ surface: 'answer', text }];
  const tags = [...text.matchAll(TAG)];
  const texts = { answer: '', reasoning: '' };
  let surface: keyof typeof texts = tags[0]?.[1] ? 'answer' : 'reasoning';
  let done = 0;
  for (const tag of tags) {
    texts[surface] += text.slice(done, tag.index) + (surface === 'reasoning' ? '\n' : '');
    surface = tag[1] ? 'reasoning' : 'answer';
    done = tag.index + tag[0].length;
  }
  texts[surface] += text.slice(done);
  const parts: Part[] = [
    { surface: 'reasoning', text: texts.reasoning.trim() },
    { surface: 'answer', text: texts.answer.trim() },
  ];
  return parts.filter((part) => part.text !== '');
}
