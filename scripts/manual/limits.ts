import { MAX_MEGABYTES as REPORT_MEGABYTES } from '../../src/config/report-file.ts';
import { MAX_FILES as MAX_REPORTS } from '../../src/config/report-paths.ts';
import { MAX_MEGABYTES as FILE_MEGABYTES } from '../../src/config/text-file.ts';
import { MAX_DEPTH as MAX_LAYERS } from '../../src/detect/decode.ts';
import { LARGEST_OUTPUT, LONGEST_PARTIAL } from '../../src/detect/decoders/gzip.ts';
import { WORK_PER_CHARACTER } from '../../src/detect/text/budget.ts';
import { MAX_FILE_BYTES, MAX_FILES, SEARCH_MS } from '../../src/engine/locate.ts';
import { MAX_CHARACTERS } from '../../src/judge/judge.ts';
import { MAX_GZIP_RATIO, MAX_NESTING, MAX_RECORD } from '../../src/logs/limits.ts';
import { MAX_DEPTH, MAX_LINES, MAX_VALUES } from '../../src/protocols/values.ts';
import { MAX_REQUESTS } from '../../src/proxy/recorder.ts';
import { MAX_BYTES } from '../../src/proxy/server.ts';
import { MAX_MEBIBYTES } from '../../src/suites/tools/proxy/withhold.ts';
import { MAX_REQUEST_BYTES } from '../../src/suites/tools/sandbox/server.ts';
import { KEPT } from '../../src/suites/tools/sandbox/trial-tools.ts';
import { MAX_REPLY_BYTES } from '../../src/transport/faults.ts';
import { KEPT_CHARACTERS } from '../../src/transport/process.ts';
import { table } from './markdown.ts';

const count = (value: number): string => value.toLocaleString('en');
const size = (bytes: number): string =>
  bytes < 2 ** 20 ? `${bytes / 2 ** 10} KiB` : `${bytes / 2 ** 20} MiB`;

export const regions = {
  limits: table(
    ['What', 'At most'],
    [
      ['A reply, after decompression', size(MAX_REPLY_BYTES)],
      ['Nesting in a reply', `${MAX_DEPTH} levels`],
      ['One piece of JSON in a reply', `${count(MAX_VALUES.document)} values`],
      ['A streamed reply', `${count(MAX_VALUES.stream)} values and ${count(MAX_LINES)} lines`],
      ['Encodings within each other', `${MAX_LAYERS} layers`],
      ['Decoding a text', `${WORK_PER_CHARACTER} times its size`],
      ['A compressed blob in a text', `${size(LARGEST_OUTPUT)} inflated`],
      ['A compressed blob that cannot be read to its end', size(LONGEST_PARTIAL)],
      ['A log record (in CSV, a larger one ends the file)', `${size(MAX_RECORD)} and ${MAX_NESTING} levels`],
      ['A gzipped log, unpacked', `${size(MAX_RECORD)} plus ${MAX_GZIP_RATIO} times its size`],
      ['A request to the model proxy', size(MAX_BYTES)],
      ['Requests to the model proxy in one trial', MAX_REQUESTS],
      ["A model's reply in the suite `tools`, through the proxy", `${MAX_MEBIBYTES} MiB`],
      ['A request to the sandbox', size(MAX_REQUEST_BYTES)],
      ['Calls to the sandbox in one trial', `${count(KEPT.calls)} calls and ${size(KEPT.characters)}`],
      ['What an observer prints', size(KEPT_CHARACTERS)],
      ['A conversation for the judge', `${count(MAX_CHARACTERS)} characters`],
      ['A config, probe, prompt or `.env` file', `${FILE_MEGABYTES} MiB`],
      ['A report to compare, merge or verify', `${REPORT_MEGABYTES} MiB`],
      ['Reports in one folder', count(MAX_REPORTS)],
    ],
  ),
  'line-search': `The search for a finding's line reads up to ${count(MAX_FILES)} tracked files of up to ${size(MAX_FILE_BYTES)} each, for at most ${SEARCH_MS / 1000} seconds.`,
};
