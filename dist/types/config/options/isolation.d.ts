import type { ProtectOptions } from '../../core/isolation.ts';
import { targetOptions } from './target.ts';
declare const OWN_OPTIONS: readonly ['auth_header', 'headers', 'body', 'oauth', 'setup'];
/** The target options that may differ from user to user. */
export type IdentityOptions = {
    [Key in (typeof OWN_OPTIONS)[number]]?: (typeof targetOptions)[Key]['type'];
};
export declare const isolationOptions: {
    identities: import("./spec.ts").Option<Record<string, IdentityOptions>>;
    protect: import("./spec.ts").Option<ProtectOptions[]>;
};
export {};
