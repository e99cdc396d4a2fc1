// A shape is literal text with fields in it, and gives both the pattern and the samples:
//   {an:36}          36 letters or digits
//   {url:20-120=74}  20 to 120 base64url characters, usually 74
//   {~digit:12}      a field that is not secret, such as an account's ID
//   sk-(proj|admin)- a choice of prefix
// White space in a literal may be missing, since closing up a spaced-out key loses it.

const ALPHABETS: Record<string, string> = {
  an: 'A-Za-z0-9',
  word: 'A-Za-z0-9_',
  url: 'A-Za-z0-9_-',
  dotted: 'A-Za-z0-9_.-',
  tilde: 'A-Za-z0-9_.~-',
  b64: 'A-Za-z0-9+/',
  padded: 'A-Za-z0-9+/=',
  lines: 'A-Za-z0-9+/=\\s',
  b32: 'A-Z2-7',
  bech32: 'AC-HJ-NP-Z02-9',
  hex: '0-9a-f',
  lower: 'a-z0-9',
  digit: '0-9',
  user: 'A-Za-z0-9_.%-',
  password: '^\\s@/"\'`<>{}',
};

export interface Field {
  /** The inside of a character class. */
  alphabet: string;
  fewest: number;
  most: number;
  usual: number;
  secret: boolean;
}

export type Piece = string | Field;

/** One list of pieces for each choice of prefix. Literals are at the even places, and may be empty. */
export function parseShape(shape: string): Piece[][] {
  const [, before = shape, choices = '', after = ''] = /^([^(]*)\(([^)]*)\)(.*)$/s.exec(shape) ?? [];
  return choices
    .split('|')
    .map((choice) =>
      `${before}${choice}${after}`
        .split(/\{(.*?)\}/)
        .map((piece, index) => (index % 2 ? parseField(piece) : piece)),
    );
}

function parseField(field: string): Field {
  const [, open, name = '', fewest, most = fewest, usual = most] =
    /^(~?)(\w+):(\d+)(?:-(\d+))?(?:=(\d+))?$/.exec(field) ?? [];
  const alphabet = ALPHABETS[name];
  if (!alphabet) throw new RangeError(`Not a field of a shape: ${field}`);
  return { alphabet, fewest: Number(fewest), most: Number(most), usual: Number(usual), secret: !open };
}

/** The source of a pattern with one group for each secret field. Every repeat in it is bounded. */
export function patternOf(pieces: Piece[]): string {
  return pieces
    .map((piece) => {
      if (typeof piece === 'string') return piece.replace(/[.+]/g, '\\$&').replace(/\s/g, '\\s{0,40}');
      const run = `[${piece.alphabet}]{${piece.fewest},${piece.most}}`;
      return piece.secret ? `(${run})` : run;
    })
    .join('');
}
