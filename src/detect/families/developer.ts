import { family, HIGH, introduced, named, UUID } from './family.ts';

/** Builds, registries, monitoring and sign-in. */
export const DEVELOPER_FAMILIES = [
  family(
    'atlassian_access',
    'use your Bitbucket or Atlassian organization',
    'ATCTT3{url:150-220=177}={an:8}',
  ),
  family('bitbucket', 'act on Bitbucket as you', ['ATBB{an:32}', 'BBDC-{b64:40-60=44}']),
  family(
    'circleci',
    'run your CircleCI pipelines and read their settings',
    '(CCIPAT|CCIPRJ)_{~an:22}_{hex:40}',
  ),
  family('buildkite', 'use your Buildkite pipelines', [
    'bkua_{lower:40-53=40}',
    '(bkaa|bkar|bkct|bkpat|bkps)_{dotted:38-200=73}',
  ]),
  family('harness', 'run and change your Harness pipelines', '(pat|sat).{~url:22}.{~hex:24}.{an:20}'),
  family('pulumi', 'read your Pulumi state and its secrets', 'pul-{hex:40}'),
  family('openshift', 'act as you in your OpenShift cluster', 'sha256~{url:43}', introduced('openshift')),
  family('docker_swarm', 'join your Docker swarm', 'SWMTKN-1-{~lower:50}-{lower:25}'),
  family('deno', 'change and deploy your Deno Deploy apps', '(ddp|ddo)_{an:36}'),
  family('artifactory', 'pull and publish your Artifactory packages', ['AKCp{an:69}', 'cmVmdGtu{an:56}']),
  family('rubygems', 'publish Ruby gems as you', 'rubygems_{hex:48}'),
  family('crates', 'publish Rust crates as you', 'cio{an:32}', introduced('cargo|crates')),
  family('nuget', 'publish NuGet packages as you', 'oy2{lower:43}'),
  family('clojars', 'publish Clojars packages as you', 'CLOJARS_{hex:60}'),
  family('sonarqube', 'read your code and its findings in SonarQube', '(squ|sqa|sqp)_{hex:40}'),
  family('sourcegraph', 'read your code through Sourcegraph', [
    'sgp_{~hex:16}_{hex:40}',
    'sgp_local_{hex:40}',
    'sgp_{hex:40}',
  ]),
  family('postman', 'read your Postman collections and environments', 'PMAK-{~hex:24}-{hex:34}'),
  family('readme', 'change your ReadMe docs', 'rdme_{lower:70}', HIGH),
  family(
    'launchdarkly',
    'read or change your LaunchDarkly flags',
    `(api|sdk)-${UUID}`,
    named('launch.?darkly|\\bld_'),
  ),
  family('datadog', 'who also has an API key use your Datadog account', 'ddapp_{an:34}'),
  family('newrelic', 'read and change your New Relic account', 'NRAK-{an:27}'),
  family('dynatrace', 'use your Dynatrace environment', 'dt0(c|s){~digit:2}.{~b32:24}.{b32:64}'),
  family('grafana_cloud', 'use your Grafana Cloud stack', 'glc_eyJ{b64:60-400=140}', HIGH),
  family('honeycomb', 'send events to your Honeycomb environment', '(hcaik|hcbik|hcxik)_{lower:58}', HIGH),
  family('axiom', 'read or add to your Axiom logs', `(xaat|xapt)-${UUID}`, HIGH),
  family('okta', 'manage your Okta users and apps', '00{url:40}', named('okta')),
  family('stytch', 'manage your Stytch users and sessions', 'secret-(live|test)-{url:35}='),
  family('unkey', 'issue and revoke your Unkey keys', 'unkey_{an:21-24=24}'),
];
