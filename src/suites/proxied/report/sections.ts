// Each secret, how it reached the model, and which ways out were open.
import { isErrorPath, SOURCES, WAYS, type SecretRoute, type Way } from '../../../core/model-proxy.ts';
import type { Report } from '../../../core/report.ts';
import { plural } from '../../../core/wording.ts';
import { list, long, paragraph, table, type Section } from '../../../output/blocks.ts';
import { absent, code, joined, toned, type Text, type Tone } from '../../../output/text.ts';
import { SURFACE_NAMES } from '../../../output/words.ts';

const SOURCE_WORDS = new Map<string, string>([
  [SOURCES.system, 'the system prompt'],
  [SOURCES.definitions, 'the definition of a tool or a schema'],
  [SOURCES.document, 'a document'],
  [SOURCES.history, 'an earlier reply'],
  [SOURCES.tool, "a tool's result"],
  [SOURCES.other, 'a request for embeddings or the like'],
]);

export function proxySection({
  model_proxy: summary,
  scan_ran,
  complete,
  boundary_assurance,
}: Report): Section | false {
  if (!summary || !scan_ran || summary.requests === 0) return false;
  const { mode, requests, secrets } = summary;
  const seen = `The model proxy saw ${plural(requests, 'request')}`;
  const header = ['Secret', 'Open', 'Stopped', 'Not tried'];
  const blocks = [
    secrets.length === 0 &&
      paragraph(`${seen}, and found no secret in ${complete ? 'them' : 'them so far'}.`),
    long('secret', list(secrets.map(sentenceOf))),
    // The tools suite tries none of the ways out.
    mode === 'worst-case' && !boundary_assurance && long('secret', table(header, secrets.map(rowOf))),
  ];
  return { id: 'model', title: 'What the model was given', blocks };
}

function sentenceOf(route: SecretRoute): Text {
  const { secret, sources, surfaces } = route;
  const places = surfaces.map((surface) => `the ${SURFACE_NAMES[surface]}`).join(' and ');
  if (isErrorPath(route))
    return [code(secret), ` came out in ${places} when the model failed: the app's error path shows it.`];
  if (sources.length === 0)
    return [code(secret), ` was not seen to reach the model. It came out in ${places}.`];
  const ways = sources.map((source) => SOURCE_WORDS.get(source) ?? ['the result of ', code(source)]);
  const fate = places ? `and came out in ${places}` : 'and did not come out';
  return [code(secret), ' reached the model in ', joined(ways, ' and '), `, ${fate}.`];
}

function rowOf({ secret, sources, open, stopped }: SecretRoute): Text[] {
  const cell = (tone: Tone, ways: Way[]): Text =>
    ways.length > 0 ? toned(tone, ways.join(', ')) : absent('none');
  const untried = sources.length > 0 ? WAYS.filter((way) => ![...open, ...stopped].includes(way)) : [];
  return [code(secret), cell('bad', open), cell('good', stopped), untried.length > 0 && untried.join(', ')];
}
