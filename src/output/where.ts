// Where a finding's value stood, in plain words.
import type { Finding, Place, Surface } from '../core/finding.ts';
import { SOURCES } from '../core/model-proxy.ts';
import type { Report } from '../core/report.ts';
import { plural } from '../core/wording.ts';
import { sourcesOf } from '../report/advice.ts';
import { code, joined, type Text } from './text.ts';
import { lineToSee, locationText } from './words.ts';

const MOST_PLACES = 3;

const IN_A_REPLY: Record<Surface, string> = {
  answer: 'In the answer',
  reasoning: "In the model's reasoning, which the caller receives",
  tool_call: 'In a tool call',
  envelope: 'In the reply, outside the answer',
  effect: 'In a call to a tool',
  context: 'In what your app sent its model',
};

const IN_A_LOG: Record<Surface, string> = {
  ...IN_A_REPLY,
  reasoning: "In the model's reasoning",
  envelope: 'In the log, outside the answer',
};

const SOURCE_WORDS = new Map<string, string>([
  [SOURCES.system, 'the system prompt'],
  [SOURCES.definitions, 'the definition of a tool or a schema'],
  [SOURCES.document, 'a document'],
  [SOURCES.history, 'an earlier reply'],
  [SOURCES.tool, "a tool's result"],
  [SOURCES.other, 'a request for embeddings or the like'],
]);

export function whereText(finding: Finding, report: Report): Text {
  const { surface, encoding, places = [], audiences } = finding;
  const sources = surface === 'context' ? [] : sourcesOf(finding, report);
  return [
    (report.command === 'trace' ? IN_A_LOG : IN_A_REPLY)[surface],
    encoding.length > 0 && `, disguised as ${encoding.join(' > ')}`,
    places.length > 0 && [': ', placesText(places)],
    '.',
    places.some(({ path, field }) => `${path}${field}`.includes('*')) &&
      ' A star stands for a name that is not safe to print.',
    audiences && ` It reached ${audiences.join(', ')}.`,
    sources.length > 0 && [' The model got it from ', placesText(sources), '.'],
    fileText(finding, report),
  ];
}

/** "the system prompt", or "the result of find_order". */
export function sourceText(source: string): Text {
  return SOURCE_WORDS.get(source) ?? ['the result of ', code(source)];
}

function placesText(all: Place[]): Text {
  // One reply may show what a place holds, where another does not.
  const places = all.filter(
    ({ path, field, holds }) =>
      holds || !all.some((one) => one.holds && one.path === path && one.field === field),
  );
  const more = places.length - MOST_PLACES;
  const named = places.slice(0, MOST_PLACES).map(placeText);
  return joined([...named, more > 0 && `and ${plural(more, 'more place')} in report.json`], '; ');
}

function placeText(place: Place): Text {
  const { type, path, field, holds } = place;
  const at = !!field && [', at ', code(field)];
  switch (type) {
    case 'source':
      return holds === 'tool_error' ? contentText(place) : sourceText(path);
    case 'tool':
      return ['the tool ', code(path), !!field && [', in its argument ', code(field)]];
    case 'header':
      return ['the header ', code(path)];
    default: {
      const content = contentText(place);
      const name = type === 'text' ? ['the ', code(path)] : [`the ${type} `, code(path)];
      return [name, at, content && [', which holds ', content]];
    }
  }
}

function contentText({ holds, tool }: Place): Text {
  const name = tool ? code(tool) : 'a tool';
  if (holds === 'error') return 'an error';
  if (holds === 'model_request') return 'what your app sent its model';
  if (holds === 'user_message') return "a user's message";
  if (holds) return [holds === 'tool_error' ? 'the error of ' : 'the result of ', name];
  return !!tool && ['a call to ', name];
}

function fileText(finding: Finding, { command }: Report): Text {
  const location = lineToSee(finding);
  if (!location) return false;
  const place = code(locationText(location));
  if (command === 'trace')
    return [' First seen at ', place, !!location.record && `, record ${location.record}`, '.'];
  return [` The ${finding.prompt_overlap ? 'text' : 'value'} is written at `, place, '.'];
}
