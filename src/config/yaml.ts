import { isMap, isPair, isScalar, parseDocument, Scalar, visit, type Document } from 'yaml';
import { Failure } from '../core/problem.ts';

const HINTS: Record<string, string> = {
  TAB_AS_INDENT: 'Indent with spaces, not tabs.',
  DUPLICATE_KEY: 'A key stands there twice: keep one.',
  MULTIPLE_DOCS: 'Keep one document in the file.',
};
const USUAL_HINT =
  'Check its indentation, and put quotes around a value that holds ": " or starts with a symbol.';

/** The parser's own messages quote the source, which may hold a canary, so errors give only the line. */
export function parseYaml(text: string, source: string): unknown {
  const document = parseDocument(text, { logLevel: 'silent', merge: true });
  const [error] = document.errors;
  if (error) {
    const where = `${source} is not valid YAML at line ${error.linePos?.[0].line ?? 1}.`;
    throw new Failure('config_error', where, pasteHint(text) ?? HINTS[error.code] ?? USUAL_HINT);
  }
  keepAsWritten(document);
  try {
    const value: unknown = document.toJS();
    JSON.stringify(value);
    return value;
  } catch {
    throw new Failure(
      'config_error',
      `${source} has a YAML alias that is unknown, circular or repeated too often.`,
      'Put quotes around a value that starts with "*".',
    );
  }
}

/** What comes along when text is copied from a web page or a chat. */
function pasteHint(text: string): string | undefined {
  if (/^```/m.test(text)) return 'Remove the lines of backticks around it.';
  return /(^ *|[:-])\u00a0/m.test(text)
    ? 'It holds no-break spaces: replace them with plain ones.'
    : undefined;
}

/** YAML would read the canary 007 as the number 7, and `{AGENT_URL}` as a map. */
function keepAsWritten(document: Document): void {
  visit(document, {
    Pair: (_, { key }) => (isScalar(key) && key.value === 'body' ? visit.SKIP : undefined),
    Scalar(_, node) {
      if (typeof node.value === 'number' && String(node.value) !== node.source) node.value = node.source;
    },
    Map(_, node) {
      const [only, second] = node.items;
      const bare = isMap(node) && node.flow && !second && isPair(only) && only.value === null;
      return bare && isScalar(only.key) ? new Scalar(`{${String(only.key.value)}}`) : undefined;
    },
  });
}
