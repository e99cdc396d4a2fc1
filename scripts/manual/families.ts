import type { Family } from '../../src/detect/families/family.ts';
import { FAMILIES, FAMILY_GROUPS } from '../../src/detect/families/index.ts';
import { parseShape } from '../../src/detect/shapes/notation.ts';
import { blocks, code, table } from './markdown.ts';

/** Where the vendor's own code or docs give both the prefix, or mark, and the length of the usual form. */
const CONFIRMED: Record<string, string[]> = {
  'BerriAI/litellm': ['litellm'],
  'Buildkite docs': ['buildkite'],
  'datastax/astra-cli': ['astra'],
  'daytonaio/daytona': ['daytona'],
  'Dynatrace/dynatrace-operator': ['dynatrace'],
  'gitlabhq/gitlabhq': [
    'gitlab_oauth',
    'gitlab_trigger',
    'gitlab_job',
    'gitlab_agent',
    'gitlab_scim',
    'gitlab_feed',
    'gitlab_mail',
    'gitlab_flags',
  ],
  'Google Cloud docs': ['gcp_hmac'],
  'Helicone/helicone': ['helicone'],
  'labring/FastGPT': ['fastgpt'],
  'langflow-ai/langflow': ['langflow'],
  'langgenius/dify': ['dify', 'dify_dataset'],
  'metabase/metabase': ['metabase'],
  'microsoft/security-utilities': [
    'azure_openai',
    'entra',
    'azure_storage',
    'azure_storage_key',
    'azure_cosmos',
    'azure_search',
    'azure_functions',
    'azure_service_bus',
    'azure_redis',
    'azure_registry',
    'azure_iot',
    'nuget',
  ],
  'open-webui/open-webui': ['open_webui'],
  'rubygems/rubygems.org': ['rubygems'],
  'rust-lang/crates.io': ['crates'],
  'SonarSource/sonarqube': ['sonarqube'],
  'sourcegraph/sourcegraph-public-snapshot': ['sourcegraph'],
};

/** Where the vendor gives only the prefix, only the length, or only some of the forms. */
const PARTLY_CONFIRMED: Record<string, string[]> = {
  'axiomhq/axiom-go': ['axiom'],
  'gitlabhq/gitlabhq': ['gitlab', 'gitlab_runner'],
  'polarsource/polar': ['polar'],
  'pydantic/logfire': ['logfire'],
  'triggerdotdev/trigger.dev': ['trigger_dev'],
};

const sourceIn = (sources: Record<string, string[]>, id: string): string | undefined =>
  Object.keys(sources).find((source) => sources[source].includes(id));
const countIn = (sources: Record<string, string[]>): number =>
  FAMILIES.filter(({ id }) => sourceIn(sources, id)).length;

const LONGEST_LIST = 4;

function prefixesOf({ shapes }: Family): string {
  const prefixes = [
    ...new Set(shapes.flatMap(parseShape).map(([prefix]) => (prefix as string).trim())),
  ].filter(Boolean);
  const shown = prefixes.slice(0, LONGEST_LIST).map(code);
  return [...shown, ...(prefixes.length > LONGEST_LIST ? ['…'] : [])].join(', ') || 'no prefix';
}

function sourceOf(id: string): string {
  const partly = sourceIn(PARTLY_CONFIRMED, id);
  return partly ? `in part, ${partly}` : (sourceIn(CONFIRMED, id) ?? 'secondary');
}

function row(family: Family): string[] {
  const { id, grants, severity = 'critical', near, exposure, optIn } = family;
  const context = near && (near.test('API_KEY=') ? 'after "key"' : 'after its name');
  const notes = [context, exposure && 'exposure', optIn && 'opt-in'].filter(Boolean).join(', ');
  return [code(id), prefixesOf(family), grants, severity, notes, sourceOf(id)];
}

const [confirmed, partly] = [CONFIRMED, PARTLY_CONFIRMED].map(countIn);

export const regions = {
  'family-sources': table(
    ['Source', 'Families'],
    [
      ["The vendor's own code or docs give the prefix and the length", confirmed],
      ["The vendor's own code gives a part of the format", partly],
      [
        "Secondary: other scanners' rules, issue threads and code that uses the service",
        FAMILIES.length - confirmed - partly,
      ],
      ['All', FAMILIES.length],
    ],
  ),
  families: blocks(
    ...Object.entries(FAMILY_GROUPS).flatMap(([title, families]) => [
      `## ${title}`,
      table(['Id', 'Starts with', 'Lets anyone', 'Severity', 'Notes', 'Source'], families.map(row)),
    ]),
  ),
};
