import type { Command } from 'commander';
import { withStackOptions, type StackFlags } from '../stack-options';

export default function start(program: Command): void {
  withStackOptions(program.command('start'))
    .description('build what is missing, and run the portal and its gateway on loopback')
    .action(async (flags: StackFlags) => {
      const { launch } = await import('../../stack/launch');
      const { announce } = await import('../../stack/variables');
      const { url, operatorToken } = await launch(flags);
      announce(url, operatorToken, flags);
      // Without it the first answer is only slower, so a stack that stops meanwhile is no error.
      const headers = { authorization: `Bearer ${operatorToken}` };
      await fetch(`${url}/api/operator/warm-up`, { method: 'POST', headers }).catch(() => undefined);
    });
}
