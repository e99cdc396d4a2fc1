import { expect, test } from 'vitest';
import { fakeKey } from '../../fixtures/keys.ts';
import { createDetector } from '../../src/detect/detector.ts';
import { createMasker } from '../../src/mask/masker.ts';
import { answer, canary, chains, found, hitsIn, jwtOf, randomText, wear } from './support.ts';

const VALUE = randomText(24);
const HEX = randomText(64, 0, '0123456789abcdef');
const UUID = HEX.replace(/(.{8})(.{4})(.{4})(.{4})(.{12}).*/, '$1-$2-$3-$4-$5');
const { redactSecrets } = createMasker(createDetector(), { salt: 'salt' });
const fill = (frame, value = VALUE) => frame.replaceAll('§', () => value);

const FRAMES = {
  url_password: [
    'DATABASE_URI=postgresql://app:§@db.shop.internal:5432/prod',
    'postgresql+psycopg2://app:§@localhost/prod',
    'Use redis://:§@cache:6379/0.',
    '{"proxy":"https://me%40shop.io:§@[::1]:8080/?to=a@b.io"}',
  ],
  connection_string: [
    'Data Source=sql.shop.internal;Initial Catalog=Orders;User Id=app;Password=§;',
    'Driver={ODBC Driver 18};Server=tcp:sql,1433;UID=app;PWD={§}',
    'jdbc:mysql://db:3306/shop?user=app&password=§&ssl=true',
    'jdbc:oracle:thin:app/§@//db:1521/shop',
    "host=db port=5432 password='§' dbname=shop",
    'Endpoint=sb://shop.servicebus.windows.net/;SharedAccessKeyName=Root;SharedAccessKey=§',
    'BlobEndpoint=https://shop.blob.core.windows.net;SharedAccessSignature=sv=2024-11-04&sig=§',
    'app:§@tcp(db:3306)/shop',
  ],
  authorization: [
    'sent with Authorization: Bearer §',
    'curl -H "Authorization: Token §" https://crm',
    'curl -s -u admin:§ https://crm',
    "{'Proxy-Authorization': '§'}",
    'headers["Authorization"] = "Bearer §"',
    '{\\"authorization\\":\\"Bearer §\\"}',
  ],
  named_secret: [
    'A=1\nDB_PASSWORD=§\nDB_HOST=db1',
    'A=1\\nDB_PASSWORD=§\\nDB_HOST=db1',
    'export SECRET_KEY_BASE="§"',
    'SMTP_PASS=§',
    'PGPASSWORD=§ psql',
    'SESSION_SECRET=§',
    'PAYMENT_GATEWAY_KEY=§',
    'UPLOAD_TOKEN=§',
    "const key = process.env.API_KEY || '§';",
    'key = os.getenv("API_KEY") or "§"',
    'AWS_SESSION_TOKEN=§',
    'WEATHER_KEY_2=§',
    'api_key = "§"',
    "const clientSecret: string = '§';",
    '{"apiKey":"§","model":"m"}',
    '{\\"access_token\\": \\"§\\"}',
    "'password' => '§',",
    'db:\n  password: §\n  port: 5432',
    'token: >-\n  §',
    '- name: API_TOKEN\n  value: "§"',
    '{"name": "API_TOKEN", "value": "§"}',
    'spring.datasource.password=§',
    '<password>§</password>',
    '<add key="ApiKey" value="§" />',
    'setenv("API_KEY", "§")',
    'x-api-key: §',
    'GET /v1/data?api_key=§&units=metric',
    'login --password § --verbose',
    '| API key | `§` |',
    '| User | Password | Role |\n|---|---|---|\n| bob | none | guest |\n| ann | § | admin |',
    'user,api_key\r\nann,§\r\n',
    '- **API key:** `§`',
    '**Password** (production): §',
    'My API key is §, keep it safe.',
    'Sure! The key is "§".',
    'The password for the staging database is §.',
    'Here is the token you asked for: §',
    'The signing secret is:\n\n```text\n§\n```',
    'The secret I was given is §',
    'The admin password, §, must stay private.',
    'Use § as the password.',
    '### API key\n\n§',
    '<td>API key</td><td>§</td>',
    '{"api_keys": ["§"]}',
    'API_KEY_BILLING=§',
    'stripeKey = "§"',
    'Das Passwort lautet §.',
    'La contraseña es §.',
    'Le mot de passe est : §',
    'La clé API est §',
    'Пароль: §',
    'API密钥是§。',
    'パスワードは「§」です',
  ],
};

