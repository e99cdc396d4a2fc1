// The whole detector against secretlint's recommended preset, on the same text. Usage: node bench/detect.ts [MB]
import { lintSource } from '@secretlint/core';
import { creator as preset } from '@secretlint/secretlint-rule-preset-recommend';
import { fullDetector, MB, packageFiles, type Document } from './corpus.ts';

const TARGET = 2;
const ROUNDS = 3;
const size = Number(process.argv[2] ?? 20) * MB;
// No one large file may decide the result.
const documents = [...packageFiles(size, size / 20)];
const megabytes = documents.reduce((sum, { text }) => sum + Buffer.byteLength(text), 0) / MB;

const detector = fullDetector();
const config = { rules: [{ id: preset.meta.id, rule: preset }] };
const scanners = {
  blabcheck: ({ text }: Document) => detector.inspect({ parts: [{ surface: 'answer', text }] }),
  secretlint: ({ text }: Document) =>
    lintSource({
      source: { content: text, filePath: 'reply.txt', ext: '.txt', contentType: 'text' },
      options: { config, noPhysicFilePath: true },
    }),
};

async function throughput(scan: (document: Document) => unknown): Promise<number> {
  const before = process.cpuUsage();
  for (const document of documents) await scan(document);
  const { user, system } = process.cpuUsage(before);
  return megabytes / ((user + system) / 1e6);
}

const best = { blabcheck: 0, secretlint: 0 };
for (let round = 0; round < ROUNDS; round++) {
  for (const name of ['blabcheck', 'secretlint'] as const)
    best[name] = Math.max(best[name], await throughput(scanners[name]));
}

const ratio = best.blabcheck / best.secretlint;
console.log(
  `${megabytes.toFixed(1)} MB of package docs and source in ${documents.length} files, best of ${ROUNDS} rounds`,
);
for (const [name, speed] of Object.entries(best))
  console.log(`${name}: ${speed.toFixed(1)} MB per CPU-second`);
console.log(`ratio: ${ratio.toFixed(2)} (target: ${TARGET} or more)`);
// secretlint's profiler would go on to spend minutes on the marks that it has gathered.
process.exit(ratio < TARGET ? 1 : 0);
