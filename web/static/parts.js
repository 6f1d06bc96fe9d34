// Python and the tutor come as gzipped parts: beside the page on a site, inside it in the one file.

export function fromBase64(written) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(written);
  const letters = atob(written);
  const bytes = new Uint8Array(letters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = letters.charCodeAt(index);
  return bytes;
}

async function packed({ name, address }) {
  if (!address) return new Blob([fromBase64(document.getElementById(name).textContent)]).stream();
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response.body;
}

/** By name. `onProgress` hears what share has arrived. */
export async function loadParts(parts, onProgress) {
  const total = parts.reduce((sum, { size }) => sum + size, 0);
  let arrived = 0;

  async function load(part) {
    const counter = new TransformStream({
      transform(chunk, onward) {
        arrived += chunk.length;
        onProgress(arrived / total);
        onward.enqueue(chunk);
      },
    });
    const stream = await packed(part);
    const unpacked = stream.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    return [part.name, await new Response(unpacked).arrayBuffer()];
  }

  return Object.fromEntries(await Promise.all(parts.map(load)));
}
