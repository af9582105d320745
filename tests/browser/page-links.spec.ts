import { deflateRawSync } from 'node:zlib';
import { expect, isolatedTest, Lab, test } from './lab.ts';

const v1 = (text: string) => `#v1=${deflateRawSync(text).toString('base64url')}`;

async function share(lab: Lab, form: string) {
  await lab.button('Share').click();
  const dialog = lab.page.getByRole('dialog', { name: 'Share' });
  await dialog.getByRole('radio', { name: form }).check();
  await dialog.getByRole('button', { name: 'Copy' }).click();
  await expect(lab.page.getByText('Copied the')).toBeVisible();
  return lab.page.evaluate(() => navigator.clipboard.readText());
}

async function pickPreset(lab: Lab, words: string) {
  await lab.button('Presets').click();
  await lab.page.getByRole('combobox', { name: 'Search presets' }).fill(words);
  await lab.page.keyboard.press('Enter');
}

for (const [form, key] of [
  ['Compact', '#v1='],
  ['Readable', '#script='],
]) {
  test(`a ${key} link gives a fresh browser the same text and the same step`, async ({
    lab,
    browser,
  }) => {
    const script = '@size 12x2\n# 100% & more\né&at=1 \\xff\n@resize 11x2\n\\e[2J';
    await lab.open(script);
    await lab.editor.locator('.line-numbers', { hasText: '4' }).click();
    await lab.expectRows(['é&at=1 �']);
    const link = await share(lab, form);
    expect(link).toContain(lab.url + key);

    const other = new Lab(await browser.newPage(), lab.url);
    await other.goto(link);
    await other.expectRows(['é&at=1 �']);
    await expect(other.region('Modes and margins')).toContainText('columns 1–11');
    expect(await other.text()).toBe(script);
    await other.page.close();
  });
}

test('a preset is found by words, and shared by its name until it is edited', async ({
  lab,
  page,
}) => {
  await lab.open();
  await pickPreset(lab, 'resize while alternate');
  await lab.expectRows(['CCC', 'DDD']);
  expect(await share(lab, 'Preset')).toBe(`${lab.url}#preset=resize/in-alt-screen`);
  await lab.type('x');
  await lab.button('Share').click();
  await expect(page.getByRole('radio', { name: 'Preset' })).toBeDisabled();
});

test('the draft survives a reload, and neither a link nor editing one overwrites it', async ({
  lab,
  page,
}) => {
  await lab.open();
  await lab.replace('mine');
  await page.reload();
  await lab.expectRows(['mine']);

  await lab.openHash(v1('theirs'));
  await lab.expectRows(['theirs']);
  await lab.open();
  await lab.expectRows(['mine']);

  await lab.openHash(v1('theirs'));
  await lab.type('!');
  await page.reload();
  await lab.expectRows(['theirs!']);
  await pickPreset(lab, 'draft mine');
  await lab.expectRows(['mine']);
});

test('two tabs that edit one draft each keep their own', async ({ lab, page, context }) => {
  await lab.open();
  await lab.replace('both');
  const second = new Lab(await context.newPage(), lab.url);
  await second.open();
  await second.type('2');
  await second.expectRows(['both2']);
  await lab.type('1');
  await Promise.all([page.reload(), second.page.reload()]);
  await lab.expectRows(['both1']);
  await second.expectRows(['both2']);
});

isolatedTest('a draft that the first release stored still opens', async ({ lab, page }) => {
  const draft = '{"id":"a1","savedAt":1,"opening":"kept","text":"kept"}';
  await page.addInitScript(
    (json) => location.protocol === 'http:' && localStorage.setItem('vtlab:v1:draft:a1', json),
    draft,
  );
  await lab.open();
  await lab.expectRows(['kept']);
});

test('loading a preset or a link can be undone', async ({ lab, page }) => {
  await lab.open();
  await lab.replace('mine');
  await pickPreset(lab, 'resize while alternate');
  await lab.expectRows(['CCC', 'DDD']);
  await lab.button('Undo').click();
  await lab.expectRows(['mine']);

  await page.evaluate((hash) => (location.hash = hash), v1('theirs'));
  await lab.expectRows(['theirs']);
  await lab.button('Undo').click();
  await lab.expectRows(['mine']);
});

