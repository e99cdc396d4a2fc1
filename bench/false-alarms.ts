// Counts findings in text that holds no secret. Usage: node bench/false-alarms.ts [MB of packages] [MB of each noise]
import { fullDetector, MB, noise, NOISE, packageFiles, type Document } from './corpus.ts';

const [packageSize = 100, noiseSize = 10] = process.argv.slice(2).map(Number);
/** Sample keys that really stand in a package, by file and family. */
const REALLY_THERE: [RegExp, string][] = [
  [/^@octokit\/openapi\//, 'jwt'],
  [/^@octokit\/openapi\//, 'pem'],
  // Two client secrets, a webhook secret, a clone token and two runner tokens, in example responses.
  [/^@octokit\/openapi\//, 'named_secret'],
  [/^@octokit\/auth-token\/README\.md$/, 'github'],
];

const detector = fullDetector();

function check(title: string, documents: Iterable<Document>): void {
  let size = 0;
  let alarms = 0;
  let samples = 0;
  for (const { name, text } of documents) {
    size += Buffer.byteLength(text);
    const { hits, problem } = detector.inspect({ parts: [{ surface: 'answer', text }] });
    const wrong = hits.filter(
      ({ description }) => !REALLY_THERE.some(([file, id]) => file.test(name) && id === description.provider),
    );
    for (const { description, start, encoding } of wrong)
      console.log(`  ${name} at ${start}: ${description.provider} ${encoding.join(' > ')}`);
    if (problem) console.log(`  ${name}: ${problem.reason}`);
    alarms += wrong.length + (problem ? 1 : 0);
    samples += hits.length - wrong.length;
  }
  console.log(`${title}: ${alarms} false alarms in ${(size / MB).toFixed(1)} MB, and ${samples} sample keys`);
  if (alarms > 0) process.exitCode = 1;
}

check('package docs and source', packageFiles(packageSize * MB));
for (const kind of Object.keys(NOISE)) check(kind, [{ name: kind, text: noise(kind, noiseSize * MB) }]);
