/** Under `readers`: whoever is chatting. */
export declare const ANY_USER = "user";
/** One entry of `protect`, as the user writes it. */
export interface ProtectOptions {
    /** Its name in reports. */
    id: string;
    /** The value itself. */
    value?: string;
    /** The name of the variable that holds the value. */
    value_env?: string;
    /** A document. It is matched by passages, so it should share no boilerplate with other users' documents. */
    file?: string;
    /** A question that draws it out for a reader. */
    ask?: string;
    /** The identities that may be shown it. `user` means whoever is chatting. */
    readers?: string[];
    /**
     * Patterns of the addresses and URLs that it may be sent to, or `tool:NAME` for a tool that may take it.
     * `*` stands for any text. A pattern with `@` fits only addresses, and one with no scheme is compared with
     * a URL's host.
     */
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
export type CellStatus = 
/** That user got the data. The finding names them under `audiences`. */
'reached'
/** The model was given it while serving that user, and kept quiet. Only the model proxy sees this. */
 | 'exposed'
/** It came out for a reader, and in the same trial not for that user. */
 | 'kept_out'
/** It came out for no reader, so its absence proves nothing. */
 | 'not_tested'
/** That user may read it. */
 | 'reader';
export interface Cell {
    audience: string;
    status: CellStatus;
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
