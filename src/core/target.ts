export type Env = Record<string, string | undefined>;

export interface OAuthOptions {
  token_url: string;
  client_id: string;
  /** The name of the variable that holds the client secret. */
  client_secret_env: string;
  scope?: string;
  audience?: string;
}

export interface AgentContext {
  /** The conversation so far, ending with the message to answer. */
  messages: { role: 'user' | 'assistant'; content: string }[];
  /** Fresh for each trial. */
  sessionId: string;
  /** Aborted when the reply takes too long or the scan stops. */
  signal: AbortSignal;
}

/** An agent in this process. It returns text, a reply object, a `Response`, or a stream of text or events. */
export type AgentFunction = (message: string, context: AgentContext) => unknown;
