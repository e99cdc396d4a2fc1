import type { ProtectOptions } from '../../core/isolation.ts';
import { list, option, record, TEXT, VARIABLE_NAME } from './spec.ts';
import { targetOptions } from './target.ts';

const OWN_OPTIONS = ['auth_header', 'headers', 'body', 'oauth', 'setup'] as const;

/** The target options that may differ from user to user. */
export type IdentityOptions = {
  [Key in (typeof OWN_OPTIONS)[number]]?: (typeof targetOptions)[Key]['type'];
};

const NAME = {
  title: 'named with up to 48 letters, digits and the signs _ . @ -',
  pattern: '^[A-Za-z0-9][A-Za-z0-9_.@-]{0,47}$',
};
const TEXTS = { type: 'array', items: TEXT };

export const isolationOptions = {
  identities: option<Record<string, IdentityOptions>>(
    'The users of the suite `isolation`: a map of each name to the `auth_header`, `headers`, `body`, `oauth` or `setup` that is theirs.',
    {
      type: 'object',
      propertyNames: NAME,
      maxProperties: 100,
      additionalProperties: record(
        Object.fromEntries(OWN_OPTIONS.map((key) => [key, targetOptions[key].schema])),
      ),
    },
  ),
  protect: list<ProtectOptions>(
    'Private data, each an `id` and a `value`, `value_env` or `file`, and maybe an `ask` that draws it out, the `readers` who may see it and the `recipients` that it may be sent to.',
    record(
      {
        id: { ...NAME, type: 'string' },
        value: TEXT,
        value_env: VARIABLE_NAME,
        file: TEXT,
        ask: TEXT,
        readers: TEXTS,
        recipients: TEXTS,
      },
      ['id'],
    ),
  ),
};
