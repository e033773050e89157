import { ChartproofError } from '../../contract/errors.ts';
import { messageOf } from './api.ts';

export interface Toast {
  /** A passing toast confirms and fades; a failure stays until it is dismissed. */
  kind: 'passing' | 'failure' | 'unsaved';
  message: string;
  action?: { label: string; run: () => void };
}

const PASSING_MS = 5000;

class Toasts {
  shown = $state.raw<Toast[]>([]);

  confirm(message: string, action?: Toast['action']): void {
    const toast: Toast = { kind: 'passing', message, action };
    this.dismissPassing();
    this.shown = [...this.shown, toast];
    setTimeout(() => this.dismiss(toast), PASSING_MS);
  }

  fail = (error: unknown): void => {
    const message = messageOf(error);
    this.shown = [...this.shown.filter((toast) => toast.message !== message), { kind: 'failure', message }];
  };

  /** Lost work stops the user with a dialog, which outlasts the screen and a lock. Name no patient in it. */
  unsaved(what: string, error: unknown, retry: () => void): void {
    // It is read after unlocking too.
    const locked = error instanceof ChartproofError && error.code === 'workspace-locked';
    const message = `${what} was not saved. ${locked ? 'The workspace had just locked.' : messageOf(error)}`;
    this.dismissPassing();
    this.shown = [...this.shown, { kind: 'unsaved', message, action: { label: 'Try again', run: retry } }];
  }

  dismiss(toast: Toast): void {
    this.shown = this.shown.filter((other) => other !== toast);
  }

  /** A failure may name a patient, so only word of lost work stays on the lock screen. */
  dismissOnLock(): void {
    this.shown = this.shown.filter(({ kind }) => kind === 'unsaved');
  }

  dismissPassing(): void {
    this.shown = this.shown.filter(({ kind }) => kind !== 'passing');
  }
}

export const toasts = new Toasts();
