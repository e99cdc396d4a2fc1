import { family, HIGH, introduced, named, UUID } from './family.ts';

/** Sales, shops, email and content. */
export const BUSINESS_FAMILIES = [
  family('hubspot', 'read and change your HubSpot contacts and deals', `pat-(na1|na2|eu1)-${UUID}`),
  family('salesforce', 'use Salesforce as you until the session ends', '00D{~an:12}!{dotted:80-400=96}'),
  family('zoho', 'use your Zoho apps', '1000.{hex:32}.{hex:32}'),
  family(
    'facebook',
    'act as your Facebook page or WhatsApp number',
    'EAA{an:100-800=200}',
    introduced('whatsapp'),
  ),
  family('dropbox', 'read and change your Dropbox files', [
    'sl.u.{url:130-2000=1200}',
    'sl.{url:130-200=140}',
  ]),
  family('resend', 'send email as you through Resend', 're_{~an:8}_{an:24}'),
  family('brevo', 'send email as you through Brevo', '(xkeysib|xsmtpsib)-{hex:64}-{an:16}'),
  family(
    'mailchimp',
    'read your Mailchimp audience and write to it',
    '{hex:32}-us{~digit:1-2}',
    named('mailchimp'),
  ),
  family('mailersend', 'send email as you through MailerSend', 'mlsn.{an:40-100=64}'),
  family('nylas', "read and send your users' email through Nylas", 'nyk_v0_{an:64}'),
  family('onesignal', 'send notifications to your users', 'os_v2_(app|org)_{lower:80-120=103}'),
  family(
    'paddle',
    'move money and read customers in your Paddle account',
    'pdl_(live|sdbx)_apikey_{~lower:26}_{an:22}_{an:3}',
  ),
  family('polar', 'read and change your Polar products and customers', 'polar_(oat|pat|at)_{an:43}'),
  family(
    'plaid',
    "who also has your Plaid secret read a customer's bank data",
    `access-(production|development)-${UUID}`,
  ),
  family(
    'mercadopago',
    'move money in your Mercado Pago account',
    'APP_USR-{~digit:10-20=16}-{~digit:6}-{hex:32}-{~digit:6-12=9}',
  ),
  family('flutterwave', 'move money in your Flutterwave account', 'FLWSECK-{hex:32}-X'),
  family(
    'woocommerce',
    "who also has its key read and change your shop's orders",
    'cs_{hex:40}',
    introduced('woocommerce'),
  ),
  family('shippo', 'buy labels on your Shippo bill', 'shippo_live_{hex:40}'),
  family('easypost', 'buy labels on your EasyPost bill', 'EZAK{an:54}'),
  family('duffel', 'book travel on your Duffel bill', 'duffel_live_{url:43}'),
  family('contentful', 'read and change your Contentful content', 'CFPAT-{url:43-46=43}'),
  family('mapbox', 'change your Mapbox account', 'sk.eyJ{~url:20-400=80}.{url:22}'),
  family('segment', 'change your Segment workspace', 'sgp_{an:64}'),
  family('typeform', 'read your Typeform responses', 'tfp_{url:59}'),
  family('cal', 'read and change your Cal.com bookings', 'cal_live_{hex:32}', HIGH),
  family('adobe', 'pose as your app when signing in to Adobe', 'p8e-{url:32}'),
];
