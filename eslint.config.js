import js from '@eslint/js';
import angular from 'angular-eslint';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const TESTS = ['**/*.test.ts', '**/test/**/*.ts', 'web/e2e/**/*.ts', '*.config.ts'];

const sibling = (...names) => ({
  // `../tools/` is the map's own folder of that name.
  regex: `^(?!\\.\\./tools/)(\\.\\./)+(${names.join('|')})/`,
  message: 'worker, web and tools import core, and not each other.',
});
const forbid = (files, ...patterns) => ({
  files,
  ignores: TESTS,
  rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
});
const PLATFORMS = {
  regex: '^(node:|cloudflare:|@angular/|hono($|/)|ol($|/))',
  message: 'core is pure TypeScript: reach the platform through a port.',
};
const HEAVY = {
  regex: '^(?!valibot$|\\.|#core/)',
  allowTypeImports: true,
  message: 'Command files land in every bundle: heavy work arrives through a port.',
};

export default defineConfig(
  globalIgnores(['dist', '.angular', '.wrangler', '.lotline', 'test-results', '**/*.generated.ts', 'worker/*.d.ts']),
  { files: ['**/*.js'], extends: [js.configs.recommended], languageOptions: { globals: globals.node } },
  { files: TESTS, extends: [js.configs.recommended, typescript.configs.recommended] },
  {
    files: ['**/*.ts'],
    ignores: TESTS,
    extends: [js.configs.recommended, typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  forbid(['core/**/*.ts'], sibling('worker', 'web', 'tools'), PLATFORMS),
  forbid(['core/commands/definitions/**/*.ts'], sibling('worker', 'web', 'tools'), HEAVY),
  forbid(['worker/**/*.ts'], sibling('web', 'tools')),
  forbid(['web/**/*.ts'], sibling('worker', 'tools')),
  forbid(['tools/**/*.ts'], sibling('worker', 'web')),
  { files: ['web/src/**/*.ts'], extends: [angular.configs.tsRecommended], processor: angular.processInlineTemplates },
  {
    files: ['web/src/**/*.html'],
    extends: [angular.configs.templateRecommended, angular.configs.templateAccessibility],
    // That component fills its button, and does not compile without a label.
    rules: { '@angular-eslint/template/elements-content': ['error', { allowList: ['appIconButton'] }] },
  },
);
