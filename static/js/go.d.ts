/** Go's runtime support, which the site builder takes from the Go installation. */
declare module "wasm_exec.js";

declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}
