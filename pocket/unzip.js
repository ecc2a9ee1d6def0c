/**
 * Returns a stream of the decompressed bytes. It uses no Blob, which WebKit cannot read on file://.
 * @param {Uint8Array} gzipped
 */
export function unzip(gzipped) {
  const whole = new ReadableStream({
    start(stream) {
      stream.enqueue(gzipped);
      stream.close();
    },
  });
  return whole.pipeThrough(new DecompressionStream("gzip"));
}

/** @param {Uint8Array} gzipped */
export const unzipText = (gzipped) => new Response(unzip(gzipped)).text();
