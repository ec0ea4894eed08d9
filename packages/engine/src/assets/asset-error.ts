/** A file could not be fetched or understood. The message names the file and the cause. */
export class AssetError extends Error {
  override readonly name = 'AssetError';

  constructor(
    readonly file: string,
    readonly reason: string,
    options?: ErrorOptions,
  ) {
    super(`${file}: ${reason}`, options);
  }
}
