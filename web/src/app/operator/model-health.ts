import { Component, computed, inject, input, signal } from '@angular/core';
import check from '#icons/check';
import minus from '#icons/minus';
import x from '#icons/x';
import type { Checkup, Health } from '#core/operator/api';
import { LINKS, type Link } from '#core/operator/diagnosis';
import { Icon } from '../ui/icon';
import { ConsoleSection } from './console-section';
import { formatTime } from './format';
import { OperatorApi, type Answer, type Live } from './operator-api';

const LINK_NAMES: Record<Link, string> = {
  configuration: 'Configuration',
  access: 'Access',
  tunnel: 'Tunnel',
  server: 'Server',
  model: 'Model',
  context: 'Context',
};

const CHECK_NAMES: Record<Checkup['checks'][number]['name'], string> = {
  configuration: 'Configuration',
  reachability: 'Reachability',
  streaming: 'Streaming',
  'tool-call': 'Tool call',
  context: 'Context size',
};

const VERDICTS = {
  sound: { icon: check, words: 'no fault seen' },
  broken: { icon: x, words: 'broken' },
  beyond: { icon: minus, words: 'not reached' },
};

@Component({
  selector: 'app-model-health',
  imports: [ConsoleSection, Icon],
  templateUrl: './model-health.html',
  styles: `
    li {
      --icon-size: 16px;

      display: flex;
      gap: 6px;
    }
    .icon {
      margin-top: 2px;
    }
    .chain {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(7.5rem, 1fr));
      gap: 6px;
    }
    .sound .icon {
      color: var(--success);
    }
    .broken {
      color: var(--danger);
      font-weight: 600;
    }
    .beyond {
      color: var(--ink-soft);
    }
  `,
})
export class ModelHealth {
  readonly health = input.required<Live<Health>>();
  readonly #api = inject(OperatorApi);
  protected readonly checkup = signal<Answer<Checkup> | 'running' | undefined>(undefined);
  protected readonly linkNames = LINK_NAMES;
  protected readonly checkNames = CHECK_NAMES;
  protected readonly verdicts = VERDICTS;
  protected readonly time = formatTime;

  protected readonly hasModel = computed(() => !['builtin', 'replay'].includes(this.health().value()?.provider ?? ''));

  protected readonly chain = computed(() => {
    const broken = LINKS.findIndex((link) => link === this.health().value()?.finding?.link);
    return LINKS.map((link, index) => {
      const verdict = index < broken ? 'sound' : index === broken ? 'broken' : 'beyond';
      return { name: LINK_NAMES[link], verdict } as const;
    });
  });

  protected async checkUp(): Promise<void> {
    if (this.checkup() === 'running') return;
    this.checkup.set('running');
    this.checkup.set(await this.#api.change<Checkup>('POST', '/doctor'));
  }
}
