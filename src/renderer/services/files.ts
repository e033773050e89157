import { shell } from './api.ts';
import { toasts } from './toasts.svelte.ts';

function download(name: string, content: BlobPart): boolean {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
  return true;
}

async function announce(saving: boolean | Promise<boolean>): Promise<void> {
  // Electron's own message names its channels and the system's error codes.
  const saved = await Promise.resolve(saving).catch((cause: unknown) => {
    throw new Error(
      'The file was not saved. Close it if it is open in another program, or choose another folder.',
      { cause },
    );
  });
  if (saved) toasts.confirm('Saved. The file is not encrypted.');
}

export async function saveFile(name: string, base64: string): Promise<void> {
  const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  await announce(shell ? shell.saveFile(name, bytes) : download(name, bytes));
}

/** As a PDF from the desktop window. A browser gets the page itself, and can print that. */
export async function savePage(name: string, html: string): Promise<void> {
  await announce(shell ? shell.savePdf(`${name}.pdf`, html) : download(`${name}.html`, html));
}
