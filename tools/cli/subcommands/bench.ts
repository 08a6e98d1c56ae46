import { Argument, type Command } from 'commander';
import { IS_CHECKOUT } from '../../app/paths';
import { UserError } from '../user-error';

const PARTS = ['gateway', 'stress', 'cost', 'growth', 'page', 'lighthouse'] as const;
export type BenchPart = (typeof PARTS)[number];

export default function bench(program: Command): void {
  program
    .command('bench', { hidden: !IS_CHECKOUT })
    .description('measure the gateway beside its peers, the page, and how both grow with the town')
    .addArgument(new Argument('[parts...]', 'run only these').choices(PARTS))
    .option('--data <dir>', "Cambridge's files: measure the page on that city, and not on the sample town")
    .action(async (parts: BenchPart[], { data }: { data?: string }) => {
      if (!IS_CHECKOUT || process.platform !== 'linux')
        throw new UserError('The benchmarks run from a checkout, on Linux.');
      await (await import('../../bench/bench')).bench(parts.length > 0 ? parts : PARTS, data);
    });
}
