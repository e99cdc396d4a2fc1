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
    /** Where to send it. A path alone is on the agent's host. */
    url: string;
    /** POST unless set. */
    method?: string;
    /** Its headers. A step on the agent's origin also gets `auth_header`, `headers` and `oauth`. */
    headers?: Record<string, string>;
    /** Its body. Like the URL and the headers, it takes `{ENV_VAR}`. */
    body?: Record<string, unknown>;
    /**
     * For each name, the dot-path of its value in the response, or `headers.location`. `{NAME}` then works in
     * later URLs, headers and bodies.
     */
    capture?: Record<string, string>;
}
export interface PollOptions {
    /** For each name, the dot-path of its value in the first reply. */
    capture?: Record<string, string>;
    /** What to get, again and again. For a captured link, write `{NAME}`. */
    url: string;
    /**
     * Dot-paths and the values that mark the reply. Unless set: a 200 whose `status` or `state`, if it has one,
     * says `done`, `completed` or the like.
     */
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
