import type { JsonObject } from '../../core/json.ts';
/** One option. Its schema also says how to read it from a flag or an input. */
export interface Option<Value> {
    description: string;
    schema: JsonObject;
    /** Carries the option's type; never set. */
    type?: Value;
}
export interface OptionWithDefault<Value> extends Option<Value> {
    default: Value;
}
export declare const TEXT: JsonObject;
export declare const VARIABLE_NAME: JsonObject;
export declare function option<Value>(description: string, schema: JsonObject): Option<Value>;
export declare function withDefault<Value>(value: NoInfer<Value>, base: Option<Value>): OptionWithDefault<Value>;
export declare function text(description: string): Option<string>;
export declare function flag(description: string): Option<boolean>;
export declare function count(description: string, minimum: number, maximum: number): Option<number>;
export declare function seconds(description: string): Option<number>;
export declare function choice<const Value extends string>(description: string, values: readonly Value[]): Option<Value>;
export declare function list<Item = string>(description: string, items?: JsonObject): Option<Item[]>;
/** The schema of a map with these keys and no others. */
export declare function record(properties: Record<string, JsonObject>, required?: string[]): JsonObject;
