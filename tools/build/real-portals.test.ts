import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { openPortal, TEST_DATA } from '../test/portals';

describe.skipIf(!TEST_DATA)('the real towns', { timeout: 180_000 }, () => {
  it("has every layer of Cambridge, with the count and date that its data's README gives", async () => {
    const readme = readFileSync(join(TEST_DATA, 'towns/cambridge/README.md'), 'utf8');
    const listed = [...readme.matchAll(/^\| `(.+?)` \|.+?\|.+?\| ([\d,]+) \|.+?\| (.+?)(?: \(.*?\))? \|/gm)];
    const { catalogue } = await openPortal('cambridge');
    expect(Object.fromEntries(catalogue.layers.map(({ id, content, date }) => [id, [content.count, date.en]]))).toEqual(
      Object.fromEntries(listed.map(([, id, count, date]) => [id, [Number(count.replace(',', '')), date]])),
    );
  });

  it("gives Luxiol's town hall a French address and record", async () => {
    const { atlas, catalogue } = await openPortal('luxiol');
    expect(catalogue).toMatchObject({ language: 'fr', units: 'metric' });
    const [{ parcel }] = await atlas.resolveParcel('Mairie-école');
    expect((await atlas.parcel(parcel)).attributes).toMatchObject({ Section: 'AK', TEX: '132' });
    expect(await atlas.outlines([parcel])).toMatchObject([{ id: parcel, shortId: 'AK 132' }]);
    expect(await atlas.recipients([parcel])).toMatchObject([{ lines: ['3 Place de la Mairie', '25110 Luxiol'] }]);
  });
});