for (const form of ['Compact', 'Embed']) {
  test(`a link keeps the hidden screen, the scrollback and the blamed cell: ${form}`, async ({
    lab,
    page,
  }) => {
    const reopen = async () => {
      const copied = await share(lab, form);
      const link = /src="(.*?)"/.exec(copied)?.[1].replaceAll('&amp;', '&') ?? copied;
      await lab.goto(link);
      return link;
    };
    await lab.open('@size 9x2\na\\r\\nb\\r\\nc\\r\\nd');
    await page.getByLabel('scrollback').fill('2');
    await lab.expectRows(['a', 'b']);
    await lab.clickCell(2, 1);
    expect(await reopen()).toContain('cell=2%2C1&grid=scrollback');
    await lab.expectRows(['a', 'b']);
    if (form === 'Embed') {
      const link = await page.getByRole('link', { name: 'Open in the lab' }).getAttribute('href');
      await lab.openHash(link!);
    }
    await expect(page.getByRole('tabpanel')).toContainText('wrote "b"');

    await lab.openHash(`${v1('@size 9x2\nunder\\e[?1049hover')}&screen=primary`);
    await lab.expectRows(['under']);
    await reopen();
    await lab.expectRows(['under']);
  });
}

test('a link of another host opens when it is pasted', async ({ lab, page }) => {
  await lab.open();
  await lab.focusEditor();
  await page.evaluate(
    (link) => navigator.clipboard.writeText(link),
    `https://example.org/lab/${v1('pasted')}`,
  );
  await page.keyboard.press('ControlOrMeta+V');
  await lab.expectRows(['pasted']);
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(lab.region('Engine screen')).toContainText('Things to do');
});

test('a link that was cut short, or names no preset, says so', async ({ lab }) => {
  await lab.openHash(v1('a script that is long enough to lose its tail').slice(0, -12));
  await expect(lab.notices).toContainText('cut short');
  await lab.openHash('#preset=no/such');
  await expect(lab.notices).toContainText('no preset "no/such"');
});

test("the bridge's token leaves the address, and is in no link", async ({ lab, page }) => {
  await lab.openHash('#token=0123456789abcdef&script=hi');
  await lab.expectRows(['hi']);
  expect(page.url()).toBe(`${lab.url}#script=hi`);
  expect(await share(lab, 'Readable')).toBe(`${lab.url}#script=hi`);
});

test('Share warns of a long link, of a local one, and of what a recording holds', async ({
  lab,
  page,
}) => {
  await lab.open(`@input "secret"\n${'x'.repeat(9000)}`);
  await lab.button('Share').click();
  await page.getByRole('radio', { name: 'Readable' }).check();
  for (const words of ['over 8,000', 'your own machine', '(@input) is left out']) {
    await expect(page.getByRole('dialog')).toContainText(words);
  }
  const link = page.getByRole('textbox', { name: 'Link' });
  await expect(link).toHaveValue(/#script=x+$/);
  await page.getByRole('checkbox', { name: 'Include the typed input' }).check();
  await expect(link).toHaveValue(/secret/);
  await expect(page.getByRole('dialog')).toContainText('passwords too');
});

test('a file saved with a BOM, UTF-16 and CRLF opens as a clean one', async ({ lab }) => {
  await lab.open();
  await lab.openFile('a.vt', Buffer.from('\ufeff@Size 4 X 2\r\n\r\nabcdé\r\n', 'utf16le'));
  await lab.expectRows(['abcd', 'é']);
});

test('a raw file opens when it is dropped', async ({ lab, page }) => {
  await lab.open();
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['a\x1b[2;3Hb'], 'out.raw'));
    return transfer;
  });
  await lab.editor.dispatchEvent('drop', { dataTransfer });
  await lab.expectRows(['a', '  b']);
});

test('a typescript and its timing are dropped together', async ({ lab, page }) => {
  await lab.open();
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['0.100000 1\n0.500000 1\n'], 'timing'));
    transfer.items.add(new File(['Script started on x\nab'], 'typescript'));
    return transfer;
  });
  await lab.editor.dispatchEvent('drop', { dataTransfer });
  await lab.expectRows(['ab']);
  expect(await lab.text()).toContain('a\n@wait 500\nb');
});

test('an embedded link can be stepped and opened in the lab, and loads no editor', async ({
  lab,
  page,
}) => {
  await lab.open('@size 10x2\none\\r\\ntwo');
  const source = /src="(.*?)"/.exec(await share(lab, 'Embed'))![1].replaceAll('&amp;', '&');
  const fetched: string[] = [];
  await page.goto('about:blank');
  page.on('request', (request) => fetched.push(request.url()));
  await lab.goto(source);
  await lab.expectRows(['one', 'two']);
  await page.getByRole('slider').press('ArrowLeft');
  await lab.expectRows(['one']);
  expect(fetched.filter((url) => /monaco/i.test(url))).toEqual([]);

  const opened = page.context().waitForEvent('page');
  await page.getByRole('link', { name: 'Open in the lab' }).click();
  const full = new Lab(await opened, lab.url);
  await full.editor.waitFor();
  await full.expectRows(['one']);
});
