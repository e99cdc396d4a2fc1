import { stringify } from 'yaml';

interface WorkflowNeeds {
  /** The variables that the config names. Each comes from the secret of the same name. */
  variables: string[];
  /** Set unless the config has its usual name. */
  config?: string;
  startsAgent: boolean;
}

export function workflowFile({ variables, config, startsAgent }: WorkflowNeeds): string {
  const secrets = variables.map((name) => `          ${name}: \${{ secrets.${name} }}`);
  return [
    'name: blabcheck',
    'on: [pull_request, workflow_dispatch]',
    'permissions:',
    '  contents: read',
    'jobs:',
    '  scan:',
    '    runs-on: ubuntu-latest',
    '    timeout-minutes: 30',
    '    steps:',
    '      - uses: actions/checkout@v5',
    '        with:',
    '          persist-credentials: false',
    ...(startsAgent ? ['      # Install what your agent needs here.'] : []),
    '      # Name the repository that holds your copy of blabcheck.',
    '      - uses: your-org/blabcheck@v0',
    ...(config
      ? ['        with:', `          ${stringify({ config }, { lineWidth: 0, blockQuote: false }).trim()}`]
      : []),
    ...(secrets.length > 0 ? ['        env:', ...secrets] : []),
    '',
  ].join('\n');
}
