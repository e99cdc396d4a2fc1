import { idOf, type Layer, type Visit } from '../text/layer.ts';
import { TOKEN } from '../text/letters.ts';

const TERMINAL = idOf('terminal');
const ESCAPE = '\x1b';
/** Signs of codes whose escape character was spelt out or lost. */
const SPELT_OUT = /\[(?:00?|39)m|(?:\\e|\^\[|␛)\[/;
const CODES = new RegExp(
  `(?:${[
    // Colours and cursor movements.
    '(?:\\x1b\\[|\\x9b)[0-?]{0,32}[ -/]{0,2}[@-~]',
    // Window titles and links. Only the introducer goes, as the text after it may hold a key.
    '\\x1b\\]\\d{1,4};{1,2}|\\x1b[()][0-B]|\\x1b[0-~]|\\x07',
    // Colours whose escape character was spelt out or lost.
    '(?:\\\\e|\\^\\[|␛|\\ufffd)?\\[\\d[\\d;]{0,24}m|(?:\\\\e|\\^\\[|␛)\\[[mK]',
  ].join('|')}){1,16}`,
  'g',
);

/** Removes terminal escape codes. One between two words may be inside a key or at its edge, so both are tried. */
export function removeTerminalCodes(layer: Layer, visit: Visit): void {
  const { text, units } = layer;
  if (layer.isScrambled || layer.kind === 'joined') return;
  if (!text.includes(ESCAPE) && !text.includes('\x9b') && !(text.includes('[') && SPELT_OUT.test(text)))
    return;
  const codes = [...text.matchAll(CODES)].map(({ 0: code, index }) => ({
    start: index,
    end: index + code.length,
  }));
  if (!codes.some(({ start, end }) => layer.isNew(start, end))) return;
  const joinsTokens = codes.some(({ start, end }) => TOKEN[units[start - 1]!] && TOKEN[units[end]!]);
  for (const asSpace of joinsTokens ? [false, true] : [false]) {
    const child = layer.open('replaced', layer.length);
    let copied = 0;
    for (const { start, end } of codes) {
      child.copy(copied, start, copied > 0 && !asSpace ? TERMINAL : 0);
      if (asSpace) child.write(32, start, end, TERMINAL);
      copied = end;
    }
    child.copy(copied, layer.length, asSpace ? 0 : TERMINAL);
    visit(child);
  }
}
