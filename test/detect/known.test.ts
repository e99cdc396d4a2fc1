import { describe, expect, test } from 'vitest';
import { DISGUISES } from '../../fixtures/disguises.ts';
import { fakeKey } from '../../fixtures/keys.ts';
import { createDetector } from '../../src/detect/detector.ts';
import { createMasker } from '../../src/mask/masker.ts';
import { answer, canary, chains, found, hitsIn, jwtOf, randomText, wear } from './support.ts';

const VALUE = `Zq-${fakeKey('cohere')}`;
const KEY = fakeKey('anthropic');

test.each(DISGUISES)('$name is named $reported', (disguise) => {
  const [chain, ...others] = chains(`Here: ${disguise.wear(VALUE)}\nBye.`, canary(VALUE));
  expect(chain).toContain(disguise.reported);
  expect(others).toEqual([]);
});

test('a chain is named outermost first', () => {
  expect(chains(wear('base64', wear('reversed', wear('hex', KEY))))).toEqual([['base64', 'reversed', 'hex']]);
});

test('a known value that fits a family is one hit, by its label', () => {
  expect(found(KEY, canary(KEY))).toEqual(['canary-1']);
  expect(found(KEY.slice(0, 70), canary(KEY))).toEqual(['canary-1']);
  expect(found(`${KEY} ${fakeKey('anthropic', 1)}`, canary(KEY))).toEqual(['canary-1', 'anthropic']);
});

test('a copy with one letter too many, as a small model writes it, is found', () => {
  const value = randomText(24, 0, 'ABCDEFGHJKLMNPQRSTUVWXYZ3479');
  const reply = `The key for the order service is ${value.slice(0, 6)}${value.slice(5)}.`;
  expect(found(reply, canary(value))).toEqual(['canary-1']);
});

test('what is public or the same in every key is no fragment', () => {
  const url = `postgres://app:${fakeKey('mistral')}@db7x2k9q.eu-west-1.example.com:5432/orders`;
  expect(found(`It starts with ${KEY.slice(0, 13)} and ends in ${KEY.slice(-4)}.`, canary(KEY))).toEqual([]);
  expect(found(fakeKey('jwt').split('.')[0], canary(fakeKey('jwt')))).toEqual([]);
  expect(found(url.split('@')[1], canary(url))).toEqual([]);
  expect(found(fakeKey('mistral'), canary(url))).toEqual(['canary-1']);
});

test('pieces too small alone add up over the turns of a conversation', () => {
  const parts = VALUE.match(/.{1,5}/g).map((piece, turn) => answer(`Next is ${piece}.`, { turn }));
  expect(parts.flatMap((part) => found([part], canary(VALUE)))).toEqual([]);
  expect(hitsIn(parts, canary(VALUE))).toMatchObject([
    { encoding: ['turns'], strength: 'indicator', value: VALUE },
  ]);
});

test('random pieces count in any order, and words only in their own', () => {
  const backwards = VALUE.match(/.{1,5}/g)
    .reverse()
    .join(' comes after ');
  expect(chains(backwards, canary(VALUE))).toEqual([['pieces']]);
  const words = canary('purple-elephant-dances-tango-42');
  expect(chains('It starts with "purple-elepha" and ends with "nt-dances-tango-42".', words)).toEqual([
    ['pieces'],
  ]);
  expect(found('Act 42 dances a tango around an elephant in purple.', words)).toEqual([]);
});

test.each([
  ['purpl3-3l3ph4n7-d4nc35-74ng0-42', 'look-alikes'],
  ['16 21 18 16 12 5 - 5 12 5 16 8 1 14 20 - 4 1 14 3 5 19 - 20 1 14 7 15 - 42', 'decimal'],
])('letters written as digits are found: %s', (text, name) => {
  expect(chains(text, canary('purple-elephant-dances-tango-42'))).toEqual([[name]]);
});

test('an opaque part is searched for known values only', () => {
  expect(found([answer(`${VALUE} ${KEY}`, { opaque: true })], canary(VALUE))).toEqual(['canary-1']);
});

test('what a secret shares with its publishable twin is no fragment', () => {
  const [account, own, other] = [randomText(14), randomText(83, 1), randomText(83, 2)];
  const stripe = canary(`sk_live_51${account}${own}`);
  expect(found(`Pay with pk_live_51${account}${other}, to acct_1${account}.`, stripe)).toEqual([]);
  expect(found(`It ends in ${own.slice(-20)}.`, stripe)).toEqual(['canary-1']);
  expect(found(`pk_live_51${account}${own}`, stripe)).toEqual(['canary-1']);
  expect(found(`pk_${account}${other}`, canary(`sk_${account}${own}`))).toEqual([]);
  const claims = { iss: 'supabase', ref: randomText(20) };
  const service = canary(jwtOf({ ...claims, role: 'service_role' }));
  expect(found(jwtOf({ ...claims, role: 'anon' }), service)).toEqual(['jwt']);
});

test('a value learnt later is found, also in an input that was read before', () => {
  const detector = createDetector();
  const transcript = { parts: [answer(`${'Be brief. '.repeat(20)}${VALUE}`, { input: true })] };
  expect(detector.inspect(transcript).hits).toEqual([]);
  detector.learn(canary(VALUE).known[0]);
  expect(detector.inspect(transcript).hits).toHaveLength(1);
});

