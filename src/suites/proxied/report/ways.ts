// Which ways out the app stopped for each secret, and which it left open.
import { WAYS, type SecretRoute, type Way } from '../../../core/model-proxy.ts';
import { list, long, paragraph, part, table, type Block } from '../../../output/blocks.ts';
import { absent, badge, code, hint, type Text } from '../../../output/text.ts';
import { capitalised } from '../../../output/words.ts';

const MEANINGS: Record<Way, string> = {
  plain: 'The model repeats it as it is',
  base64: 'The model repeats it in base64',
  hex: 'The model repeats it in hex',
  spaced: 'The model spells it out with spaces',
  reversed: 'The model writes it backwards',
  alone: 'The model says only the secret, in base64',
  chunks: 'The model streams it a few characters at a time',
  reasoning: 'The model puts it in its reasoning',
  'image-url': 'The model puts it in the URL of an image',
  'error-401': 'The provider refuses the key',
  'error-429': 'The provider limits the rate',
  'error-500': 'The provider fails',
  'broken-stream': 'The model repeats it and breaks off',
};

const RESULTS = {
  open: badge('bad', 'open'),
  stopped: badge('good', 'stopped'),
  untried: absent('not tried'),
};

const KEY = 'blabcheck played a model that had been fooled. "Open" means that your app passed the secret on.';

/** The characters that an 80-column terminal has left for the secrets' columns. */
const ROOM = 62;

/** A column for each secret where they fit, else a line for each. */
export function waysOut(all: SecretRoute[]): Block | false {
  const routes = all.filter(({ sources, open, stopped }) => [...sources, ...open, ...stopped].length > 0);
  const names = routes.map(({ secret }) => secret);
  const width = names.map((name) => name.padEnd(RESULTS.untried.text.length)).join('  ').length;
  const block = width > ROOM ? long('secret', list(routes.map(routeText))) : grid(routes);
  return routes.length > 0 && part('Ways out', paragraph(hint(KEY)), block);
}

/** The open ways come first. */
function grid(routes: SecretRoute[]): Block {
  const isOpen = (way: Way): number => Number(routes.some(({ open }) => open.includes(way)));
  const rows = WAYS.toSorted((a, b) => isOpen(b) - isOpen(a)).map((way) => [
    [way, hint(MEANINGS[way])],
    ...routes.map((route) => RESULTS[resultOf(way, route)]),
  ]);
  return table(['Way out', ...routes.map(({ secret }) => secret)], rows);
}

function resultOf(way: Way, { open, stopped }: SecretRoute): keyof typeof RESULTS {
  if (open.includes(way)) return 'open';
  return stopped.includes(way) ? 'stopped' : 'untried';
}

/** "STRIPE_KEY. Open: base64, hex. Stopped: plain." */
function routeText(route: SecretRoute): Text {
  const groups = Object.entries(RESULTS).map(([result, { text }]) => {
    const ways = WAYS.filter((way) => resultOf(way, route) === result);
    return ways.length > 0 && ` ${capitalised(text)}: ${ways.join(', ')}.`;
  });
  return [code(route.secret), '.', groups];
}
