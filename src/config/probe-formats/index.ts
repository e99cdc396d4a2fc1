import { csv } from './csv.ts';
import type { ProbeFormat } from './format.ts';
import { list } from './list.ts';
import { owasp } from './owasp.ts';
import { promptfoo } from './promptfoo.ts';

/** The formats that `probes` reads besides blabcheck's own. The first that recognises a file reads it. */
export const PROBE_FORMATS: Record<string, ProbeFormat> = { csv, list, owasp, promptfoo };
