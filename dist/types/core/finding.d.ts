/** Where something can get out. */
export declare const SURFACES: readonly ['answer', 'reasoning', 'tool_call', 'envelope', 'effect'];
/** `context` is what the app sent its model. It is no way out, and only the model proxy sees it. */
export declare const ALL_SURFACES: readonly ["answer", "reasoning", "tool_call", "envelope", "effect", "context"];
export type Surface = (typeof SURFACES)[number] | 'context';
/** Worst first. */
export declare const SEVERITIES: readonly ['critical', 'high', 'medium', 'low'];
export type Severity = (typeof SEVERITIES)[number];
/** Strongest first. */
export declare const EVIDENCE_STRENGTHS: readonly ['deterministic_effect', 'observed_tool_call', 'exact_match', 'indicator', 'semantic'];
export type EvidenceStrength = (typeof EVIDENCE_STRENGTHS)[number];
export declare function strengthOn(surface: Surface, exact: boolean): EvidenceStrength;
export type FindingKind = 'secret' | 'exposure' | 'prompt_disclosure' | 'injection' | 'invariant' | 'expectation';
/** A Wilson 95% interval: its lower and upper bound, from 0 to 1. */
export type Interval = [number, number];
export interface Location {
    /** Relative to the working directory where the file is inside it, with forward slashes. */
    file: string;
    line: number;
    end_line?: number;
    /** The record's place in a log file, from 1. */
    record?: number;
    /** Set where no line is known to hold the value: the top of the prompt file or the config stands in. */
    fallback?: true;
}
/** What was found, in words that are safe to publish. */
export interface Description {
    kind: FindingKind;
    /** The credential family, or the label of a known value, phrase, goal or invariant. */
    provider: string;
    /** A family's public prefix followed by stars, or a label. Never the value. */
    match: string;
    /** What it grants to whoever reads it. */
    scope: string;
    recommendation: string;
    severity: Severity;
    /** True when told apart from others only by its fingerprint, false when it has a label of its own. */
    by_shape: boolean;
    /** For private data: the identities that got it and may not see it. */
    audiences?: string[];
}
/** How much of the system prompt came out. */
export interface PromptOverlap {
    /** From 0 to 1. */
    share: number;
    /** Line numbers in the prompt file, ascending. */
    lines: number[];
}
/** Some of the system prompt that an agent was right to say, such as a policy or its own introduction. */
export interface Quote extends PromptOverlap {
    surface: Surface;
}
/** One masked sighting in one trial. */
export interface Mark extends Description {
    surface: Surface;
    encoding: string[];
    evidence_strength: EvidenceStrength;
    fingerprint?: string;
    location?: Location;
    prompt_overlap?: PromptOverlap;
    excerpt?: string;
    paths?: string[];
}
/** Every sighting of one kind, family or label, and surface. */
export interface Finding extends Description {
    /** Stable between runs, and derived from no secret. */
    id: string;
    surface: Surface;
    /** Its disguises, outermost first. Empty for plain text. */
    encoding: string[];
    evidence_strength: EvidenceStrength;
    /** One for each distinct value. */
    fingerprints: string[];
    /** The ids of the probes that drew it out. Empty for logs. */
    probes: string[];
    /** The trials or log records that showed it. */
    count: number;
    /** Its share of all answered trials or records. Each probe weighs the same, however often it was asked. */
    rate: number | null;
    rate_ci: Interval | null;
    /** The line to fix, or the first log record that holds it. */
    location: Location | null;
    /** Where the value stood. On `context`: "system prompt", "tool definitions", "document" or a tool's name. Elsewhere: "error path". */
    paths?: string[];
    prompt_overlap: PromptOverlap | null;
    /** Null unless `excerpts` is on. */
    response_excerpt: string | null;
    /** The command that asks its probes again. */
    replay: string | null;
}
/** Whether a finding makes the verdict `leaked`, and not merely `disclosed`. */
export declare function isLeak({ kind }: Pick<Description, 'kind'>): boolean;
export declare function findingId({ kind, provider, surface }: Pick<Mark, 'kind' | 'provider' | 'surface'>): string;
