const modules = /* @__PURE__ */ new Map<string, WebAssembly.Module>();

/**
 * A fresh instance's exports, with that many more bytes of memory. Undefined under a content security
 * policy, --jitless or an engine without SIMD, and where the engine has no room for another memory.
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
    exports.memory.grow(Math.ceil(bytes / 65_536));
    return exports;
  } catch {
    return undefined;
  }
}
