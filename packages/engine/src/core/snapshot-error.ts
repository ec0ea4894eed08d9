/** Why a snapshot could not be stored or read back. */
export class SnapshotError extends Error {
  override readonly name = 'SnapshotError';

  constructor(
    /** `rules`: it is from a world that was set up differently. `foreign`: the text is not a snapshot at all. */
    readonly reason: 'damaged' | 'foreign' | 'newer' | 'oversized' | 'rules',
    message: string,
    /** With the reason `rules`, a phrase for each thing that differs. */
    readonly differences: readonly string[] = [],
  ) {
    super(message);
  }
}

export function damaged(cause: string): SnapshotError {
  return new SnapshotError('damaged', `The snapshot is damaged: ${cause}.`);
}
