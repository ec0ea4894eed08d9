// Spares the browser the decoding and painting that most tests never check. The game's own code still runs.

/** Runs in the page. Each Ogg file decodes to silence of its own length, which saves most of a second a level. */
export function decodeAsSilence() {
  const RATE_AT = 40;
  const SAMPLES_AT = 6;
  BaseAudioContext.prototype.decodeAudioData = async function (bytes) {
    const file = new DataView(bytes);
    // The last page's header counts the samples of the whole file.
    const lastPage = new TextDecoder('latin1').decode(bytes).lastIndexOf('OggS');
    const seconds = file.getUint32(lastPage + SAMPLES_AT, true) / file.getUint32(RATE_AT, true);
    return this.createBuffer(1, Math.round(seconds * this.sampleRate), this.sampleRate);
  };
}

/** Runs in the page. The 2D painter runs as ever, but no pixel is filled. */
export function skipPixels() {
  const context = CanvasRenderingContext2D.prototype;
  const { drawImage } = context;
  context.fillRect = () => {};
  // An image that cannot be drawn still throws.
  context.drawImage = function (image) {
    drawImage.call(this, image, 0, 0, 0, 0);
  };
}
