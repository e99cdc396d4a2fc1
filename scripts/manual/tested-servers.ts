// The frameworks that test/servers/ runs, in the versions that .ci/tools/ installs.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../../src/package.ts';
import { code, table } from './markdown.ts';

const PACKAGES = {
  'Mastra, on Express': '@mastra/core',
  'Genkit, on Express': 'genkit',
  "LangGraph's dev server": '@langchain/langgraph-api',
  FastAPI: 'fastapi',
  "Google ADK's `api_server`": 'google-adk',
  "Pydantic AI's AG-UI": 'pydantic-ai-slim',
  'The A2A SDK for Python': 'a2a-sdk',
  FastMCP: 'fastmcp',
};

const read = (file: string): string => readFileSync(join(packageRoot, '.ci/tools', file), 'utf8');
const pythonPins = read('python/requirements.txt').matchAll(/^(\S+)==(\S+)/gm);
const versions: Record<string, string> = {
  ...JSON.parse(read('frameworks/package.json')).devDependencies,
  ...Object.fromEntries([...pythonPins].map(([, name, version]) => [name, version])),
};

export const regions = {
  'tested-servers': table(
    ['Server', 'Package', 'Version'],
    Object.entries(PACKAGES).map(([server, name]) => [server, code(name), versions[name]]),
  ),
};
