// What a visitor does, each with the milliseconds that the page took to answer.
import type { Page } from '@playwright/test';
import { timeKey } from './stopwatch';

/** From the key that makes a query into this address, until the address is listed. */
export async function timeKeystroke(page: Page, scope: string, address: string): Promise<number> {
  const field = page.locator(`${scope} [role=combobox]`);
  const isListed = `[...document.querySelectorAll('${scope} [role=option]')].some((row) => row.textContent.includes(${JSON.stringify(address)}))`;
  await field.fill('');
  // Until the emptied field has been rendered, which would otherwise wipe the text set below.
  await page.waitForTimeout(200);
  // Set without an input event, so that the timed key is the one that searches.
  await field.evaluate((input: { value: string }, value) => (input.value = value), address.slice(0, -1));
  return timeKey(page, address.slice(-1), isListed);
}

const untilIdle = (page: Page): Promise<void> =>
  page.locator('app-composer').getByRole('button', { name: 'Send', exact: true }).waitFor();

async function timeSend(page: Page, request: string, isDone: string): Promise<number> {
  await page.locator('app-composer textarea').fill(request);
  const time = await timeKey(page, 'Enter', isDone);
  await untilIdle(page);
  return time;
}

/** From Enter until the new turn holds `selector`, with nothing in it still loading. */
export async function timeAnswer(page: Page, request: string, selector: string): Promise<number> {
  const turn = `document.querySelectorAll('app-turn')[${await page.locator('app-turn').count()}]`;
  return timeSend(page, request, `${turn}?.querySelector('${selector}') && !${turn}.querySelector('.skeleton')`);
}

/** From Enter until the map shows a new painting. */
export async function timeMapChange(page: Page, request: string): Promise<number> {
  const painting = `document.querySelector('app-live-map canvas')`;
  await page.evaluate(`void (globalThis.painting = ${painting})`);
  return timeSend(page, request, `${painting} !== painting`);
}

/** From pressing a button until its file is saved. */
export async function timeDownload(page: Page, button: string): Promise<number> {
  await page.getByRole('button', { name: button }).focus();
  const start = performance.now();
  const [download] = await Promise.all([page.waitForEvent('download'), page.keyboard.press('Enter')]);
  await download.path();
  return performance.now() - start;
}

/** Asks the assistant for a file, and times it from the approval. */
export async function timeApproval(page: Page, request: string): Promise<number> {
  const composer = page.locator('app-composer textarea');
  await composer.fill(request);
  await composer.press('Enter');
  const time = await timeDownload(page, 'Approve');
  await untilIdle(page);
  return time;
}

/** Returns what drops a file on the page and waits until it is listed and drawn. */
export async function prepareDrop(page: Page, name: string, content: string): Promise<() => Promise<void>> {
  const dataTransfer = await page.evaluateHandle(`{
    const transfer = new DataTransfer();
    transfer.items.add(new File([${JSON.stringify(content)}], '${name}'));
    transfer;
  }`);
  return async () => {
    await page.getByRole('banner').dispatchEvent('drop', { dataTransfer });
    await page.locator('app-imported-file').waitFor();
    await page.evaluate('new Promise((done) => requestAnimationFrame(() => setTimeout(done)))');
  };
}
