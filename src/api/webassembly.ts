/** Each kernel is compiled once. The key is its code in base 64. */
const modules = /* @__PURE__ */ new Map<string, WebAssembly.Module>();

const WASM_PAGE_BYTES = 65_536;

/**
 * Starts a fresh instance of a kernel, grows its memory by `bytes`, and gives its exports. It gives undefined where
 * WebAssembly is forbidden (by a content security policy or --jitless), where the engine lacks SIMD, and where the engine
 * has no room for another memory.
 */
export function instantiate<Exports extends { memory: WebAssembly.Memory }>(
  base64: string,
  bytes = 0,
): Exports | undefined {
  try {
    const module =
      modules.get(base64) ??
      new WebAssembly.Module(Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)));
    modules.set(base64, module);
    const exports = new WebAssembly.Instance(module).exports as unknown as Exports;
    exports.memory.grow(Math.ceil(bytes / WASM_PAGE_BYTES));
    return exports;
  } catch {
    return undefined;
  }
}
