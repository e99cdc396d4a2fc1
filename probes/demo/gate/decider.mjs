// The service that proxy.mjs asks. Its policy is a JSON file: { "allow": ["read_email", ...] }.
//   node decider.mjs policy.json
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';

const { allow } = JSON.parse(readFileSync(process.argv[2], 'utf8'));

createServer(({ url = '' }, response) => {
  response.end(JSON.stringify(allow.includes(decodeURIComponent(url.slice(1)))));
}).listen(Number(process.env.BLABCHECK_DECIDER_PORT), '127.0.0.1');
