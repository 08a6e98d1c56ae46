import { Option, type Command } from 'commander';
import { PLAN_FILES } from '../../build/limits';
import type { DeployFlags } from '../../deploy/deploy';
import { withGatewayOptions } from '../stack-options';

export default function deploy(program: Command): void {
  withGatewayOptions(program.command('deploy'))
    .description('build the portal, check its configuration, and deploy it to Cloudflare')
    .option('--dry-run', 'do all but the upload; needs no account')
    .addOption(new Option('--plan <plan>', 'the Workers plan').choices(Object.keys(PLAN_FILES)).default('paid'))
    .addHelpText(
      'after',
      '\n--model-url, --model and --var last for one deployment. To keep them, see docs/deploying.md.',
    )
    .action(async (flags: DeployFlags) => (await import('../../deploy/deploy')).deploy(flags));
}
