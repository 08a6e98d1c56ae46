import { InvalidArgumentError, Option, type Command } from 'commander';

export interface PortalFlags {
  readonly portal?: string;
  readonly data?: string;
}

export interface StackFlags extends PortalFlags {
  readonly port: number;
  readonly state?: string;
  readonly modelUrl?: string;
  readonly model?: string;
  readonly demo?: boolean;
  readonly var?: Readonly<Record<string, string>>;
}

export function parsePort(value: string): number {
  if (!/^\d+$/.test(value) || Number(value) > 65_535) throw new InvalidArgumentError('Expected 0 to 65535.');
  return Number(value);
}

export function parseUrl(value: string): string {
  if (!/^https?:$/.test(URL.parse(value)?.protocol ?? '')) throw new InvalidArgumentError('Expected an http(s) URL.');
  return value;
}

function parseVariable(value: string, earlier: StackFlags['var']): StackFlags['var'] {
  const [, name, content] = /^([A-Z][A-Z0-9_]*)=(.*)$/s.exec(value) ?? [];
  if (name === undefined || content === undefined) throw new InvalidArgumentError('Expected NAME=VALUE.');
  return { ...earlier, [name]: content };
}

export function withPortalOptions(command: Command): Command {
  return command
    .option('--portal <dir>', "the folder that holds the town's portal.json (default: the sample town)")
    .option('--data <dir>', "read the portal's sources from this folder, and download nothing");
}

export function withGatewayOptions(command: Command): Command {
  return withPortalOptions(command)
    .option('--model-url <url>', 'an OpenAI-compatible base URL, such as http://127.0.0.1:11434/v1', parseUrl)
    .option('--model <name>', 'the model to ask for there')
    .option('--var <NAME=VALUE>', 'set a gateway variable; repeatable', parseVariable);
}

export function withStackOptions(command: Command): Command {
  return withGatewayOptions(command)
    .option('--port <n>', 'the port on loopback; 0 takes a free one', parsePort, 8787)
    .option('--state <dir>', 'where Durable Objects and generated secrets persist (default: .lotline/state/PORT)')
    .addOption(new Option('--demo', 'offer the recordings as starters, labelled as replays').conflicts('modelUrl'));
}
