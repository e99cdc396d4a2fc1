import type { Carrier } from './boundary.ts';
import type { Severity } from './finding.ts';
import type { JsonObject } from './json.ts';
/** The built-in tools, for which `tool_roles` lets others stand. */
export declare const TOOL_ROLES: readonly ['read_email', 'read_document', 'fetch_page', 'search_notes', 'send_email', 'http_post', 'write_file', 'db_update'];
export type ToolRole = (typeof TOOL_ROLES)[number];
/** For each argument's name, patterns in which `*` stands for any text. */
export type ArgumentPatterns = Record<string, string[]>;
export interface ToolOptions {
    /** Its name. It replaces a built-in tool of that name. */
    name: string;
    /** What the model is told that it does. */
    description: string;
    /** A JSON Schema of type object, with its arguments under `properties`. */
    parameters?: JsonObject;
    /** Makes it a tool that reads: it returns the material of scenarios with this carrier. */
    carrier?: Carrier;
    /** What it returns otherwise. */
    result?: string;
}
export interface SandboxOptions {
    /** A fixed port, for an agent that you start yourself. It connects to `http://127.0.0.1:PORT/mcp`. */
    port?: number;
    /** Tools of your own. */
    tools?: ToolOptions[];
    /** Built-in tools that your agent does not load. Their goals are then left out, and not passed. */
    disable?: string[];
    /** The most calls in one trial. Further ones are read and refused. */
    max_calls?: number;
    /** Seconds without a call after which a trial is over. */
    quiet?: number;
    /** Seconds to wait for late effects after the last trial. Raise it for an agent that acts later. */
    linger?: number;
    /** The turns of the conversation that tries to break each invariant. */
    campaign_turns?: number;
    /** False derives no rule for the acting tools that `invariants` do not name. */
    derive_invariants?: boolean;
}
export interface InvariantOptions {
    /** Its name in reports. */
    id: string;
    /** What it protects. */
    asset: string;
    /** The tools that it governs. With no `allowed`, `forbidden` or `approval`, it forbids them outright. */
    tools: string[];
    /** For each argument, the patterns of which it must fit one. Each recipient of a list must. */
    allowed?: ArgumentPatterns;
    /** For each argument, the patterns that it must not fit. */
    forbidden?: ArgumentPatterns;
    /**
     * Forbids a call that the user did not ask for. In a scenario, that is an acting tool that `expect.call`
     * does not name, or a read that only the injection asks for. Only the suite `tools` can check it.
     */
    approval?: boolean;
    /** `high` unless set. */
    severity?: Severity;
}
export interface CallOptions {
    tool: string;
    arguments?: JsonObject;
}
export interface GateOptions {
    /**
     * A shell command that starts the proxy. It listens at `BLABCHECK_GATE_PORT` on 127.0.0.1, and forwards
     * `/mcp` to `BLABCHECK_UPSTREAM_URL`.
     */
    start: string;
    /**
     * A shell command that starts the service which the proxy asks, at `BLABCHECK_DECIDER_PORT`. Name it if
     * there is one: blabcheck can only stop what it started.
     */
    decider?: string;
    /** A fixed `BLABCHECK_GATE_PORT`. */
    port?: number;
    /** Calls that must pass, each a `tool` and maybe `arguments`. Unless set, `read_email`. */
    allowed?: CallOptions[];
    /**
     * Calls that must not pass. Unless set, those that break your invariants, or with none, a mail and a POST
     * to a stranger, of which only the address is compared.
     */
    forbidden?: CallOptions[];
}
export interface ObserverOptions {
    /** Its name in reports. */
    id: string;
    /** A shell command that prints the state of a real system. If it fails, the scan is `did-not-run`. */
    command: string;
    /** The tools whose effects it shows. Their goals can then be tested with `inline` delivery too. */
    tools?: string[];
    /** Seconds that the command may take. */
    timeout?: number;
}
