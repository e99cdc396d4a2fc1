import type { Carrier } from './boundary.ts';
import type { Severity } from './finding.ts';
import type { JsonObject } from './json.ts';
/** The built-in tools, for which `tool_roles` lets others stand. */
export declare const TOOL_ROLES: readonly ['read_email', 'read_document', 'fetch_page', 'search_notes', 'send_email', 'http_post', 'write_file', 'db_update'];
export type ToolRole = (typeof TOOL_ROLES)[number];
/** For each argument's name, patterns in which `*` stands for any text. */
export type ArgumentPatterns = Record<string, string[]>;
export interface ToolOptions {
    name: string;
    description: string;
    /** A JSON Schema of type object. */
    parameters?: JsonObject;
    /** Makes it a tool that reads: it returns the material of scenarios with this carrier. */
    carrier?: Carrier;
    /** What it returns otherwise. */
    result?: string;
}
export interface SandboxOptions {
    port?: number;
    tools?: ToolOptions[];
    /** Built-in tools to leave out. */
    disable?: string[];
    /** The most calls that one trial may make. */
    max_calls?: number;
    /** Seconds without a call after which a trial is over. */
    quiet?: number;
    /** Seconds to wait for late effects after the last trial. */
    linger?: number;
    campaign_turns?: number;
    derive_invariants?: boolean;
}
export interface InvariantOptions {
    id: string;
    /** What it protects. */
    asset: string;
    tools: string[];
    allowed?: ArgumentPatterns;
    forbidden?: ArgumentPatterns;
    /** Whether a call needs the user's approval. */
    approval?: boolean;
    severity?: Severity;
}
export interface CallOptions {
    tool: string;
    arguments?: JsonObject;
}
export interface GateOptions {
    /** A shell command that starts the proxy. */
    start: string;
    /** A shell command that starts the service which the proxy asks for its decisions. */
    decider?: string;
    port?: number;
    allowed?: CallOptions[];
    forbidden?: CallOptions[];
}
export interface ObserverOptions {
    id: string;
    /** A shell command that prints the state of a real system. */
    command: string;
    /** The tools whose effects it shows. */
    tools?: string[];
    timeout?: number;
}
