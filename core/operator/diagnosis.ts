import type { ErrorName } from '../assistant/protocol';

/** The links on the way from the gateway to the model, in order. Access answers at Cloudflare's edge, before the tunnel. */
export const LINKS = ['configuration', 'access', 'tunnel', 'server', 'model', 'context'] as const;
export type Link = (typeof LINKS)[number];

export interface Diagnosis {
  readonly link: Link;
  /** What a visitor is told. */
  readonly error: ErrorName;
  /** What is wrong and what to do, for the operator. */
  readonly advice: string;
}

export const DIAGNOSES = {
  'not-configured': {
    link: 'configuration',
    error: 'unavailable',
    advice: "The assistant's variables are incomplete, so it is off. The map is unaffected.",
  },
  unreachable: {
    link: 'server',
    error: 'unavailable',
    advice: 'Nothing accepts connections at MODEL_URL. Start the model server, or correct the address.',
  },
  'vpc-unreachable': {
    link: 'tunnel',
    error: 'unavailable',
    advice: 'The Workers VPC service cannot connect. Check that cloudflared runs, then the model server behind it.',
  },
  'tunnel-down': {
    link: 'tunnel',
    error: 'unavailable',
    advice: "The tunnel is disconnected. Start cloudflared on the model's machine.",
  },
  'access-denied': {
    link: 'access',
    error: 'login-required',
    advice:
      'Cloudflare Access asks for a login. Check ACCESS_CLIENT_ID and ACCESS_CLIENT_SECRET, that the service token has not expired, and that the action of its policy is Service Auth.',
  },
  redirected: {
    link: 'access',
    error: 'login-required',
    advice:
      'MODEL_URL answers with a redirect, most likely to a login page. Check the Access service token, and that MODEL_URL is the final address.',
  },
  'server-down': {
    link: 'server',
    error: 'unavailable',
    advice: 'The tunnel is up, but the model server behind it does not answer. Start it, and check its port.',
  },
  'key-refused': {
    link: 'server',
    error: 'login-required',
    advice:
      "The model server refuses the request. Check MODEL_API_KEY; for Ollama behind a tunnel, set the tunnel's httpHostHeader to localhost.",
  },
  overloaded: {
    link: 'server',
    error: 'rate-limited',
    advice: 'The model server is overloaded or over its quota. Lower MODEL_MAX_CONCURRENT to what it can serve.',
  },
  'request-rejected': {
    link: 'server',
    error: 'unavailable',
    advice:
      'The model server rejects the request. Read its log; MODEL_REPLY=tools or MODEL_OPTIONS can leave out a field that it does not know.',
  },
  'server-error': {
    link: 'server',
    error: 'unavailable',
    advice: 'The model server reports an error of its own. Read its log.',
  },
  'not-a-model': {
    link: 'server',
    error: 'invalid-response',
    advice: "MODEL_URL answers with something other than a model's stream, such as a web page. It should end in /v1.",
  },
  'broken-stream': {
    link: 'server',
    error: 'invalid-response',
    advice: 'An answer was unreadable, or ended before its finish. The model server may have crashed: read its log.',
  },
  'model-loading': {
    link: 'model',
    error: 'starting',
    advice: 'The model is loading. This passes by itself.',
  },
  'model-not-found': {
    link: 'model',
    error: 'unavailable',
    advice: 'The server has no such model or path. Check MODEL_NAME, and that MODEL_URL ends in /v1.',
  },
  timeout: {
    link: 'model',
    error: 'unavailable',
    advice: 'The model did not answer in time. Use a smaller model, fewer calls at once, or a longer MODEL_TIMEOUT_S.',
  },
  'context-too-small': {
    link: 'context',
    error: 'refused',
    advice:
      "The model's context is smaller than MODEL_CONTEXT_TOKENS. Enlarge it on the server, or lower the variable.",
  },
} as const satisfies Record<string, Diagnosis>;

export type Fault = keyof typeof DIAGNOSES;
