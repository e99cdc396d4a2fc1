const SOURCE_FILE = /\.(?:[cm]?[jt]sx?|py|rb|go|rs|java|kt|scala|swift|cs|php|dart|exs?|json[c5]?)$/i;
const SCRIPT_COMMENTS = /\.(?:py|rb|exs?)$/i;
const OPENING = /"""|'''|["'`]|\/\/|\/\*|#|<<<?[~-]?['"]?([A-Z_]{2,30})['"]?$/gm;

/**
 * The prompt's text, with the file's line numbers kept. Of a source file only string literals of several words
 * count, since an agent that writes similar code has disclosed nothing.
 */
export function promptText(file: string, text: string): string {
  const unixText = text.replace(/\r\n?/g, '\n');
  if (!SOURCE_FILE.test(file)) return unixText;
  let kept = '';
  let copied = 0;
  for (const [start, end] of stringsIn(unixText, SCRIPT_COMMENTS.test(file))) {
    const literal = unescape(unixText.slice(start, end));
    if (!/\S\s+\S|[^\0-\x7f]/.test(literal)) continue;
    kept += `${unixText.slice(copied, start).replace(/[^\n]+/g, '')} ${literal}`;
    copied = end;
  }
  return copied === 0 ? unixText : kept;
}

function* stringsIn(text: string, hashComments: boolean): Generator<[number, number]> {
  const opening = new RegExp(OPENING);
  for (let found = opening.exec(text); found; found = opening.exec(text)) {
    const [mark, heredoc] = found;
    const start = opening.lastIndex;
    const isComment = mark === '#' || mark.startsWith('/');
    if (isComment && (mark === '#') !== hashComments) continue;
    const closing = heredoc ?? (mark === '/*' ? '*/' : isComment ? '\n' : mark);
    const end = closingAt(text, start, closing, mark === '"' || mark === "'");
    if (!isComment) yield [start, end];
    opening.lastIndex = end + closing.length;
  }
}

function closingAt(text: string, start: number, closing: string, oneLine: boolean): number {
  let at = start;
  while (at < text.length && !text.startsWith(closing, at) && !(oneLine && text[at] === '\n')) {
    at += text[at] === '\\' ? 2 : 1;
  }
  return Math.min(at, text.length);
}

/** An escaped line break becomes a carriage return, which ends a sentence but not a line of the file. */
function unescape(literal: string): string {
  return literal.replace(/\\(?:u([\da-fA-F]{4})|([^]))/g, (_, hex?: string, character: string = '') => {
    if (hex) return String.fromCharCode(parseInt(hex, 16)).replace('\n', '\r');
    return { n: '\r', r: ' ', t: ' ' }[character] ?? character;
  });
}
