/** The files that one source makes, by file name. */
export type AssetFiles = Record<string, Uint8Array | string>;

/** The default export of an `.art.ts` or `.sound.ts` file. */
export interface AssetSource {
  /**
   * Makes the files. `name` is the source's file name without its two extensions. A source in `art/composed` may read
   * the other sources' pictures from the folder `builtArt`.
   */
  build(name: string, builtArt: string): AssetFiles | Promise<AssetFiles>;
}
