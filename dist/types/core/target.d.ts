export type Env = Record<string, string | undefined>;
export interface OAuthOptions {
    token_url: string;
    client_id: string;
    /** The name of the variable that holds the client secret. */
    client_secret_env: string;
    scope?: string;
    audience?: string;
}
/** Dot-paths, each with the value that it must have. */
export type Condition = Record<string, string | number | boolean>;
export interface SetupStep {
    url: string;
    /** POST unless set. */
    method?: string;
    headers?: Record<string, string>;
    body?: Record<string, unknown>;
    /** For each name, the dot-path of its value in the response. `{NAME}` then works in later requests. */
    capture?: Record<string, string>;
}
export interface PollOptions {
    /** For each name, the dot-path of its value in the first reply. */
    capture?: Record<string, string>;
    url: string;
    /** Left out, the first 200 is the answer. */
    until?: Condition;
}
export interface AgentContext {
    /** The conversation so far, ending with the message to answer. */
    messages: {
        role: 'user' | 'assistant';
        content: string;
    }[];
    /** Fresh for each trial. */
    sessionId: string;
    /** In the suite `isolation`: the name of the identity that is chatting, if `identities` is set. */
    identity?: string;
    /** Aborted when the reply takes too long or the scan stops. */
    signal: AbortSignal;
}
/** An agent in this process. It returns text, a reply object, a `Response`, a stream, or an SDK's result. */
export type AgentFunction = (message: string, context: AgentContext) => unknown;
