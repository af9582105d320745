import { notify } from '../state/notices.svelte.ts';

/** Hands data to the browser as a file to save. */
export function download(
  name: string,
  data: string | Uint8Array | Blob,
  type = 'application/octet-stream',
): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([data as BlobPart], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Copies text and says so. Where the browser refuses, it offers the text as a file. */
export async function copyText(text: string, what: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify({ text: `Copied ${what}.` });
  } catch {
    notify({
      text: `The browser did not let the page copy ${what}.`,
      tone: 'warning',
      actions: [{ label: 'Save as a file', run: () => download('vtlab.txt', text, 'text/plain') }],
    });
  }
}

/** A file's name without its ending, made from a script's title. */
export function fileStem(title: string | undefined): string {
  const words = title?.toLowerCase().match(/[\p{L}\p{N}]+/gu);
  return words?.join('-').slice(0, 60) ?? 'script';
}
