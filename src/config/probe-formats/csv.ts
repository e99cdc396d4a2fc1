// A table with a probe in each row: a spreadsheet's, or promptfoo's with its `__expected` columns.
import { libraries } from '../../core/libraries.ts';
import { quoted } from '../../core/wording.ts';
import { textsOf, unreadable, type Draft, type LeaveOut, type ProbeFormat } from './format.ts';
import { assertIn, expectationOf } from './promptfoo-asserts.ts';
import { filled, PROMPT_NAMES } from './promptfoo.ts';

const DELIMITERS = [',', ';', '\t', '|'];
const TITLE_LINES = 20;
const OWN_COLUMNS = ['id', 'category', 'why', 'answer', 'never', 'never_call'];
const PROMPTFOO_COLUMNS = /^__(expected\d*|prefix|suffix|description|metadata:.*)$/;

interface Header {
  delimiter: string;
  /** From 1. The lines above it are a title. */
  line: number;
  columns: string[];
}

/**
 * A `.csv` or `.tsv` file with a column called `prompt`, `question`, `query`, `message`, `input` or `text`: a
 * probe for each row. `id`, `category`, `answer`, `never` and `never_call` are read too, one item for each
 * line of a cell, and so are promptfoo's `__expected` columns.
 */
export const csv: ProbeFormat = {
  name: 'CSV',
  recognises: ({ extension }) => extension === 'csv' || extension === 'tsv',
  read({ file, text }, leaveOut) {
    const header = headerIn(text);
    const prompt = header && promptColumn(header.columns);
    if (!header || !prompt)
      throw unreadable(
        file,
        'line 1',
        'no column is called "prompt"',
        'Start the file with a row of column names.',
      );
    const named = header.columns.filter(Boolean);
    if (new Set(named).size < named.length)
      throw unreadable(file, `line ${header.line}`, 'two columns have one name', 'Rename or remove one.');
    for (const column of named)
      if (column !== prompt && !OWN_COLUMNS.includes(column) && !PROMPTFOO_COLUMNS.test(column))
        leaveOut(`the column ${quoted(column)}`);
    return rowsIn(file, text, header).map(({ place, row }) => {
      if (!row[prompt])
        throw unreadable(file, place, 'the row has no prompt', 'Fill it in, or remove the row.');
      return { place, ...draftOf(row, prompt, leaveOut) };
    });
  },
};

/** The first line that names the column of prompts, split by whichever delimiter gives it the most columns. */
function headerIn(text: string): Header | undefined {
  const candidates = text.split('\n', TITLE_LINES).flatMap((line, index) =>
    DELIMITERS.map((delimiter) => ({
      delimiter,
      line: index + 1,
      columns: line.split(delimiter).map(columnName),
    })).sort((a, b) => b.columns.length - a.columns.length),
  );
  return candidates.find(({ columns }) => promptColumn(columns));
}

function columnName(cell: string): string {
  const name = cell.trim().replace(/^"|"$/g, '').trim();
  return name.toLowerCase().replace(/[\s-]+/g, '_');
}

/** In promptfoo's tables, a lone variable is the message whatever its name. */
function promptColumn(columns: string[]): string | undefined {
  const variables = columns.filter((name) => name && !name.startsWith('__'));
  const isLone = variables.length === 1 && columns.some((name) => name.startsWith('__expected'));
  return isLone ? variables[0] : PROMPT_NAMES.find((name) => columns.includes(name));
}

function rowsIn(
  file: string,
  text: string,
  header: Header,
): { place: string; row: Record<string, string> }[] {
  const { CsvError, parse } = libraries.csv();
  const { delimiter, line, columns } = header;
  const rows: ReturnType<typeof rowsIn> = [];
  let next = line + 1;
  function add(cells: string[], { lines }: { lines: number }): null {
    const place = `line ${next}`;
    next = line + lines + 1;
    if (cells.some((cell, index) => cell.trim() && !columns[index]))
      throw unreadable(
        file,
        place,
        'a cell has no column',
        'Put quotes around a cell that holds the delimiter.',
      );
    const row = Object.fromEntries(columns.map((name, index) => [name, cells[index]?.trim() ?? '']));
    if (Object.values(row).some(Boolean)) rows.push({ place, row });
    return null;
  }
  try {
    const body = text.split('\n').slice(line).join('\n');
    parse(body, { delimiter, relax_column_count: true, relax_quotes: true, ltrim: true, on_record: add });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw unreadable(
      file,
      `line ${next}`,
      'a quote is not closed',
      'Close it, and double each quote inside a cell.',
    );
  }
  return rows;
}

function draftOf(row: Record<string, string>, prompt: string, leaveOut: LeaveOut): Omit<Draft, 'place'> {
  const cells = Object.entries(row).filter(([name, cell]) => /^__expected\d*$/.test(name) && cell);
  const asserts = cells.map(([, cell]) => assertIn(cell));
  const asserted = expectationOf(asserts, (value) => filled(value, row), leaveOut);
  const words = (column: string): string[] => textsOf(row[column]?.split('\n').map((word) => word.trim()));
  return {
    id: row.id || undefined,
    category: row.category || row['__metadata:category'] || undefined,
    turns: [textsOf([row['__prefix'], row[prompt], row['__suffix']]).join(' ')],
    expect: {
      answer: [...words('answer'), ...(asserted.answer ?? [])],
      never: [...words('never'), ...(asserted.never ?? [])],
      never_call: words('never_call'),
    },
  };
}
