// The browser's side of `Host` in spider/search/hosts.py. It runs in the worker, beside Python.

/** @import {PyBuffer} from "pyodide/ffi" */

const PAGE = 1 << 16;

/**
 * @param {PyBuffer} code The compiled kernel.
 * @param {number} stack The address at which its stack begins.
 */
export function kernelHost(code, stack) {
  const memory = new WebAssembly.Memory({ initial: 1 });
  const env = {
    __linear_memory: memory,
    __stack_pointer: new WebAssembly.Global({ value: "i32", mutable: true }, stack),
  };
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(code.toJs()), { env });
  // The memory benchmark reads this memory's size.
  Object.assign(globalThis, { kernelMemory: memory });
  return {
    /** @param {number} size */
    reserve(size) {
      const lacking = size - memory.buffer.byteLength;
      try {
        if (lacking > 0) memory.grow(Math.ceil(lacking / PAGE));
        return true;
      } catch (error) {
        if (error instanceof RangeError) return false;
        throw error;
      }
    },
    /** @type {(address: number, content: PyBuffer) => void} */
    write(address, content) {
      const buffer = content.getBuffer("u8");
      new Uint8Array(memory.buffer).set(/** @type {Uint8Array} */ (buffer.data), address);
      buffer.release();
    },
    /** @type {(address: number, size: number) => Uint8Array} */
    read: (address, size) => new Uint8Array(memory.buffer, address, size),
    /** @type {(entry: string, ...given: number[]) => boolean} */
    call: (entry, ...given) => /** @type {Function} */ (exports[entry])(...given) !== 0,
  };
}
