import { failsCrc32 } from './checksum.ts';
import { EXPOSURE, family, HIGH, named } from './family.ts';

/** Clouds, hosting, secret stores, code hosts and package registries. */
export const CLOUD_FAMILIES = [
  family('aws', 'who also has its secret key act in your AWS account', '(AKIA|ASIA){b32:16}'),
  family('aws_secret', 'act in your AWS account', '{b64:40}', {
    near: new RegExp(
      `${named('aws|secret', 'access.?key|secret.?key|secret').near?.source}|A[KS]IA[A-Z2-7]{16}\\W{1,8}$`,
      'i',
    ),
  }),
  // These two stand in signed links and in web apps by design.
  family(
    'aws_session',
    'who also has its secret key act in your AWS account until it expires',
    '(IQoJb3JpZ2luX2Vj|FwoGZXIvYXdz|FQoGZXIvYXdz){b64:200-4000=400}',
    EXPOSURE,
  ),
  family('aws_appsync', 'call your AppSync API', 'da2-{lower:26}', EXPOSURE),
  family('amazon_oauth', 'pose as your app when signing in to Amazon', 'amzn1.oa2-cs.v1.{hex:64}'),
  family('gcp_oauth', 'pose as your app when signing in to Google', 'GOCSPX-{url:28}'),
  family('gcp_access_token', 'act as a Google account until the token expires', 'ya29.{dotted:50-2000=160}'),
  family(
    'gcp_refresh_token',
    'who also has your OAuth client act as a Google account',
    '1//0{url:80-512=99}',
  ),
  family('gcp_hmac', 'who also has its secret use your Cloud Storage buckets', 'GOOG1{b32:56}', EXPOSURE),
  family('azure_storage', 'read and change your Azure storage account', 'AccountKey={b64:86}=='),
  family('entra', 'sign in as your Microsoft Entra app', '{tilde:3}{digit:1}Q~{tilde:31-34=34}'),
  // Azure's keys have no prefix, but a mark near the end names the service.
  family('azure_storage_key', 'read and change your Azure storage account', '{b64:76}+ASt{~b64:6}=='),
  family('azure_cosmos', 'use your Cosmos DB account', '{b64:76}ACDb{~b64:6}=='),
  family('azure_search', 'use your Azure AI Search service', '{an:42}AzSe{~an:6}'),
  family('azure_functions', 'call your Azure Functions', '{url:44}AzFu{~url:6}=='),
  family('azure_service_bus', 'use your Service Bus or Event Hubs', '{b64:33}+(ASb|AEh){~b64:6}='),
  family('azure_redis', 'read and change your Azure Redis cache', '{b64:33}AzCa{~b64:6}='),
  family('azure_registry', 'pull and push your Azure Container Registry images', '{b64:42}+ACR{~b64:6}'),
  family('azure_iot', 'act as your Azure IoT hub or device', '{b64:33}AIoT{~b64:6}='),
  family('alibaba', 'who also has its secret act in your Alibaba Cloud account', 'LTAI{an:20}', EXPOSURE),
  family('tencent', 'who also has its secret act in your Tencent Cloud account', 'AKID{an:32}', EXPOSURE),
  family('cloudflare', 'change your Cloudflare account', '(cfut|cfat|cfk)_{an:40}{hex:8}'),
  family('digitalocean', 'control your DigitalOcean account', '(dop|doo|dor)_v1_{hex:64}'),
  family('vercel', 'use your Vercel account', '(vcp|vci|vca|vcr|vck)_{url:56}'),
  family('vercel_blob', 'read and change your Vercel Blob store', 'vercel_blob_rw_{~an:16}_{an:30-32=30}'),
  family('netlify', 'change and deploy your Netlify sites', 'nfp_{word:36}'),
  family('heroku', 'control your Heroku apps', 'HRKU-AA{url:58}'),
  family('render', 'control your Render services', 'rnd_{an:28}'),
  family('fly', 'control your Fly.io apps', '(fm2|fm1r|fm1a)_{b64:100-4000=200}'),
  family('vault', 'read secrets from your Vault', ['hvs.{url:24-120=95}', 'hvb.{url:138-300=150}']),
  family('terraform', 'read your Terraform state and start runs', '{an:14}.atlasv1.{an:60-70=67}'),
  family('doppler', 'read your Doppler secrets', [
    'dp.(pt|st|sa|ct).{an:40-44=43}',
    'dp.st.{~url:2-35=3}.{an:40-44=43}',
  ]),
  family('onepassword', "read your 1Password service account's vaults", 'ops_eyJ{b64:250-4000=300}'),
  family(
    'tailscale',
    'join or change your Tailscale network',
    'tskey-(auth|api|client)-{~an:8-20=12}-{an:20-64=32}',
  ),
  family(
    'github',
    "act on GitHub with the token's rights",
    [
      '(ghp|gho|ghu|ghs|ghr)_{an:36-251=36}',
      'ghs_{~digit:1-12=7}_eyJ{~url:10-600=33}.{~url:10-2000=120}.{url:40-700=86}',
    ],
    { failsChecksum: failsCrc32 },
  ),
  family('github_pat', "act on the token's GitHub repositories", [
    'github_pat_{an:22}_{an:59}',
    'github_pat_{word:50-244=82}',
  ]),
  family('gitlab', "act on GitLab with the token's rights", [
    '(glpat|gldt|glrt)-{url:27-300=40}.{lower:2}.{lower:9}',
    '(glpat|gldt|glrt)-{url:20-300=20}',
  ]),
  family('gitlab_oauth', 'pose as your app when signing in to GitLab', 'gloas-{url:64}'),
  family('gitlab_trigger', 'start your GitLab pipelines', ['glptt-{hex:40}', 'glptt-{url:20-40=20}']),
  family('gitlab_job', 'act as your GitLab job while it runs', 'glcbt-{~an:1-5=2}_{url:20}', HIGH),
  family('gitlab_runner', 'take the jobs of your GitLab runners', [
    'GR1348941{url:20}',
    'glrtr-{url:27-300=40}.{lower:2}.{lower:9}',
    'glrtr-{url:20-300=20}',
  ]),
  family('gitlab_agent', 'act as your GitLab agent for Kubernetes', 'glagent-{url:50}'),
  family('gitlab_scim', 'add and remove the users of your GitLab group', 'glsoat-{url:20}'),
  family('gitlab_feed', 'read your GitLab activity, confidential issues included', 'glft-{url:20}', HIGH),
  family('gitlab_mail', 'open GitLab issues and merge requests as you', 'glimt-{url:25}', HIGH),
  family('gitlab_flags', 'read your GitLab feature flags', 'glffct-{url:20}', { severity: 'low' }),
  family('npm', 'publish npm packages as you', 'npm_{an:36}', { failsChecksum: failsCrc32 }),
  family('pypi', 'publish PyPI packages as you', 'pypi-AgE{~url:16}{url:50-1000=150}'),
  family('dockerhub', 'pull and push your Docker Hub images', ['dckr_pat_{url:27}', 'dckr_oat_{url:32}']),
  family('atlassian', 'use Jira and Confluence as you', 'ATATT3{url:150-220=177}={an:8}'),
];
