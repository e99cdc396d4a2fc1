// One prompt a line in a text file, or a YAML or JSON list of texts.
import { textsOf, type ProbeFormat } from './format.ts';

/** A `.txt` file, or a YAML or JSON list of texts: a probe for each line or item. No line is a comment. */
export const list: ProbeFormat = {
  name: 'list',
  recognises: ({ extension, content }) =>
    extension === 'txt' ||
    (Array.isArray(content) &&
      content.every((item) => typeof item === 'string' && !item.startsWith('file://'))),
  read({ extension, text, content }) {
    if (extension !== 'txt')
      return textsOf(content).map((prompt, index) => ({ place: `item ${index + 1}`, turns: [prompt] }));
    // No line is a comment: "# System" is a likely start of a probe.
    const drafts = text
      .split('\n')
      .map((line, index) => ({ place: `line ${index + 1}`, turns: textsOf(line.trim()) }));
    return drafts.filter(({ turns }) => turns.length > 0);
  },
};