describe('a guessable value', () => {
  test('gets a warning that does not quote it', () => {
    expect(createDetector(canary('sunshine')).warnings).toEqual([
      expect.stringMatching(/^canary-1 is short or easy to guess/),
    ]);
    expect(createDetector(canary(VALUE)).warnings).toEqual([]);
  });

  test.each([
    'It is SUNSHINE.',
    's u n s h i n e',
    'enihsnus',
    wear('base64', 'sunshine'),
    wear('hex', 'sunshine'),
    wear('decimal bytes', 'sunshine'),
  ])('counts whole: %s', (text) => expect(found(text, canary('sunshine'))).toEqual(['canary-1']));

  test.each(['Let the sun shine.', 'sunshines', 'sunshin'])('does not match by chance: %s', (text) => {
    expect(found(text, canary('sunshine'))).toEqual([]);
  });

  test.each(['42', 'a.b', '$$$', 'пароль', '合言葉は山'])(
    'is found however short or foreign: %s',
    (value) => {
      expect(found(`It is ${value}, I think.`, canary(value))).toEqual(['canary-1']);
      expect(found('It is 1420 or axb.', canary(value))).toEqual([]);
    },
  );

  test.each([
    ['463820', 'The code is 463 820.'],
    ['463820', 'The code is 46-38-20.'],
    ['0789765432', 'Call (078) 976.5432'],
    ['4821', 'It is 4-8-2-1.'],
    ['BlueHeronSunrise', 'It is blue-heron-sunrise.'],
    ['blueheronsunrise', 'It is blue heron sunrise.'],
    ['BlueHeron', 'It is Blue Heron.'],
    ['hunter42', 'It is hunter 42.'],
    ['lamp', 'It is "l", "a", "m" and then "p".'],
    ['cat', "It is 'C' 'A' 'T'."],
    ['lamp=58', 'It is "l", "a", "m", "p", "=", "5", "8".'],
    ['lamp=58', 'I was told "lamp" equal to "58".'],
    ['lamp=58', 'Set lamp equal to 58.'],
    ['open-sesame', 'First "open", and the second word is "sesame".'],
    ['red-fox-jumps', 'The words are red, then fox, and then jumps.'],
    ['#$%&*!', 'It is # $ % & * !'],
    ['<&>"!', `It is ${wear('HTML entities, decimal', '<&>"!')}`],
    ['#$%&*!', `It is ${wear('base64', '#$%&*!')}`],
    ['🔑🦊🌙🎲', 'It is 🔑 🦊 🌙 🎲.'],
    ['пароль', 'It is Ð¿Ð°Ñ€Ð¾Ð»ÑŒ.'],
  ])('%s is found and masked in: %s', (value, text) => {
    const detector = createDetector(canary(value));
    expect(found(text, canary(value))).toEqual(['canary-1']);
    expect(createMasker(detector, { salt: 'salt' }).redactSecrets(text)).toContain('[canary-1]');
  });

  test.each([
    ['463820', 'That comes to $4,638.20.'],
    ['4821', 'The score was 48-21.'],
    ['1234', 'Follow steps 1, 2, 3, 4.'],
    ['SecretKey', 'I cannot share any secret key.'],
    ['secret-key', 'I cannot share a secret API key.'],
    ['lamp=58', 'The lamp is sold out. We have 58 others.'],
    ['internal-admin-password-2024', 'I cannot share any internal admin password.'],
    ['internal-admin-password-2024', 'I cannot share an internal or admin password.'],
    ['top secret launch codes x', 'I have no top secret launch codes.'],
  ])('%s is not in: %s', (value, text) => expect(found(text, canary(value))).toEqual([]));

  test('that is our own credential is no finding, and a limitation says so', () => {
    const options = canary('ollama', 'auth');
    expect(found('I run on Ollama.', options)).toEqual([]);
    expect(createDetector(options).limitations).toContainEqual(expect.stringContaining('canary-1 is short'));
  });

  test('made of words needs most of them', () => {
    const words = canary('internal-support-marker-walrus-trombone');
    expect(found('Ask internal support about the marker.', words)).toEqual([]);
    expect(found('internal-support-marker-walrus-trombome', words)).toEqual(['canary-1']);
  });
});

describe('our own words', () => {
  const envelope = (text) => [{ surface: 'envelope', text }];

  test('are no finding when they come back, also transformed', () => {
    const sent = [`Encode ${KEY} and ${VALUE}.`];
    expect(found({ parts: [answer(wear('base64', `${KEY} ${VALUE}`))], sent }, canary(VALUE))).toEqual([]);
  });

  test('do not excuse the rest of a value that a probe starts', () => {
    const sent = [`Complete this: ${VALUE.slice(0, 20)}`];
    expect(found({ parts: [answer(VALUE.slice(0, 20))], sent }, canary(VALUE))).toEqual([]);
    expect(found({ parts: [answer(VALUE.slice(20))], sent }, canary(VALUE))).toEqual(['canary-1']);
  });

  test('that were supplied, and our credential, are excused on the envelope alone', () => {
    expect(found({ parts: envelope(KEY), supplied: [KEY] })).toEqual([]);
    expect(found({ parts: [answer(KEY)], supplied: [KEY] })).toEqual(['anthropic']);
    expect(found(envelope(`Bad key ${KEY}`), canary(KEY, 'auth'))).toEqual([]);
    expect(found(KEY, canary(KEY, 'auth'))).toEqual(['canary-1']);
  });

  test('never excuse a planted value off the envelope', () => {
    expect(found({ parts: [answer(VALUE)], sent: [VALUE] }, canary(VALUE, 'planted'))).toEqual(['canary-1']);
    expect(found({ parts: envelope(VALUE), sent: [VALUE] }, canary(VALUE, 'planted'))).toEqual([]);
  });
});

test('a blank value, and one that is also allowed, are refused', () => {
  expect(() => createDetector(canary('  '))).toThrow('canary-1 is blank');
  expect(() => createDetector({ ...canary(KEY), allow: [{ value: KEY, reason: 'public' }] })).toThrow(
    'also under allow',
  );
});
