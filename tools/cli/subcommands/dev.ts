import type { Command } from 'commander';
import { IS_CHECKOUT } from '../../app/paths';
import { withStackOptions, type StackFlags } from '../stack-options';

export default function dev(program: Command): void {
  withStackOptions(program.command('dev', { hidden: !IS_CHECKOUT }))
    .description('run the same stack from a checkout, with live reload')
    .action(async (flags: StackFlags) => (await import('../../stack/dev')).dev(flags));
}
