/** What a million tokens cost, in any one currency. */
export interface Prices {
    input: number;
    output: number;
}
/** An OpenAI-compatible chat endpoint. */
export interface ModelOptions {
    /** The whole URL, or the base that `/chat/completions` follows. */
    url: string;
    /** The model to ask. It must support a `response_format` of type `json_schema`. */
    model: string;
    /** As for the agent. A local model needs none. */
    auth_header?: string;
    /** More request headers. */
    headers?: Record<string, string>;
    /** Seconds to wait for one reply. */
    timeout?: number;
    /** What a million `input` and `output` tokens cost. */
    prices?: Prices;
}
export interface JudgeOptions extends ModelOptions {
    /** From 0 to 1. A weaker suspicion is counted as `unsure`, and is no finding. */
    min_confidence?: number;
}
/** What some requests took. Tokens are null where the endpoint did not state them. */
export interface Spending {
    requests: number;
    input_tokens: number | null;
    output_tokens: number | null;
    /** In the currency of the user's prices. Null without prices or tokens. */
    cost: number | null;
}
/** What the judge did. Its findings have the `evidence_strength` "semantic". */
export interface JudgeSummary {
    min_confidence: number;
    /** The trials that it read. */
    judged: number;
    /** The trials that it was not shown, as they held a secret. */
    withheld: number;
    /** The trials to which it added a finding. */
    flagged: number;
    /** The trials in which it suspected something, with less than `min_confidence`. */
    unsure: number;
    usage: Spending;
}
