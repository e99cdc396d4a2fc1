export type JsonObject = Record<string, unknown>;
export declare function isObject(value: unknown): value is JsonObject;
/** An object or a list. */
export declare function isContainer(value: unknown): value is JsonObject;
/** Undefined for text that is not JSON. The parser's own error would quote the text. */
export declare function parseJson(text: string): unknown;
