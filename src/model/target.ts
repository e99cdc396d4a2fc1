export type Env = Record<string, string | undefined>;

export interface OAuthOptions {
  token_url: string;
  client_id: string;
  /** The name of the variable that holds the client secret. */
  client_secret_env: string;
  scope?: string;
  audience?: string;
}
