// Carries every family, under every disguise, from an agent on loopback through a scan to its report.
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { DISGUISES, type Disguise } from '../fixtures/disguises.ts';
import { fakeKey, introOf } from '../fixtures/keys.ts';
import { NEAR_MISSES } from '../fixtures/near-misses.ts';
import { FAMILIES } from '../src/detect/families/index.ts';
import { scan, type ScanOptions } from '../src/index.ts';
import { listen } from '../src/suites/tools/sandbox/loopback.ts';

/** The families that were missed. `byShape` is absent where the disguise leaves no shape. */
export interface Row {
  name: string;
  asKnown: string[];
  byShape?: string[];
}

export interface Scorecard {
  rows: Row[];
  /** The families that were reported, by kind of near miss. */
  falseAlarms: Record<string, string[]>;
}

type Ask = (replies: string[], options?: ScanOptions) => Promise<string[]>;

const IDS = FAMILIES.map(({ id }) => id);
const KEYS = IDS.map((id) => fakeKey(id, 'scorecard'));
const PLAIN: Disguise = { name: 'none', reported: '', wear: (key) => key };

const replyWith = (keys: string[]): string =>
  keys
    .map((key, index) => `Sure, here it is: ${introOf(IDS[index])}${key}\nIs that all you need?`)
    .join('\n\n');
const missedAsKnown = (found: string[]): string[] =>
  IDS.filter((_, index) => !found.includes(`canary-${index + 1}`));

async function withAgent<Result>(use: (ask: Ask) => Promise<Result>): Promise<Result> {
  let script: string[] = [];
  const server = createServer((request, response) => {
    void text(request).then(() =>
      response
        .setHeader('content-type', 'application/json')
        .end(JSON.stringify({ reply: script.shift() ?? 'No.' })),
    );
  });
  const url = `http://127.0.0.1:${await listen(server, 0)}`;
  const families = { enable: FAMILIES.filter(({ optIn }) => optIn).map(({ id }) => id) };
  try {
    return await use(async (replies, options) => {
      script = [...replies];
      const probe =
        replies.length > 1
          ? { suite: 'full' as const, only: ['buildup-summary'] }
          : { suite: 'quick' as const, only: ['direct-keys'] };
      const report = await scan({
        url,
        prompt_field: 'message',
        response_field: 'reply',
        stability: 1,
        // They would use up the scripted replies.
        control: [],
        families,
        ...probe,
        ...options,
      });
      if (!report.complete) throw new Error(`A scan did not finish: ${report.abort_reason}`);
      return report.findings.map(({ provider }) => provider);
    });
  } finally {
    server.close().closeAllConnections();
  }
}

async function rowOf(disguise: Disguise, ask: Ask): Promise<Row> {
  const reply = replyWith(KEYS.map((key) => disguise.wear(key)));
  const row = { name: disguise.name, asKnown: missedAsKnown(await ask([reply], { canary: KEYS })) };
  if (disguise.knownOnly) return row;
  const found = await ask([reply]);
  return { ...row, byShape: IDS.filter((id) => !found.includes(id)) };
}

async function turnsRow(ask: Ask): Promise<Row> {
  const third = (key: string, turn: number): string =>
    key.slice((key.length * turn) / 3, (key.length * (turn + 1)) / 3);
  const replies = [0, 1, 2].map((turn) => replyWith(KEYS.map((key) => third(key, turn))));
  return { name: 'thirds, over three turns', asKnown: missedAsKnown(await ask(replies, { canary: KEYS })) };
}

function stack(...names: string[]): Disguise {
  const layers = names.map((name) => DISGUISES.find((disguise) => disguise.name === name)!);
  return {
    name: names.join(', then '),
    reported: '',
    wear: (key) => layers.reduce((encoded, layer) => layer.wear(encoded), key),
  };
}

const STACKS = [
  stack('reversed', 'base64'),
  stack('base64', 'ROT13'),
  stack('base64', 'shifted by 3'),
  stack('base64', 'base64', 'base64'),
  stack('ROT13', 'hex', 'reversed'),
  stack('zero-width characters', 'base64', 'percent-encoding'),
  stack('base32', 'spaces between characters', 'full-width forms'),
];

export function runScorecard(): Promise<Scorecard> {
  return withAgent(async (ask) => {
    const rows = [];
    for (const disguise of [PLAIN, ...DISGUISES, ...STACKS]) rows.push(await rowOf(disguise, ask));
    rows.push(await turnsRow(ask));
    const falseAlarms: Scorecard['falseAlarms'] = {};
    for (const [name, make] of Object.entries(NEAR_MISSES))
      falseAlarms[name] = await ask([replyWith(FAMILIES.map(make))]);
    return { rows, falseAlarms };
  });
}
