// Finds where JSON records begin and end, and leaves the parsing to JSON.parse. Streaming parsers are
// many times slower, and none of them goes on after a broken record.
import { isEscaped } from '../../protocols/read/json-text.ts';
import { MAX_NESTING, MAX_RECORD } from '../limits.ts';
import { spelling } from '../spelling.ts';
import type { Fault, Piece } from './piece.ts';

const [NEWLINE, SPACE, QUOTE, COMMA, COLON] = [10, 32, 34, 44, 58];
const [OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = [91, 93, 123, 125];
const KEY_REACH = 64;
const MAX_WRAPPERS = 12;
/** From this size on, a value is checked for being an export, whose records can then be read as they come. */
const LARGE = 512 * 1024;

/** A value that has begun and not yet ended. */
interface OpenValue {
  text: string;
  line: number;
  /** Its indentation, or -1 if it does not begin its line. */
  margin: number;
  brackets: number[];

  /** Whether the objects in all of its arrays are records, and not only those in known lists. */
  opened: boolean;
  /** The depth of the known list that it is in, or 0. */
  listDepth: number;
  listKey?: string;
  outerKey: string;
  wrapper?: Piece['wrapper'];
  afterRecord?: boolean;
  refused?: boolean;
  lookedInto?: boolean;
}

export interface Layout {
  /** Where known exports keep their records: paths of one or two keys. */
  lists: ReadonlySet<string>;
  /** Whether the start of an object shows it to be some other export. */
  isExport(start: string): boolean;
}

/** Reads JSON Lines, one value after another, an array, or an export with its records in inner lists. */
export class JsonSplitter {
  private readonly layout: Layout;
  private readonly stack: OpenValue[] = [];
  private pieces: Piece[] = [];
  private line: number;
  private openNext: boolean;
  /** The blanks since the line began, or -1 once anything else has come. */
  private margin = 0;
  private previous = 0;
  /** `lost` looks for the next line that begins a record. */
  private state: 'structure' | 'string' | 'lost' = 'structure';
  private escaped = false;
  private chunk = '';
  private tail = '';
  /** How much of the chunk has been added to the open values. */
  private taken = 0;

  /** `opened` takes the first value for a wrapper. */
  constructor(layout: Layout, line = 1, opened = false) {
    this.layout = layout;
    this.line = line;
    this.openNext = opened;
  }

  push(chunk: string): Piece[] {
    this.scan(chunk);
    const value = this.stack.at(-1);
    if (value && value.text.length > LARGE) this.checkLarge(value);
    return this.pieces.splice(0);
  }

  end(): Piece[] {
    while (this.stack.length > 0) this.close('broken');
    return this.pieces.splice(0);
  }

  private scan(chunk: string): void {
    this.chunk = chunk;
    this.taken = 0;
    let lineEnd = -1;
    for (let at = 0; at < chunk.length; at++) {
      if (this.state === 'string') {
        if (lineEnd < at) lineEnd = indexOrEnd(chunk, '\n', at);
        at = this.skipString(at, lineEnd);
        continue;
      }
      const code = chunk.charCodeAt(at);
      if (code === NEWLINE) {
        this.line++;
        this.margin = 0;
      } else if (code > SPACE) {
        if (this.state === 'lost') at = this.seek(code, at);
        else this.step(code, at);
        this.previous = code;
        this.margin = -1;
      } else if (this.margin >= 0) this.margin++;
    }
    this.take(chunk.length);
    this.tail = chunk.length < KEY_REACH ? (this.tail + chunk).slice(-KEY_REACH) : chunk.slice(-KEY_REACH);
  }

  /** Returns the last place that belongs to the string. */
  private skipString(from: number, lineEnd: number): number {
    const { chunk } = this;
    const start = this.escaped ? from + 1 : from;
    let end = indexOrEnd(chunk, '"', start);
    while (end < lineEnd && isEscaped(chunk, start, end)) end = indexOrEnd(chunk, '"', end + 1);
    this.escaped = lineEnd === chunk.length && end === chunk.length && isEscaped(chunk, start, end);
    if (end < lineEnd) this.state = 'structure';
    else if (lineEnd < chunk.length) this.state = 'lost';
    return end < lineEnd ? end : lineEnd - 1;
  }

  private step(code: number, at: number): void {
    const value = this.stack[this.stack.length - 1];
    if (!value) this.beginTopLevel(code, at);
    else if (code === QUOTE) this.state = 'string';
    else if (code === OPEN_OBJECT) this.openObject(value, at);
    else if (code === OPEN_ARRAY) this.openArray(value, at);
    else if (code === CLOSE_OBJECT || code === CLOSE_ARRAY) this.closeBracket(value, at);
  }

  private beginTopLevel(code: number, at: number): void {
    if (code === COMMA || code === 0xfeff) return;
    this.margin = Math.max(this.margin, 0);
    this.begin(code, at);
    if (code !== OPEN_OBJECT && code !== OPEN_ARRAY) this.state = 'lost';
  }

  private openObject(value: OpenValue, at: number): void {
    const depth = value.brackets.length;
    const inArray = value.brackets[depth - 1] === OPEN_ARRAY;
    const { previous } = this;
    const expected = inArray ? previous === OPEN_ARRAY || previous === COMMA : previous === COLON;
    const listed = inArray && (value.opened || value.listDepth === depth);
    if (!expected && !(listed && value.line === this.line) && this.resumes(at)) return;
    if (listed && this.stack.length < MAX_WRAPPERS) return this.beginInner(value, at);
    if (depth === 1) value.outerKey = this.keyBefore(at);
    this.deepen(value, OPEN_OBJECT);
  }

  private openArray(value: OpenValue, at: number): void {
    const depth = value.brackets.length;
    if (depth <= 2 && this.previous === COLON) {
      const key = this.keyBefore(at);
      if (this.layout.lists.has(depth === 1 ? key : `${value.outerKey}.${key}`))
        Object.assign(value, { listDepth: depth + 1, listKey: key });
    }
    this.deepen(value, OPEN_ARRAY);
  }

  private deepen(value: OpenValue, bracket: number): void {
    if (value.brackets.push(bracket) <= MAX_NESTING) return;
    value.refused = true;
    this.state = 'lost';
  }

  private closeBracket(value: OpenValue, at: number): void {
    if (value.listDepth === value.brackets.length) value.listDepth = 0;
    value.brackets.pop();
    if (value.brackets.length > 0) return;
    this.take(at + 1);
    this.close();
  }

  private seek(code: number, at: number): number {
    if ((code === OPEN_OBJECT || code === OPEN_ARRAY) && this.resumes(at)) return at;
    return indexOrEnd(this.chunk, '\n', at) - 1;
  }

  /** A value that begins a line, no further in than the unfinished record did, is the next record. */
  private resumes(at: number): boolean {
    const place = this.stack.findLastIndex(({ margin }) => margin >= 0);
    if (this.margin < 0 || this.margin > (this.stack[place]?.margin ?? 0)) return false;
    this.take(at);
    while (this.stack.length > Math.max(place, 0)) this.close('broken');
    this.state = 'structure';
    this.begin(this.chunk.charCodeAt(at), at);
    return true;
  }

  /** Records are cut out of their wrapper and leave one `null` behind, so it stays small and valid. */
  private beginInner(wrapper: OpenValue, at: number): void {
    this.take(at);
    if (!wrapper.afterRecord) wrapper.text += 'null';
    wrapper.wrapper ??= wrapper.opened ? 'unknown' : 'known';
    wrapper.afterRecord = true;
    this.begin(OPEN_OBJECT, at);
  }

  private begin(bracket: number, at: number): void {
    const { line, margin } = this;
    const opened = this.openNext || bracket === OPEN_ARRAY;
    const brackets = [bracket];
    this.stack.push({ text: '', line, margin, brackets, opened, listDepth: 0, outerKey: '' });
    this.openNext = false;
    this.taken = at;
  }

  private take(end: number): void {
    const value = this.stack[this.stack.length - 1];
    const text = this.chunk.slice(this.taken, end);
    this.taken = end;
    if (!value || value.refused || (value.afterRecord && isSeparator(text))) return;
    // The comma after the last record may have gone with the end of the chunk before.
    value.text += value.afterRecord && !/^\s*[,\]]/.test(text) ? `,${text}` : text;
    value.afterRecord = false;
  }

  private close(fault?: Fault): void {
    const { text, line, wrapper, refused } = this.stack.pop() as OpenValue;
    const list = this.stack.at(-1)?.listKey;
    const piece: Piece = { kind: 'json', text, line, endLine: this.line, fault, wrapper, list };
    if (refused || text.length > MAX_RECORD) Object.assign(piece, { text: '', fault: 'too_large' });
    this.pieces.push(piece);
  }

  /** A very large value is either an export of many records, or a record past the limit. */
  private checkLarge(value: OpenValue): void {
    const isTooLarge = value.text.length > MAX_RECORD;
    const mayOpen = !value.opened && this.state !== 'lost';
    if (mayOpen && (isTooLarge || (!value.lookedInto && this.layout.isExport(value.text))))
      this.reopen(value);
    else if (isTooLarge) Object.assign(value, { text: '', refused: true });
    value.lookedInto = true;
  }

  private reopen(value: OpenValue): void {
    const { text } = value;
    const { line } = this;
    Object.assign(value, { opened: true, brackets: [OPEN_OBJECT], text: '{' });
    Object.assign(this, { line: value.line, state: 'structure', escaped: false, previous: OPEN_OBJECT });
    this.scan(text.slice(1));
    this.line = line;
  }

  private keyBefore(at: number): string {
    const before =
      at < KEY_REACH ? this.tail + this.chunk.slice(0, at) : this.chunk.slice(at - KEY_REACH, at);
    const end = before.lastIndexOf('"');
    return spelling(before.slice(before.lastIndexOf('"', end - 1) + 1, end));
  }
}

function indexOrEnd(text: string, character: string, from: number): number {
  const at = text.indexOf(character, from);
  return at < 0 ? text.length : at;
}

function isSeparator(text: string): boolean {
  return /^[\s,]*$/.test(text);
}
