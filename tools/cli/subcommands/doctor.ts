import { Option, type Command } from 'commander';
import { parseUrl, withGatewayOptions, type StackFlags } from '../stack-options';

type Flags = Omit<StackFlags, 'port'> & { readonly url: string };

export default function doctor(program: Command): void {
  withGatewayOptions(program.command('doctor'))
    .description('test the way to the model: reachability, streaming, a tool call and the size of its context')
    .addOption(
      new Option('--url <url>', 'test from this running portal, with the token in OPERATOR_TOKEN')
        .argParser(parseUrl)
        .default('http://127.0.0.1:8787')
        .conflicts(['modelUrl', 'var']),
    )
    .option('--state <dir>', "a local stack's state folder, to take the token from")
    .addHelpText('after', '\nWith --model-url or --var, it tests from this machine and needs no running portal.')
    .action(async (flags: Flags) => {
      const { checkModel, checkPortal } = await import('../../operator/doctor');
      const { findPortal } = await import('../../operator/operator-api');
      const fromHere = flags.modelUrl ?? flags.var;
      const { checks } = await (fromHere ? checkModel(flags) : checkPortal(findPortal(flags.url, flags.state)));
      for (const { name, ok, detail } of checks) console.log(`${ok ? 'ok  ' : 'FAIL'}  ${name.padEnd(13)}  ${detail}`);
      if (checks.some(({ ok }) => !ok)) process.exitCode = 1;
    });
}
