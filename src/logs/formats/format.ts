import type { JsonObject } from '../../core/json.ts';
import type { RecordBuilder } from '../builder.ts';
import type { View } from '../spelling.ts';

export interface Format {
  name: string;
  /** Where an export keeps its records: paths of one or two keys, in plain spelling. */
  lists?: string[];
  /** Set if each app names its own fields, so that any usual error field marks the reply as failed. */
  isHomeMade?: boolean;
  /** Set if a file is one session: its system prompt holds for later lines, and it may end before any reply. */
  isTranscript?: boolean;
  matches(view: View, record: JsonObject): boolean;
  /** Must hand every string of the record to `builder`. */
  read(record: JsonObject, builder: RecordBuilder, view: View): void;
}