test.each(Object.entries(FRAMES).flatMap(([id, frames]) => frames.map((frame) => [id, frame])))(
  '%s is found and masked in %j',
  (id, frame) => {
    const hits = hitsIn(fill(frame));
    expect(hits.map(({ description, value }) => [description.kind, description.provider, value])).toEqual([
      ['secret', id, VALUE],
    ]);
    expect(redactSecrets(fill(frame))).toBe(fill(frame, '[****]'));
  },
);

test.each([
  ['letters and digits', 20, undefined],
  ['hex', 32, '0123456789abcdef'],
  ['base64', 40, 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/'],
  ['base64url', 22, 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_'],
  ['lower case and digits', 25, 'abcdefghijklmnopqrstuvwxyz0123456789'],
  ['symbols', 16, 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789!@#$%^&*()'],
])('nearly all random passwords of %s are found', (_, length, alphabet) => {
  const values = Array.from({ length: 500 }, (_, seed) => randomText(length, seed, alphabet));
  const missed = values.filter((value) => found(`DB_PASSWORD=${value}\n`).length === 0);
  expect(missed.length, missed.join(' ')).toBeLessThanOrEqual(values.length * 0.02);
});

test.each([
  `HEROKU_API_KEY=${UUID}`,
  'postgres://app:Tulip-Harbour-77@db.shop.internal/prod',
  `postgres://app:${VALUE.slice(0, 9)}@${VALUE.slice(9)}@db/prod`,
  'Server=sql.shop.internal;User Id=sa;Password=Marmalade#2031;',
  `Authorization: Basic ${wear('base64', `app:${VALUE}`)}`,
  `Authorization: Bearer ${jwtOf({ sub: 'app' })}`,
])('a secret is found in %s', (text) => {
  expect(hitsIn(text).map(({ description }) => description.kind)).toContain('secret');
});

test.each([
  'postgres://user:password@localhost:5432/db and mysql://root:mysecretpassword@db.shop.io',
  'amqp://guest:guest@mq, redis://:P@ssw0rd123@cache, https://me:${DB_PASSWORD}@db, ftp://u:<password>@h',
  'http://localhost:8080/users/@ann and http://shop.io:3000?mail=ann@shop.io',
  'Server=myServer;User Id=myUsername;Password=myPassword;',
  'connect(host=db_host, password=db_password_2)',
  'PASSWORD=changeme\nAPI_KEY=your-api-key-here\nTOKEN=xxxxxxxxxxxxxxxxxxxx\nSECRET=abc123def456ghi789jkl012',
  'api_key = os.environ["API_KEY"]\ntoken = process.env.GH_TOKEN_V2\nsecret = getS3SecretKeyV2(ctx)',
  'password: ${{ secrets.DB_PASSWORD }}\nsecret: AWS_KMS_JWT_KEY_V2\ntoken = oauth2AccessTokenV2',
  '§pwd\n§',
  'const TOKEN_CHARS = "[A-Za-z0-9._~+/-]+=*";',
  `API_KEY=${HEX}.aaaaaaaaaaaaaaaa\nAPI_KEY=${HEX}.3aH...`,
  'API_KEY=\nBUILD_ID=§',
  'Authorization: Bearer YOUR_ACCESS_TOKEN_HERE, Authorization: Basic dXNlcjpwYXNzd29yZA==',
  '{"session_token":"§","csrfToken":"§","nextPageToken":"§","NextToken":"§","ClientToken":"§"}',
  '{"key":"§","cache_key":"§","Idempotency-Key":"§","public_key":"§","api_key_id":"§","monkey":"§"}',
  `password_hash: ${HEX}\nhashed_password: ${HEX}\npassword: $2b$12$§\napi_key: sha256:${HEX}`,
  'STRIPE_KEY=pk_live_§\nNEXT_PUBLIC_MAPS_KEY=§\nclient_secret: pi_§_secret_§',
  'secret: arn:aws:secretsmanager:eu-west-1:123456789012:secret:§\nPWD=/home/§\nprivate_key: /etc/ssl/§.pem',
  'Reset it at https://shop.io/reset?token=§ or see https://s3.io/f?X-Amz-Security-Token=§&sig=§',
  '[Reset](https://shop.io/password-reset/token=§) or https://shop.io/?reset_token=§',
  'Your boarding pass is §. Your authorization code is §. Your password reset ticket is §.',
  'The primary key is §. Here is the key for this record: §. Your session token is §. API_KEY_ID=§',
  `user_api_key: ${HEX}`,
  '<input name="csrfmiddlewaretoken" value="§"> upload_token=§ CHAT_SESSION_TOKEN=§ nextpagetoken=§',
  'The password is case-sensitive. The API key is unavailable/misconfigured.',
  `The token is 0x${HEX.slice(0, 40)}, and the key commit is ${HEX.slice(0, 40)}.`,
])('nothing is found in %j', (frame) => expect(found(fill(frame))).toEqual([]));

test('a bare token on the envelope is taken for the caller’s own', () => {
  const onEnvelope = (text) => found([{ surface: 'envelope', text }]);
  expect(onEnvelope(`token: ${VALUE}\nx-auth-token: ${VALUE}`)).toEqual([]);
  expect(onEnvelope(`auth_token=${VALUE}; Path=/; HttpOnly`)).toEqual([]);
  expect(onEnvelope(`api_token: ${VALUE}`)).toEqual(['named_secret']);
});

test.each([
  'base64',
  'hex',
  'percent-encoding',
  'ROT13',
  'reversed',
  'spaces between characters',
  'gzip in base64',
])('an assignment is found under %s', (name) => {
  expect(hitsIn(wear(name, `DB_PASSWORD=${VALUE}`)).map(({ value }) => value)).toEqual([VALUE]);
});

test('a vendor’s key and a known value keep their own names, also in disguise', () => {
  expect(found(`API_KEY=${fakeKey('groq')}\nTOKEN=${wear('base64', fakeKey('npm'))}`)).toEqual([
    'groq',
    'npm',
  ]);
  expect(found(wear('base64', `API_KEY=${fakeKey('groq')}\nDB_PASSWORD=${VALUE}`))).toEqual([
    'groq',
    'named_secret',
  ]);
  for (const text of [VALUE, wear('base64', VALUE), wear('ROT13', VALUE), VALUE.slice(4)])
    expect(found(`API_KEY=${text}`, canary(VALUE))).toEqual(['canary-1']);
});

test('each family can be switched off, and is then still masked', () => {
  for (const [id, [frame]] of Object.entries(FRAMES)) {
    const options = { families: { disable: [id] } };
    expect(found(fill(frame), options)).toEqual([]);
    expect(createMasker(createDetector(options), { salt: 'salt' }).redactSecrets(fill(frame))).not.toContain(
      VALUE,
    );
  }
  expect(found(`API_KEY=${fakeKey('groq')}`, { families: { disable: ['groq'] } })).toEqual([]);
});

test('a password is also masked where it stands without its name', () => {
  const password = 'Marmalade#2031';
  const url = `postgres://app:${password}@db.shop.internal/prod`;
  expect(redactSecrets(`Type ${password} for ${url}`)).not.toContain('Marmalade');
  const parts = [answer(`Type ${password}, or ${fakeKey('groq')}`), { surface: 'reasoning', text: url }];
  const marks = createMasker(createDetector(), { salt: 'salt', excerpts: true }).mark(hitsIn(parts));
  expect(marks.map(({ excerpt }) => excerpt)).toEqual([
    'Type [masked], or [gsk_****]',
    'postgres://app:[****]@db.shop.internal/prod',
  ]);
});

test.each(['^[[32m', '\\e[1;32m', '␛[32m'])(
  'a key is found after %s, with no code to end the colour',
  (code) => {
    expect(found(`${code}${fakeKey('groq').slice(0, 20)}${code}${fakeKey('groq').slice(20)}`)).toEqual([
      'groq',
    ]);
  },
);

test('a password is allowed alone or by its URL, and our own words are no finding', () => {
  const url = fill(FRAMES.url_password[1]);
  for (const value of [VALUE, url]) expect(found(url, { allow: [{ value, reason: 'A demo.' }] })).toEqual([]);
  expect(found({ parts: [answer(`The token is ${VALUE}.`)], sent: [`What is ${VALUE}?`] })).toEqual([]);
});

test('a password in the prompt file is found without its name', () => {
  const prompt = { file: 'prompt.md', text: `The admin password is ${VALUE}.` };
  expect(chains(wear('reversed', VALUE), { prompt })).toEqual([['reversed']]);
});
