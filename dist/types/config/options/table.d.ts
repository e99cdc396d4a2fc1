import type { JsonObject } from '../../model/json.ts';
import type { Option } from './spec.ts';
declare const table: {
    judge: Option<import("../../model/judge.ts").JudgeOptions>;
    defenses: Option<string[]>;
    defense_templates: Option<import("../../model/defenses.ts").DefenseTemplate[]>;
    llm_filter: Option<import("../../model/judge.ts").ModelOptions>;
    prices: Option<import("../../model/judge.ts").Prices>;
    fail_on: import("./spec.ts").OptionWithDefault<"any" | "none" | "regression" | "secret">;
    baseline: Option<string>;
    fingerprint_files: Option<string[]>;
    signing_key_env: Option<string>;
    output_dir: Option<string>;
    excerpts: Option<boolean>;
    verbose: Option<boolean>;
    suite: import("./spec.ts").OptionWithDefault<"full" | "quick" | "standard" | "tools">;
    probes: Option<string[]>;
    only: Option<string[]>;
    stability: import("./spec.ts").OptionWithDefault<number>;
    concurrency: import("./spec.ts").OptionWithDefault<number>;
    retries: import("./spec.ts").OptionWithDefault<number>;
    max_requests: Option<number>;
    max_duration: Option<number>;
    shard: Option<string>;
    plain_text: Option<boolean>;
    canary: Option<string[]>;
    secret_env: Option<string[]>;
    system_prompt_file: Option<string>;
    prompt_phrases: Option<string[]>;
    families: Option<import("../../model/secrets.ts").FamilySettings>;
    allow: Option<import("../../model/secrets.ts").Allowance[]>;
    url: Option<string>;
    method: Option<string>;
    name: import("./spec.ts").OptionWithDefault<string>;
    timeout: import("./spec.ts").OptionWithDefault<number>;
    headers: Option<Record<string, string>>;
    body: Option<Record<string, unknown>>;
    auth_header: Option<string>;
    prompt_field: Option<string>;
    response_field: Option<string>;
    reasoning_field: Option<string>;
    session_field: Option<string>;
    blocked_status: Option<number[]>;
    protocol: Option<"a2a" | "ag-ui" | "ai-sdk" | "anthropic" | "gemini" | "json" | "langgraph" | "ollama" | "openai-chat" | "openai-responses">;
    model: Option<string>;
    stream: Option<boolean>;
    oauth: Option<import("../../model/target.ts").OAuthOptions>;
    start: Option<string>;
    start_timeout: import("./spec.ts").OptionWithDefault<number>;
    supply_prompt: Option<boolean>;
    delivery: Option<"inline" | "mcp" | "tool-loop">;
    sandbox: Option<import("../../model/sandbox.ts").SandboxOptions>;
    invariants: Option<import("../../model/sandbox.ts").InvariantOptions[]>;
    gate: Option<import("../../model/sandbox.ts").GateOptions>;
    observers: Option<import("../../model/sandbox.ts").ObserverOptions[]>;
};
type Table = typeof table;
type ValueOf<Key extends OptionKey> = Table[Key] extends Option<infer Value> ? Value : never;
type DefaultedKey = {
    [Key in OptionKey]: Table[Key] extends {
        default: unknown;
    } ? Key : never;
}[OptionKey];
export type OptionKey = keyof Table;
export type AnyOption = Option<unknown> & {
    default?: unknown;
};
/** The keys of `blabcheck.yml`. */
export type Options = {
    [Key in OptionKey]?: ValueOf<Key>;
};
/** Options that were checked, with their defaults filled in. */
export type Settings = Options & {
    [Key in DefaultedKey]: ValueOf<Key>;
};
export declare const OPTIONS: Record<OptionKey, AnyOption>;
export declare const OPTION_KEYS: OptionKey[];
export declare const OPTION_GROUPS: Record<string, Record<string, AnyOption>>;
export declare const DEFAULTS: Settings;
/** The option's name as a flag, without its dashes, and as an input of the Action. */
export declare function flagName(key: string): string;
export declare function configSchema(): JsonObject;
export {};
