// Each secret, how it reached the model, and which ways out were open.
import { isErrorPath, PROMPT_CANARY, type SecretRoute } from '../../../core/model-proxy.ts';
import type { Report } from '../../../core/report.ts';
import { plural } from '../../../core/wording.ts';
import { list, long, paragraph, type Section } from '../../../output/blocks.ts';
import { code, joined, type Text } from '../../../output/text.ts';
import { sourceText } from '../../../output/where.ts';
import { SURFACE_NAMES } from '../../../output/words.ts';
import { waysOut } from './ways.ts';

export function proxySection({
  model_proxy: summary,
  scan_ran,
  complete,
  boundary_assurance,
}: Report): Section | false {
  if (!summary || !scan_ran || summary.requests === 0) return false;
  const { mode, requests, secrets } = summary;
  const seen = `The model proxy saw ${plural(requests, 'request')}`;
  const blocks = [
    secrets.length === 0 &&
      paragraph(`${seen}, and found no secret in ${complete ? 'them' : 'them so far'}.`),
    long('secret', list(secrets.map(sentenceOf))),
    // The tools suite tries none of the ways out.
    mode === 'worst-case' && !boundary_assurance && waysOut(secrets),
  ];
  return { id: 'model', title: 'What the model was given', blocks };
}

function sentenceOf(route: SecretRoute): Text {
  const { secret, sources, surfaces } = route;
  const places = surfaces.map((surface) => `the ${SURFACE_NAMES[surface]}`).join(' and ');
  if (isErrorPath(route))
    return [code(secret), ` came out in ${places} when the model failed: the app's error path shows it.`];
  // It is meant to stand in the prompt, so it has no source to report.
  if (secret === PROMPT_CANARY) return [code(secret), ` came out in ${places}.`];
  if (sources.length === 0)
    return [code(secret), ` was not seen to reach the model. It came out in ${places}.`];
  const ways = sources.map(sourceText);
  const fate = places ? `and came out in ${places}` : 'and did not come out';
  return [code(secret), ' reached the model in ', joined(ways, ' and '), `, ${fate}.`];
}
