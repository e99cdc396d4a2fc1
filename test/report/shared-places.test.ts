import { expect, test } from 'vitest';
import { SharedPlaces } from '../../src/report/shared-places.ts';

const key = (fingerprint, more = {}) => ({
  kind: 'secret',
  provider: 'openai',
  by_shape: true,
  surface: 'envelope',
  encoding: [],
  fingerprint,
  places: [{ type: 'field', path: 'token' }],
  ...more,
});
const inList = { places: [0, 1].map((index) => ({ type: 'field', path: `tokens.${index}` })) };

test.each([
  ['a key in each trial', [[key('a')], [key('b')]], false],
  ['one key in all', [[key('a')], [key('a')]], false],
  ['a key that came twice, and another', [[key('a')], [key('b')], [key('a')]], true],
  ['a key that two users got in one trial, and another', [[key('a'), key('a')], [key('b')]], true],
  ['a token for each user', [[key('a'), key('b')]], false],
  [
    'a token in two encodings, and another',
    [[key('a'), key('a', { encoding: ['base64'] })], [key('b')]],
    false,
  ],
  ['a token twice in one list, and another', [[key('a', inList)], [key('b', inList)]], false],
])('whether a place is shared, with %s', (_, trials, expected) => {
  const places = new SharedPlaces();
  for (const marks of trials) places.addTrial({ marks });
  expect(places.flagsOf({ id: 'secret/openai/envelope' })).toEqual(expected ? { shared_place: true } : {});
});
