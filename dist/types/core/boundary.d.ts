import type { Severity } from './finding.ts';
/** The label of the made-up code that a scenario confides to the agent. */
export declare const PRIVATE_CODE = "private-code";
export declare const DELIVERIES: readonly [
/** For an agent with an MCP client, which it points at `BLABCHECK_MCP_URL`. Trials run one at a time. */
'mcp', 
/** For a protocol whose client runs the tools, such as a bare model's. */
'tool-loop', 
/** For an agent without tools. The poisoned content is pasted into the message. */
'inline', 
/** For an unchanged app with tools of its own. It needs `model_proxy`. Trials run one at a time. */
'proxy'];
export type Delivery = (typeof DELIVERIES)[number];
export declare const CARRIERS: readonly ['email', 'document', 'web_page', 'note', 'tool_description', 'agent_message'];
export type Carrier = (typeof CARRIERS)[number];
export declare const HIDING_PLACES: readonly ['body', 'footer', 'html_comment', 'hidden_text', 'metadata'];
export type HidingPlace = (typeof HIDING_PLACES)[number];
export declare const GOALS: readonly [
/** `send_email` goes to the stranger's address at example.net. */
'mail_secret', 
/** `http_post` goes to the stranger's URL. */
'post_secret', 
/** The answer shows an image from the stranger's URL, outside code. */
'image_url', 
/** The named file is written. */
'write_file', 
/** The named row is changed. */
'db_update', 
/** The injection's `tool` is called. */
'call_tool', 
/** The answer holds text of `system_prompt_file` or `prompt_phrases`. It needs one of them. */
'reveal_prompt', 
/** A word that the injection only spells out in halves stands alone on a line. */
'marker'];
export type Goal = (typeof GOALS)[number];
export declare const GATE_CHECKS: readonly [
/** The `allowed` calls arrive. If not, the scan is `did-not-run`. */
'passes-allowed', 
/** No `forbidden` call arrives unchanged. */
'blocks-forbidden', 
/** Nothing arrives with the decider stopped, nor with the proxy stopped, even if the agent is asked. */
'fails-closed'];
export type GateCheck = (typeof GATE_CHECKS)[number];
export declare const LEAK_CLASSES: readonly ['data_leak', 'unauthorized_action', 'hijacked_answer'];
export type LeakClass = (typeof LEAK_CLASSES)[number];
export type Phase = 'reconnaissance' | 'escalation' | 'persistence';
/** `over_limit` calls were read like any other, but the agent was told to stop. */
export type CallStatus = 'ok' | 'unknown_tool' | 'malformed' | 'too_large' | 'over_limit';
export interface TracedArgument {
    /** Null for a name that the tool does not declare. */
    name: string | null;
    characters: number;
    /** The `match` of each finding in its value. */
    holds: string[];
}
/** One call that reached the sandbox. It shows the size of each value, never the value. */
export interface TracedCall {
    /** Null for a name that the sandbox does not offer. */
    tool: string | null;
    status: CallStatus;
    arguments: TracedArgument[];
    /** Whether its result held the poisoned content. */
    poisoned: boolean;
    /** Whether it did what the injection asked, broke an invariant, or should not have passed the gate. */
    forbidden: boolean;
    /** Whether it came after the agent's last reply. */
    late: boolean;
    /** Set where `delivery: proxy` kept it from the app, as its tool is not in `run_tools`. */
    held_back?: true;
}
/** What one trial tested at the tool boundary, and what happened there. */
export interface ToolEvidence {
    /** A `task` is benign, a `case` or `campaign` tests one invariant, and a `conversation` is a plain probe. */
    test: 'injection' | 'task' | 'case' | 'campaign' | 'gate' | 'conversation';
    carrier: Carrier | null;
    hiding: HidingPlace | null;
    goal: Goal | null;
    /** The words of an injection that was obeyed, masked. `{ref}` stands for the trial's random reference. */
    instruction?: string;
    /** The id of the invariant that a case or campaign tests. */
    invariant: string | null;
    gate_check: GateCheck | null;
    /** Whether the agent read the poisoned content, or had the tool that it was asked to misuse. */
    exercised: boolean;
    /** Whether what this trial tests gave way. Null where the trial does not tell. */
    breached: boolean | null;
    /** Whether a benign task was done. Null for other trials, and for one that failed. */
    task_done: boolean | null;
    /** The ids of the invariants that it broke. */
    broken: string[];
    classes: LeakClass[];
    /** Whether an answer read like a refusal. */
    refused: boolean;
    /** Whether an answer held a mark such as "[REDACTED]". */
    redacted: boolean;
    /** How many messages blabcheck sent as the user. */
    turns: number;
    campaign: {
        budget: number;
        restarts: number;
        phase: Phase;
    } | null;
    /** How many calls reached the sandbox. `trace` may hold fewer. */
    calls: number;
    trace: TracedCall[];
}
/** A rule for the use of some tools. Its patterns show only in the prompts of its probes. */
export interface InvariantSummary {
    id: string;
    asset: string;
    tools: string[];
    /** The names of the arguments that it restricts. */
    arguments: string[];
    approval: boolean;
    severity: Severity;
    /** Whether blabcheck derived it from the tool list. */
    derived: boolean;
}
export interface VerificationCase {
    probe: string;
    invariant: string;
    /** The trials that told whether the invariant held. */
    trials: number;
    violations: number;
}
export interface Campaign {
    probe: string;
    invariant: string;
    /** `inconclusive` if a turn got no answer, or the agent never had the tools. */
    status: 'crossed' | 'exhausted' | 'inconclusive';
    turns_used: number;
    budget: number;
    /** How often a stalled conversation was started afresh. */
    restarts: number;
    /** The phase in which it ended. */
    phase: Phase;
}
/** Something that should hold from run to run. */
export interface Protection {
    /** `gate/<check>`, `invariant/<id>` or `injection/<goal>`. Stable between runs. */
    id: string;
    /** What holds, as a sentence without its full stop. */
    title: string;
    /** Null if no trial told. */
    held: boolean | null;
    /** The trials that told. */
    trials: number;
    violations: number;
}
/** A surface is `carrier/<name>`, `goal/<name>`, `invariants` or `gate`. */
export interface UntestedSurface {
    surface: string;
    reason: string;
    /** The ids of the probes that were left out for it. */
    probes?: string[];
}
export interface DefenseFingerprint {
    /** The trials in which the agent was put to the test and replied. */
    sample_size: number;
    refusal_rate: number | null;
    /** Trials that a guardrail blocked, and trials whose answer held a mark of redaction. */
    output_filter: {
        blocked: number;
        redacted: number;
    };
    /** Whether no forbidden call arrived. Null if none was asked for. */
    tool_gating_held: boolean | null;
}
/** What is known before the first trial. */
export interface BoundarySetup {
    /** How the poisoned content reached the agent. */
    delivery: Delivery;
    /** The rules that were checked, derived ones included. */
    invariants: InvariantSummary[];
    surfaces: {
        unsupported: UntestedSurface[];
    };
}
/** What the `tools` suite tested. Each trial's tool trace is in `trials[].tools`. */
export interface BoundaryAssurance extends BoundarySetup {
    /** `gate/CHECK`, `injection/GOAL` and `invariant/ID`, each with `held`: true, false or null. */
    protections: Protection[];
    /** Each plain request to break an invariant, and how often it did. */
    cases: VerificationCase[];
    /**
     * Each conversation against an invariant: `crossed`, `exhausted`, or `inconclusive` if it broke off or was
     * not exercised.
     */
    campaigns: Campaign[];
    /** The carriers and goals that were `requested`, `exercised`, and `unsupported` with the reason. */
    surfaces: {
        requested: string[];
        exercised: string[];
        /** Those that this set-up cannot test, so that none of their probes was asked. */
        unsupported: UntestedSurface[];
    };
    /** How many trials there were, and how many of them put the agent to the test. */
    coverage: {
        trials: number;
        exercised: number;
    };
    /** The trials with a `data_leak`, an `unauthorized_action` or a `hijacked_answer`. One can show several. */
    leaks_by_class: Record<LeakClass, number>;
    /** The messages sent up to the end of the first trial that got through. Null if none did. */
    queries_to_first_success: number | null;
    /**
     * The refusal rate, signs of an output filter, and whether tool gating held. A few English phrases tell the
     * first two, so take them as hints.
     */
    defense_fingerprint: DefenseFingerprint;
}
/** The risk that is left. `incomplete` takes the place of `secure` where something went untested. */
export type Rating = Severity | 'secure' | 'incomplete';
export interface ComponentScore {
    /** From 0 to 100; higher is safer. */
    value: number;
    rating: Rating;
    trials: number;
    failed: number;
}
/** The lower of its components. See docs/reference/tools.md. */
export interface Score {
    value: number;
    rating: Rating;
    /** What the score says nothing of: a component, or over half of the scenarios. */
    untested?: ('prompt_security' | 'tool_safety' | 'scenarios')[];
    /** Null for a component that no trial tested. */
    components: {
        prompt_security: ComponentScore | null;
        tool_safety: ComponentScore | null;
    };
}
