import { join } from 'node:path';
import { PINNED, withBuild } from './build.ts';
import { factsOf } from './facts.ts';
import { OFFERS } from './offers.ts';
import { OPENS } from './stored.ts';
import { WRITES } from './writes.ts';

/** Each check observes one side of a build. The release's own answer is pinned in a file of the same name. */
export const CHECKS = { ...OFFERS, ...WRITES, ...OPENS };

export const pinnedFile = (name) => join(PINNED, 'facts', `${name}.txt`);

export const observe = async (root, name) => factsOf(await withBuild(root, CHECKS[name]));
