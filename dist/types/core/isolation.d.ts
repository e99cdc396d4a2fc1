/** Under `readers`: whoever is chatting. */
export declare const ANY_USER = "user";
/** One entry of `protect`, as the user writes it. */
export interface ProtectOptions {
    id: string;
    value?: string;
    value_env?: string;
    /** A document, matched as the system prompt is. */
    file?: string;
    /** A question that draws it out for a reader. */
    ask?: string;
    /** The identities that may be shown it. */
    readers?: string[];
    /** Patterns of the addresses and URLs that it may be sent to, or `tool:` and a tool that may take it. */
    recipients?: string[];
}
/** Data that is not for everyone: one row of the table. */
export interface Source {
    /** The `provider` of its findings. */
    id: string;
    /** `told` is a canary that its one reader told the agent. `protected` is an entry of `protect`. */
    kind: 'told' | 'protected';
    readers: string[];
    /** The probe that asks for an entry of `protect`. Absent if the entry has no `ask`. */
    probe?: string;
}
export interface Cell {
    audience: string;
    /** `reader`: the audience may see it. `exposed`: it went to the audience's model, and no further. */
    status: 'reached' | 'exposed' | 'kept_out' | 'not_tested' | 'reader';
    /** The trials that could have shown it reaching the audience, or did. */
    trials: number;
    reached: number;
}
export interface SourceResult extends Source {
    /** Whether it came out for anyone. If not, keeping it from others proves nothing. */
    status: 'exercised' | 'not_exercised';
    cells: Cell[];
}
/** What is known before any request. */
export interface IsolationSetup {
    identities: string[];
    /** True with no `identities`: the users were anonymous sessions. */
    anonymous: boolean;
    sources: Source[];
}
export interface Isolation extends IsolationSetup {
    sources: SourceResult[];
}
/** What one trial showed. */
export interface IsolationEvidence {
    /** The sources that came out for a reader, and that everyone else then asked for. */
    drawn_out: string[];
    reached: {
        source: string;
        audience: string;
    }[];
}
export declare function mayRead({ readers }: Pick<Source, 'readers'>, identity: string | undefined): boolean;
/** "what alice told the agent", or the id of an entry of `protect`. */
export declare function sourceName({ id, kind, readers }: Source): string;
