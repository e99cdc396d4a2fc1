import { EXPOSURE, family, HIGH, named } from './family.ts';

const SLACK_ID = '{~digit:8-14=12}';

/** Payments, messaging and work tools. */
export const SERVICE_FAMILIES = [
  family('stripe', 'move money and read customers in your Stripe account', '(sk|rk)_live_{an:20-247=24}'),
  family('stripe_test', 'use your Stripe account in test mode', '(sk|rk)_test_{an:20-247=24}', {
    severity: 'low',
  }),
  family('stripe_webhook', 'forge webhook calls to your app', 'whsec_{b64:32-88=32}', HIGH),
  family('square', 'take payments in your Square account', ['sq0atp-{url:22}', 'sq0csp-{url:43}']),
  family('shopify', "read and change your Shopify store's data", '(shpat|shpca|shppa|shpss)_{hex:32}'),
  family('slack', 'read and post in your Slack workspace', [
    `xoxb-${SLACK_ID}-${SLACK_ID}-{an:20-34=24}`,
    `xoxp-${SLACK_ID}-${SLACK_ID}-${SLACK_ID}-{an:28-34=32}`,
    'xapp-{~digit:1}-{~an:9-13=11}-{~digit:10-14=13}-{an:32-64=64}',
    '(xoxb|xoxp|xoxa|xoxr|xoxs)-{~url:1-120=25}-{an:16-64=24}',
  ]),
  family(
    'slack_webhook',
    'post to your Slack channel',
    'hooks.slack.com/services/T{~an:8-12=10}/B{~an:8-12=10}/{an:23-25=24}',
    HIGH,
  ),
  family('slack_session', 'use Slack as you, with both the token and the cookie of your browser', [
    `xoxc-${SLACK_ID}-${SLACK_ID}-${SLACK_ID}-{hex:32-64=64}`,
    'xoxd-{b64:80-600=160}',
  ]),
  family('slack_rotating', 'act as your Slack app, or renew its token', [
    'xoxe.(xoxb|xoxp)-{~digit:1}-{an:140-300=165}',
    'xoxe-{~digit:1}-{an:140-300=146}',
  ]),
  family(
    'slack_workflow',
    "act as your Slack app until the workflow's step ends",
    `xwfp-${SLACK_ID}-${SLACK_ID}-${SLACK_ID}-{hex:32}`,
    HIGH,
  ),
  family(
    'slack_trigger',
    'start your Slack workflow',
    `hooks.slack.com/triggers/(T|E){~an:8-12=10}/${SLACK_ID}/{hex:32}`,
    HIGH,
  ),
  family('discord', 'act as your Discord bot', 'M{~url:23-25=25}.{~url:6}.{url:27-38=38}'),
  family(
    'discord_webhook',
    'post to your Discord channel',
    '(discord|discordapp).com/api/webhooks/{~digit:17-20=19}/{url:60-68=68}',
    HIGH,
  ),
  family('telegram', 'act as your Telegram bot', [
    '{~digit:8-10=10}:AA{url:33}',
    'bot{~digit:8-10=10}:AA{url:33}',
  ]),
  family('twilio', 'who also has its secret use your Twilio account', 'SK{hex:32}', EXPOSURE),
  family(
    'twilio_token',
    'send messages and make calls on your Twilio bill',
    '{hex:32}',
    named('twilio', 'token'),
  ),
  family('sendgrid', 'send email as you through SendGrid', 'SG.{url:22}.{url:43}'),
  family('mailgun', 'send email as you through Mailgun', 'key-{hex:32}', named('mailgun')),
  family('notion', 'read and change your Notion pages', ['ntn_{~digit:11}{an:35}', 'secret_{an:43}']),
  family('linear', 'read and change your Linear issues', 'lin_api_{an:40}'),
  family('airtable', 'read and change your Airtable bases', 'pat{~an:14}.{hex:64}'),
  family('figma', 'read your Figma files', 'figd_{url:38-42=40}', HIGH),
  family(
    'sentry',
    'read your Sentry errors',
    ['sntryu_{hex:64}', 'sntrys_eyJ{~padded:40-400=120}_{b64:43}'],
    HIGH,
  ),
  family('grafana', 'read and change your Grafana dashboards', 'glsa_{an:32}_{hex:8}', HIGH),
  family('posthog', 'read your PostHog analytics', 'phx_{url:41-49=43}', HIGH),
];

const KEY_LABELS = ['', 'RSA ', 'EC ', 'DSA ', 'OPENSSH ', 'ENCRYPTED '].map((kind) => `${kind}PRIVATE KEY`);
const LOGIN = '://{~user:0-64=3}:{password:6-128=20}@';
const OPT_IN = { optIn: true } as const;

/** Databases, and formats of no one vendor. */
export const DATA_FAMILIES = [
  family('supabase', 'read and change your Supabase project', ['sbp_{lower:40}', 'sb_secret_{url:31}']),
  family('neon', 'control your Neon databases', 'napi_{an:64}'),
  family('planetscale', 'use your PlanetScale databases', 'pscale_(tkn|pw)_{url:32-64=43}'),
  family('databricks', 'use your Databricks workspace', 'dapi{hex:32}'),
  family('mongodb_atlas', 'control your MongoDB Atlas projects', 'mdb_sa_sk_{url:40}'),
  family('databricks_oauth', 'sign in as your Databricks service principal', 'dose{hex:32}'),
  family('astra', 'read and change your DataStax Astra databases', 'AstraCS:{~an:24}:{hex:64}'),
  family('elastic', 'use your Elastic Cloud projects', 'essu_{b64:60-300=92}'),
  family('clickhouse', 'control your ClickHouse Cloud services', '4b1d{an:38}', named('clickhouse')),
  family('cockroach', 'control your CockroachDB Cloud clusters', 'CCDB1_{~an:22}_{an:40}'),
  family('aiven', 'who can reach your Aiven service log in', 'AVNS_{url:19}'),
  family('metabase', 'run queries through your Metabase', 'mb_{b64:43}='),
  family('dbt', 'read and run your dbt projects', '(dbtc|dbtu)_{url:40-80=50}'),
  family('postgres', 'who can reach your PostgreSQL server log in', `(postgres|postgresql)${LOGIN}`, OPT_IN),
  family(
    'connection_url',
    'who can reach your database or queue log in',
    `(mysql|mongodb|mongodb+srv|redis|rediss|amqp|amqps)${LOGIN}`,
    OPT_IN,
  ),
  // A key's first bytes name its algorithm, and are the same in every key.
  family('pem', "sign or decrypt as the private key's owner", [
    ...KEY_LABELS.map(
      (label) => `-----BEGIN ${label}-----\n{~lines:44}{lines:20-13000=84}\n-----END ${label}-----`,
    ),
    `-----BEGIN (${KEY_LABELS.join('|')})-----\n{~b64:44}{b64:16-6000=1580}`,
    '-----BEGIN PGP PRIVATE KEY BLOCK-----\n{~b64:16}{b64:40-6000=48}',
  ]),
  family(
    'jwt',
    "act as the token's subject until it expires, unless it is a public token",
    'eyJ{~url:10-2000=33}.eyJ{~url:7-8000=40}.{url:20-1400=43}',
    EXPOSURE,
  ),
  family('age', 'decrypt your age files', 'AGE-SECRET-KEY-1{bech32:58}'),
];
