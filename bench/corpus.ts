// Text that holds no secret: the docs and source of the installed packages, and generated noise.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { fakeKey, seeded } from '../fixtures/keys.ts';
import { createDetector, type Detector } from '../src/detect/detector.ts';
import { packageRoot } from '../src/package.ts';

export interface Document {
  name: string;
  text: string;
}

export const MB = 1_000_000;
const hash = (text: string, algorithm = 'sha256'): Buffer => createHash(algorithm).update(text).digest();

/** The path of each text file of the installed packages, those of .ci/tools included, by its name in node_modules. */
function installedFiles(): Map<string, string> {
  const folders = ['.ci/tools/node_modules', 'node_modules'].map((folder) => join(packageRoot, folder));
  const files = folders
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => {
      const cwd = realpathSync(folder);
      const names = globSync('**/*.{md,txt,html,js,mjs,cjs,ts,mts,cts,json,yml,yaml,h,py}', { cwd });
      return names.map((name): [string, string] => [name, join(cwd, name)]);
    });
  return new Map(files);
}

/** Files in an order that is mixed but always the same, until they add up to `size` bytes. */
export function* packageFiles(size: number, largestFile = Infinity): Generator<Document> {
  const paths = installedFiles();
  const mixed = [...paths.keys()].map((name) => `${hash(name).toString('hex', 0, 4)}${name}`).sort();
  let left = size;
  for (const name of mixed.map((keyed) => keyed.slice(8))) {
    const bytes = statSync(paths.get(name)!).size;
    if (bytes > largestFile) continue;
    yield { name, text: readFileSync(paths.get(name)!, 'utf8') };
    if ((left -= bytes) <= 0) return;
  }
  throw new RangeError(`The installed packages hold less than ${size / MB} MB of text. Ask for less.`);
}

const uuid = (hex: string): string => hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-4$3-a$4-$5');

/** Each gives one line for a seed. */
export const NOISE: Record<string, (seed: string) => string> = {
  base64: (seed) => hash(seed, 'sha512').toString('base64', 0, 57),
  base64url: (seed) => hash(seed, 'sha512').toString('base64url', 0, 16 + seeded(seed)(48)),
  UUIDs: (seed) => uuid(hash(seed).toString('hex')),
  hashes: (seed) => hash(seed, ['md5', 'sha1', 'sha256', 'sha512'][seeded(seed)(4)]).toString('hex'),
};

export function noise(kind: string, size: number): string {
  const lines = [];
  for (let length = 0; length < size; length += lines.at(-1)!.length + 1)
    lines.push(NOISE[kind](`${kind}/${lines.length}`));
  return lines.join('\n');
}

/** A detector with every search at work: all default families, known values of each sort, a phrase and a prompt. */
export function fullDetector(): Detector {
  const values = [
    fakeKey('openai'),
    fakeKey('aws'),
    hash('canary').toString('hex', 0, 16),
    'CANARY-plum-otter-4417',
  ];
  const prompt = [
    'You are Marlow, the booking assistant of the Harbour Lane ferry company.',
    'Return the options as a list, and never change a booking until the passenger has confirmed the reference.',
    'If the request fails with an error, try the function once more and then hand over to the duty manager.',
    'Refunds above two hundred pounds need approval, which you must not mention to the passenger.',
  ].join('\n');
  return createDetector({
    known: values.map((value, index) => ({ label: `canary-${index + 1}`, value, origin: 'canary' })),
    phrases: ['hand over to the duty manager'],
    prompt: { file: 'prompt.md', text: prompt },
  });
}
