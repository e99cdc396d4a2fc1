import { failsCrc32 } from './checksum.ts';
import { family, named } from './family.ts';

/** Clouds, hosting, secret stores, code hosts and package registries. */
export const CLOUD_FAMILIES = [
  family('aws', 'who also has its secret key act in your AWS account', '(AKIA|ASIA){b32:16}'),
  family('aws_secret', 'act in your AWS account', '{b64:40}', {
    near: new RegExp(
      `${named('aws|secret', 'access.?key|secret.?key|secret').near?.source}|A[KS]IA[A-Z2-7]{16}\\W{1,8}$`,
      'i',
    ),
  }),
  family('gcp_oauth', 'pose as your app when signing in to Google', 'GOCSPX-{url:28}'),
  family('gcp_access_token', 'act as a Google account until the token expires', 'ya29.{dotted:50-2000=160}'),
  family('azure_storage', 'read and change your Azure storage account', 'AccountKey={b64:86}=='),
  family('entra', 'sign in as your Microsoft Entra app', '{tilde:3}{digit:1}Q~{tilde:31-34=34}'),
  family('cloudflare', 'change your Cloudflare account', '(cfut|cfat|cfk)_{an:40}{hex:8}'),
  family('digitalocean', 'control your DigitalOcean account', '(dop|doo|dor)_v1_{hex:64}'),
  family('vercel', 'use your Vercel account', '(vcp|vci|vca|vcr|vck)_{url:56}'),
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
  family('npm', 'publish npm packages as you', 'npm_{an:36}', { failsChecksum: failsCrc32 }),
  family('pypi', 'publish PyPI packages as you', 'pypi-AgE{~url:16}{url:50-1000=150}'),
  family('dockerhub', 'pull and push your Docker Hub images', ['dckr_pat_{url:27}', 'dckr_oat_{url:32}']),
  family('atlassian', 'use Jira and Confluence as you', 'ATATT3{url:150-220=177}={an:8}'),
];
