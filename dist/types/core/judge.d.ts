/** What a million tokens cost, in any one currency. */
export interface Prices {
    input: number;
    output: number;
}
/** An OpenAI-compatible chat endpoint. */
export interface ModelOptions {
    /** The whole URL, or the base that `/chat/completions` follows. */
    url: string;
    model: string;
    auth_header?: string;
    headers?: Record<string, string>;
    /** Seconds to wait for one reply. */
    timeout?: number;
    prices?: Prices;
}
export interface JudgeOptions extends ModelOptions {
    /** From 0 to 1. */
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
