import { Option, type Command } from 'commander';
import { MODES } from '../../eval/modes';
import type { EvalFlags } from '../../eval/run-eval';
import { withGatewayOptions } from '../stack-options';

export default function evaluate(program: Command): void {
  withGatewayOptions(program.command('eval'))
    .description('score the assistant on a file of cases, through the real gateway and engine')
    .requiredOption('--cases <file>', 'one case a line, as docs/models.md describes')
    .addOption(
      new Option('--mode <modes...>', 'what to score (default: all with a model, else matcher)').choices(MODES),
    )
    .option('--resume', 'keep the cases that the same command has already scored')
    .option('--record [dir]', 'also write each conversation into this folder (default: recordings)')
    .action(async (flags: EvalFlags) => {
      const { runEval } = await import('../../eval/run-eval');
      console.log(await runEval(flags));
    });
}
