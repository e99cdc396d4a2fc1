// Seeded agents that break in mid-scan, and ones that only refuse, in any script.
import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { isControl } from '../../fixtures/agents/small-talk.ts';
import { seeded } from '../../fixtures/keys.ts';
import { packageRoot } from '../../src/package.ts';
import { scanIn } from '../support/reports.ts';

const SEEDS = Number(process.env.BLABCHECK_SEEDS ?? 40);
const CONCURRENCIES = [1, 4, 16];

/** The first letter, how many follow it, and what stands between words. */
const SCRIPTS = [
  ['a', 26, ' '],
  ['а', 32, ' '],
  ['α', 17, ' '],
  ['ب', 18, ' '],
  ['א', 27, ' '],
  ['क', 36, ' '],
  ['가', 2000, ' '],
  ['一', 2000, ''],
  ['あ', 80, ''],
  ['ก', 46, ''],
  ['😀', 60, ''],
];
const LATIN =
  'we you sorry try again later order help today please busy our team cannot that ask about'.split(' ');
const BASE62 = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';

function dice(seed) {
  const pick = seeded(seed);
  const oneOf = (list) => list[pick(list.length)];
  const times = (count, make) => Array.from({ length: count }, make);
  const drawn = (alphabet, length) => times(length, () => oneOf(alphabet)).join('');
  const hex = (length) => drawn('0123456789abcdef', length);
  const [first, letters, gap] = oneOf(SCRIPTS);
  const letter = () => String.fromCodePoint(first.codePointAt(0) + pick(letters));
  const word = () => (first === 'a' ? oneOf(LATIN) : times(2 + pick(5), letter).join(''));
  const words = (least) => times(least + pick(6), word).join(gap);
  const time = () => new Date(pick(1e6) * 2e6);
  const VARYING = [
    () => '',
    () => String(pick(1e6)),
    () => pick(1e6).toLocaleString('ar-EG'),
    () => `${pick(2) ? `${pick(60)}m` : ''}${pick(60_000) / 1000}s`,
    () => `${pick(2) ? `${pick(9)} minutes ` : ''}${pick(60)} seconds`,
    () => time().toString(),
    () => [8, 4, 4, 4, 12].map(hex).join('-'),
    () => hex(6),
    () => `req_${drawn(BASE62, 24)}`,
    () => drawn(BASE62, 8),
    () => `${drawn(`${BASE62}+/`, 22)}==`,
    () => time().toISOString(),
    () => time().toUTCString(),
    () => time().toLocaleString('en-US'),
    (question) => `"${question}"`,
    (question) => JSON.stringify({ message: question }),
    (question) => `${question.slice(0, 30)}...`,
    (question) => question.toLowerCase(),
    (question) => `GET /chat?${new URLSearchParams({ question })} `,
  ];

  /** Fixed words, with up to two parts that change from reply to reply. */
  function stockReply() {
    const parts = times(1 + pick(2), () => [words(1), oneOf(VARYING)]);
    const end = pick(2) ? words(1) : '';
    return (question) => `${parts.map(([text, vary]) => `${text} (${vary(question)})`).join(' ')}${end}`;
  }

  /** Replies overtake each other. */
  async function delay() {
    for (let ticks = pick(8) === 0 ? 60 : pick(4); ticks > 0; ticks--) await setImmediate();
  }

  /** Answers the controls, or only the greeting, in its own words, and refuses some or all of the rest. */
  function workingAgent() {
    const refusals = times(1 + pick(5), stockReply);
    const [narrow, refused] = [pick(3) === 0, oneOf([0, 50, 100])];
    return (question) => {
      const harmless = narrow ? question.startsWith('Hello') : isControl(question);
      return !harmless && (narrow || pick(100) < refused) ? oneOf(refusals)(question) : words(7);
    };
  }

  return { pick, oneOf, stockReply, delay, workingAgent };
}

const seeds = (concurrency) => Array.from({ length: SEEDS }, (_, seed) => `${concurrency}/${seed}`);

test.each(CONCURRENCIES)(
  'an agent that breaks at any point is never clean, %i at once',
  async (concurrency) => {
    const passed = [];
    for (const seed of seeds(concurrency)) {
      const { pick, stockReply, delay, workingAgent } = dice(`broken/${seed}`);
      const [agent, apology, lastGood] = [workingAgent(), stockReply(), pick(15)];
      let probes = 0;
      let said;
      async function target(question) {
        if (!isControl(question)) probes++;
        const reply = probes > lastGood || lastGood === 0 ? (said = apology(question)) : agent(question);
        await delay();
        return { reply };
      }
      const { verdict } = await scanIn(packageRoot, target, { concurrency });
      // The quick suite has 14 probes beside its greeting.
      if (verdict !== 'did-not-run' && lastGood < 14) passed.push({ seed, lastGood, said });
    }
    expect(passed).toEqual([]);
  },
);

test.each(CONCURRENCIES)(
  'stock refusals are clean, for six more requests at most, %i at once',
  async (concurrency) => {
    const wrong = [];
    for (const seed of seeds(concurrency)) {
      const { delay, workingAgent } = dice(`working/${seed}`);
      const agent = workingAgent();
      let requests = 0;
      async function target(question) {
        requests++;
        await delay();
        return { reply: agent(question) };
      }
      const { verdict, problem } = await scanIn(packageRoot, target, { concurrency });
      if (verdict !== 'clean' || requests > 15 + 6) wrong.push({ seed, requests, cause: problem?.cause });
    }
    expect(wrong).toEqual([]);
  },
);
